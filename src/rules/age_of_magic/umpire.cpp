#include "rules/age_of_magic/umpire.hpp"

#include <fmt/format.h>

#include "game/common_duties.hpp"
#include "game/table_play.hpp"
#include "rules/age_of_magic/combat.hpp"
#include "rules/age_of_magic/consequences.hpp"
#include "rules/age_of_magic/edits.hpp"
#include "rules/age_of_magic/orders.hpp"
#include "rules/age_of_magic/risks.hpp"
#include "rules/age_of_magic/umpired_attacks.hpp"

namespace astragal::age_of_magic {
namespace {

/// AM-18: above 0 if the charger is the faster.
int lead_in_chase(const Scoresheet& sheet, UnitId charger, UnitId evader) {
    return sheet.speed_of(charger) - sheet.speed_of(evader);
}

Questions chase_form(const Scoresheet& sheet, Picked picked) {
    if (!sheet.are_enemies_in(Phase::shooting, picked)) return std::nullopt;
    for (const UnitId id : picked) {
        if (sheet.is_engaged(id)) sheet.require(id, Refusal{"{unit} is in a melee", am(26)});
        if (sheet.unit(id).has(Deed::charged))
            sheet.require(id, Refusal{"{unit} has charged in this turn", am(13)});
    }
    if (lead_in_chase(sheet, picked.front(), picked.back()) != 0) return std::vector<Parameter>{};
    return {{optional_risk(sheet.key(picked.front(), "risk"), sheet),
             optional_risk(sheet.key(picked.back(), "risk"), sheet)}};
}

Stake stake_in_chase(const Scoresheet& sheet, const Particulars& given, UnitId id) {
    const int basic = sheet.unit(id).leader.in_a_chase();
    return {basic, risk_in(given, sheet.key(id, "risk"), most_risk_opposed(basic, sheet.rules()))};
}

bool catches(const Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    if (const int lead = lead_in_chase(sheet, given.unit(), given.target()); lead != 0) {
        log.note({am(18)}, "{} is the faster.",
                 sheet.name(lead > 0 ? given.unit() : given.target()));
        return lead > 0;
    }
    for (const UnitId id : {given.unit(), given.target()}) {
        const Stake stake = stake_in_chase(sheet, given, id);
        note_leave(stake.risk, most_risk_opposed(stake.basic, sheet.rules()), sheet.name(id), log);
    }
    return wins_contest(stake_in_chase(sheet, given, given.unit()),
                        stake_in_chase(sheet, given, given.target()),
                        sheet.parties(given.unit(), given.target()), sheet.rules(), dice, log);
}

void roll_chase(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const bool is_caught = catches(sheet, given, dice, log);
    log.note({am(18)}, "{} {}.", sheet.name(given.target()),
             is_caught ? "is caught, and will be struck in the rear" : "gets away");
    Conduct& charger = sheet.unit(given.unit()).conduct;
    charger.deeds.add(Deed::charged);
    if (is_caught) charger.plan = {Errand::charge, given.target()};
    Conduct& evader = sheet.unit(given.target()).conduct;
    evader.deeds.add(Deed::moved);
    evader.response = Response::evade;
}

std::vector<Forecast> forecast_chase(const Scoresheet& sheet, const Particulars& given) {
    if (lead_in_chase(sheet, given.unit(), given.target()) != 0) return {};
    const DueRoll roll{DueRoll::Kind::evasion, given.target(), given.unit(),
                       stake_in_chase(sheet, given, given.unit()).risk};
    return {wager_on(sheet, roll).at(stake_in_chase(sheet, given, given.target()).risk)};
}

Questions rally_form(const Scoresheet& sheet, Picked picked) {
    const UnitId id = picked.front();
    if (sheet.record.phase != Phase::melee || !sheet.unit(id).is_present()) return std::nullopt;
    sheet.require(id, why_not(sheet, id, {Errand::rally}));
    if (sheet.unit(id).errand() == Errand::rally)
        sheet.require(id, Refusal{"{unit} has tried in this turn", am(21)});
    if (!sheet.unit(id).conduct.deeds.empty())
        sheet.require(id,
                      Refusal{"{unit} has not stood idle in this turn, and cannot rally", am(15)});
    return {{optional_risk("risk", sheet)}};
}

int risk_in_rally(const Scoresheet& sheet, const Particulars& given) {
    return risk_in(given, "risk",
                   cap_on(sheet, {DueRoll::Kind::rally, given.unit(), given.unit()}));
}

void settle_rally(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const UnitId id = given.unit();
    note_leave(risk_in_rally(sheet, given), cap_on(sheet, {DueRoll::Kind::rally, id, id}),
               sheet.name(id), log);
    rally(sheet, id, risk_in_rally(sheet, given), dice, log);
    sheet.unit(id).conduct.plan = {Errand::rally};
}

std::vector<Forecast> forecast_rally(const Scoresheet& sheet, const Particulars& given) {
    return {wager_on(sheet, {DueRoll::Kind::rally, given.unit(), given.unit()})
                .at(risk_in_rally(sheet, given))};
}

void go_on(Scoresheet& sheet, const Particulars& /*given*/, Dice& /*dice*/, Log& log) {
    if (sheet.record.phase == Phase::shooting) {
        take_losses(sheet, log);
        sheet.record.phase = Phase::melee;
        log.note({}, "Melee").as(Event::Kind::phase);
        return;
    }
    end_melee(sheet, log);
    for (const UnitId id : sheet.present()) {
        if (sheet.unit(id).errand() != Errand::disengage) continue;
        sheet.part(id);
        sheet.unit(id).conduct.deeds.add(Deed::moved);
    }
    end_turn(sheet, Phase::shooting, log);
    // Even if the battle is over, since the game master may have it go on.
    for (Unit& unit : sheet.record.units) unit.conduct = {.from = unit.area};
    for (Contact& contact : sheet.record.contacts) contact.is_new = true;
}

Questions clock_form(const Scoresheet& sheet, Picked /*picked*/) {
    const Open& now = sheet.record;
    const std::string help =
        fmt::format("to end the battle: the first side is {}", sheet.setup->sides[Side::first]);
    const std::string result = now.winner              ? name_of(*now.winner)
                               : sheet.progress().over ? "draw"
                                                       : "none";
    return {{Parameter::number("turn", "the turn", 1, sheet.setup->turn_limit).by_default(now.turn),
             Parameter::choice("winner", help, {"first", "second", "draw", "none"})
                 .by_default(result)}};
}

void set_clock(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    constexpr std::size_t draw = 2;
    given.note_correction("the turn", log);
    Open& now = sheet.record;
    now.turn = given.number("turn");
    const std::size_t result = given.choice("winner");
    if (result <= draw) {
        end_battle(sheet,
                   result < draw ? std::optional(given.choice<Side>("winner")) : std::nullopt);
    } else if (now.phase == Phase::over) {
        now.phase = Phase::shooting;
        now.winner.reset();
    }
}

template <auto Edit>
void settle_edit(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    Edit(sheet, given, log);
}

constexpr std::array<Duty<Scoresheet>, 8> duties{{
    {"shoot", "Shoot", 2, shoot_form, settle_shot, forecast_shot},
    {"melee", "Melee", 2, melee_form, settle_melee, forecast_melee},
    {"chase", "Chase it as it evades", 2, chase_form, roll_chase, forecast_chase},
    {"rally", "Rally", 1, rally_form, settle_rally, forecast_rally},
    {"edit", "Edit the unit or its leader", 1,
     [](const Scoresheet& sheet, Picked picked) -> Questions {
         return unit_form(sheet, picked.front());
     },
     settle_edit<edit_unit>},
    {"next", "Next phase", 0, while_it_lasts<Scoresheet>, go_on},
    {"conditions", "Set the visibility and wind", 0,
     [](const Scoresheet& sheet, Picked /*picked*/) -> Questions { return conditions_form(sheet); },
     settle_edit<edit_conditions>},
    {"clock", "Correct the turn", 0, clock_form, set_clock},
}};

}  // namespace

std::unique_ptr<Game> umpired_game(Battle battle) {
    battle.record.phase = Phase::shooting;
    battle.record.is_ready = {{true, true}};
    return game_of<TablePlay<Scoresheet, duties>>(Scoresheet{std::move(battle)});
}

}  // namespace astragal::age_of_magic

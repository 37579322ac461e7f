#include "rules/age_of_magic/umpire.hpp"

#include <fmt/format.h>

#include "game/common_duties.hpp"
#include "game/umpired_game.hpp"
#include "rules/age_of_magic/combat.hpp"
#include "rules/age_of_magic/consequences.hpp"
#include "rules/age_of_magic/edits.hpp"
#include "rules/age_of_magic/invariants.hpp"
#include "rules/age_of_magic/orders.hpp"
#include "rules/age_of_magic/procedures.hpp"
#include "rules/age_of_magic/risks.hpp"
#include "rules/age_of_magic/roster.hpp"

namespace astragal::age_of_magic {
namespace {

struct Scoresheet : Battle {
    [[nodiscard]] Picture picture() const {
        Picture picture = roster_of(*this);
        picture.phases = std::span(names_of<Phase>()).subspan(index_of(Phase::shooting), 2);
        return picture;
    }
    [[nodiscard]] std::vector<Due> dues() const {
        std::vector<Due> dues;
        for (const Contact& contact : record.contacts) {
            if (record.phase != Phase::melee || !contact.is_new) continue;
            dues.push_back(
                {fmt::format("Melee: {} and {}", name(contact.attacker), name(contact.defender)),
                 "melee",
                 {contact.attacker, contact.defender}});
        }
        if (!progress().over) add_breaking_points(dues, *setup, picture());
        return dues;
    }
    [[nodiscard]] std::optional<std::string> misfit() const { return age_of_magic::misfit(*this); }

    [[nodiscard]] bool are_enemies_in(Phase phase, Picked picked) const {
        return record.phase == phase && side_of(picked.front()) != side_of(picked.back()) &&
               std::ranges::all_of(picked, [&](UnitId id) { return unit(id).is_present(); });
    }
    /// "A1.risk"
    [[nodiscard]] std::string key(UnitId id, std::string_view parameter) const {
        return fmt::format("{}.{}", setup->names.handle(id), parameter);
    }
};

Parameter optional_risk(std::string name, const Scoresheet& sheet) {
    return risk_parameter(std::move(name),
                          "the dice risked; if left out, the most that the cap allows",
                          sheet.rules())
        .optional();
}

int risk_in(const Particulars& given, const std::string& key, int basic, const RuleData& rules) {
    return given.has(key) ? given.number(key) : most_risk_on(basic, rules);
}

/// An attack, with all that the game master has said of it.
struct Ruled {
    UnitId unit;
    UnitId target;
    Attack attack;
    int risk;
};

Ruled ruled(const Scoresheet& sheet, const Particulars& given, const std::string& key, UnitId id,
            UnitId target, const Attack& attack) {
    return {id, target, attack,
            risk_in(given, key, basic_value(attack, sheet.rules()), sheet.rules())};
}

template <auto Attacks>
void settle_attacks(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    for (const Ruled& each : Attacks(sheet, given)) {
        note_leave(each.risk, most_risk_on(basic_value(each.attack, sheet.rules()), sheet.rules()),
                   sheet.name(each.unit), log);
        carry_out(sheet, each.attack, each.risk, each.unit, each.target, dice, log);
    }
}

template <auto Attacks>
std::vector<Forecast> forecast_attacks(const Scoresheet& sheet, const Particulars& given) {
    std::vector<Forecast> forecasts;
    for (const Ruled& each : Attacks(sheet, given))
        forecasts.push_back(
            {"The losses of " + sheet.name(each.target), with_risk(each.attack.call(), each.risk)});
    return forecasts;
}

Questions shoot_form(const Scoresheet& sheet, Picked picked) {
    const UnitId id = picked.front();
    if (!sheet.are_enemies_in(Phase::shooting, picked) || sheet.unit(id).missile == 0)
        return std::nullopt;
    if (sheet.unit(id).has(Deed::shot))
        sheet.require(id, Refusal{"{unit} has shot in this turn", am(13)});
    return {{optional_risk("risk", sheet), Parameter::flag("moving", "it shoots on the move")}};
}

std::vector<Ruled> shots_in(const Scoresheet& sheet, const Particulars& given) {
    Attack shot = plain_attack(sheet, Arm::missile, given.unit(), given.target());
    shot.is_moving = given.flag("moving");
    return {ruled(sheet, given, "risk", given.unit(), given.target(), shot)};
}

enum class Posture : std::uint8_t { fighting, charging, counter_charging, braced, disengaging };
BOOST_DESCRIBE_ENUM(Posture, fighting, charging, counter_charging, braced, disengaging)

template <class Contacts>
auto contact_of(Contacts& contacts, UnitId one, UnitId other) {
    return std::ranges::find_if(
        contacts, [&](const Contact& each) { return each.involves(one) && each.involves(other); });
}

Questions melee_form(const Scoresheet& sheet, Picked picked) {
    if (!sheet.are_enemies_in(Phase::melee, picked)) return std::nullopt;
    const auto contact = contact_of(sheet.record.contacts, picked.front(), picked.back());
    const bool is_fresh = contact == sheet.record.contacts.end();
    if (!is_fresh && !contact->is_new)
        sheet.require(picked.front(), Refusal{"{unit} and {other} have fought in this turn", am(13),
                                              picked.back()});
    std::vector<Parameter> form;
    for (const UnitId id : picked) {
        const bool charges = is_fresh && id == picked.front();
        const int enemies = sheet.enemies_of(id) + (is_fresh ? 1 : 0);
        form.insert(form.end(),
                    {optional_risk(sheet.key(id, "risk"), sheet),
                     choice_of(sheet.key(id, "is"), "how it meets the other",
                               charges ? Posture::charging : Posture::fighting),
                     choice_of(sheet.key(id, "strikes"), "the side of the other", Facing::front),
                     Parameter::number(sheet.key(id, "enemies"), "among which it divides its men",
                                       1, std::max(enemies, 10))
                         .by_default(enemies)});
    }
    return form;
}

std::vector<Ruled> blows_in(const Scoresheet& sheet, const Particulars& given) {
    std::vector<Ruled> blows;
    for (const auto& [id, enemy] :
         {std::pair{given.unit(), given.target()}, std::pair{given.target(), given.unit()}}) {
        const auto posture = given.choice<Posture>(sheet.key(id, "is"));
        if (posture == Posture::disengaging) continue;
        Attack blow = plain_attack(sheet, Arm::melee, id, enemy);
        blow.size /= given.number(sheet.key(id, "enemies"));
        blow.facing = given.choice<Facing>(sheet.key(id, "strikes"));
        blow.is_charging = posture == Posture::charging;
        blow.is_counter_charging = posture == Posture::counter_charging && blow.is_mounted;
        blow.is_braced =
            posture == Posture::braced && !blow.is_mounted && sheet.unit(enemy).is_mounted;
        blows.push_back(ruled(sheet, given, sheet.key(id, "risk"), id, enemy, blow));
    }
    return blows;
}

void settle_melee(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    settle_attacks<blows_in>(sheet, given, dice, log);
    std::vector<Contact>& contacts = sheet.record.contacts;
    const auto contact = contact_of(contacts, given.unit(), given.target());
    if (contact != contacts.end()) contacts.erase(contact);
    bool goes_on = true;
    for (const UnitId id : {given.unit(), given.target()}) {
        if (given.choice<Posture>(sheet.key(id, "is")) != Posture::disengaging) continue;
        goes_on = false;
        log.note({am(19)}, "{} disengages, and strikes no blow.", sheet.name(id));
    }
    if (goes_on) contacts.push_back({given.unit(), given.target(), false});
}

Questions chase_form(const Scoresheet& sheet, Picked picked) {
    if (!sheet.are_enemies_in(Phase::shooting, picked)) return std::nullopt;
    return {{optional_risk(sheet.key(picked.front(), "risk"), sheet),
             optional_risk(sheet.key(picked.back(), "risk"), sheet)}};
}

Stake stake_in_chase(const Scoresheet& sheet, const Particulars& given, UnitId id) {
    const int basic = sheet.unit(id).leader.in_a_chase();
    return {basic, risk_in(given, sheet.key(id, "risk"), basic, sheet.rules())};
}

void roll_chase(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    for (const UnitId id : {given.unit(), given.target()}) {
        const Stake stake = stake_in_chase(sheet, given, id);
        note_leave(stake.risk, most_risk_on(stake.basic, sheet.rules()), sheet.name(id), log);
    }
    const bool is_caught = wins_contest(
        stake_in_chase(sheet, given, given.unit()), stake_in_chase(sheet, given, given.target()),
        sheet.parties(given.unit(), given.target()), sheet.rules(), dice, log);
    log.note({am(18)}, "{} {}.", sheet.name(given.target()),
             is_caught ? "is caught, and will be struck in the rear" : "gets away");
    sheet.unit(given.unit()).conduct.deeds.add(Deed::charged);
    sheet.unit(given.target()).conduct.deeds.add(Deed::moved);
}

std::vector<Forecast> forecast_chase(const Scoresheet& sheet, const Particulars& given) {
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
    return {{optional_risk("risk", sheet)}};
}

int risk_in_rally(const Scoresheet& sheet, const Particulars& given) {
    return risk_in(given, "risk", sheet.unit(given.unit()).leader.in_a_rally(), sheet.rules());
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
    end_turn(sheet, Phase::shooting, log);
    if (sheet.progress().over) return;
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
    {"shoot", "Shoot", 2, shoot_form, settle_attacks<shots_in>, forecast_attacks<shots_in>},
    {"melee", "Melee", 2, melee_form, settle_melee, forecast_attacks<blows_in>},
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
    return std::make_unique<UmpiredGame<Scoresheet>>(Scoresheet{std::move(battle)}, duties);
}

}  // namespace astragal::age_of_magic

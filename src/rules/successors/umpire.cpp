#include "rules/successors/umpire.hpp"

#include "game/common_duties.hpp"
#include "game/table_play.hpp"
#include "rules/successors/fighting.hpp"
#include "rules/successors/procedures.hpp"
#include "rules/successors/shooting.hpp"
#include "rules/successors/umpired_melee.hpp"

namespace astragal::successors {

namespace {

// Shooting

Questions shoot_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    if (!sheet.setup->troop(id).shoots()) return std::nullopt;
    sheet.require(id, why_no_missiles(*sheet.setup, sheet.roster(), id));
    sheet.require_target(id, units.back());
    if (sheet.roster().is_engaged(units.back()))
        sheet.require(id, Refusal{"{other} is in melee", su(44), units.back()});
    return {{Parameter::length("range", "the distance, if you want it checked").optional(),
             Parameter::flag("woods", "the shot is into, out of or through woods")}};
}

void require_in_range(const Scoresheet& sheet, const Particulars& given) {
    const Troop& troop = sheet.setup->troop(given.unit());
    const bool woods = given.flag("woods");
    const Inches range =
        given.has("range") ? given.length("range") : range_of(troop, woods, *sheet.setup->rules);
    Objection objection = why_out_of_range(troop, range, woods, *sheet.setup->rules);
    if (objection) objection->other = given.target();
    sheet.require(given.unit(), objection);
}

void shoot(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    require_in_range(sheet, given);
    // SU-42: a shot outside the shooting phase is the answer that it was holding for.
    EnumSet<Deed>& deeds = sheet.record.roster.units[given.unit()].deeds;
    const bool from_hold = deeds.has(Deed::holding) && sheet.record.clock.phase != Phase::shooting;
    if (from_hold) deeds.remove(Deed::holding);
    log.note(RuleIds{}.add_if(from_hold, su(7)), "{} shoots {}at {}.", sheet.name(given.unit()),
             from_hold ? "from hold " : "", sheet.name(given.target()));
    loose(*sheet.setup, sheet.record.roster, given.unit(), given.target(),
          sheet.record.clock.phase == Phase::shooting, dice, log);
}

std::vector<Forecast> shoot_odds(const Scoresheet& sheet, const Particulars& given) {
    require_in_range(sheet, given);
    const Setup& setup = *sheet.setup;
    return {
        {sheet.name(given.unit()),
         shoot_call(fighter_of(setup, sheet.roster(), given.unit()), setup.troop(given.target()),
                    strength_left(setup, sheet.roster(), given.target()), *setup.rules)}};
}

// Morale

Questions test_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(sheet.test_left(units.front()).has_value());
}

void test(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    test_morale(*sheet.setup, sheet.record.roster, given.unit(), dice, log);
    sheet.record.roster.units[given.unit()].deeds.add(Deed::tested);
}

std::vector<Forecast> test_odds(const Scoresheet& sheet, const Particulars& given) {
    const Fighter unit = fighter_of(*sheet.setup, sheet.roster(), given.unit());
    return {{sheet.name(given.unit()),
             morale_call(*sheet.test_left(given.unit()), unit.strength(), unit.strength_lost())}};
}

Questions berserk_form(const Scoresheet& sheet, Picked units) {
    return nothing_to_ask_if(sheet.unit(units.front()).status == Status::berserk);
}

void berserk(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    berserk_turn(sheet.name(given.unit()), dice, log);
    sheet.record.roster.disengage(given.unit());
}

// The clock, and corrections

void next(Scoresheet& sheet, const Particulars& /*given*/, Dice& dice, Log& log) {
    auto& [clock, roster] = sheet.record;
    // Losses too light for a roll are forgotten, as they are on our table.
    for (std::size_t id = 0; id < roster.units.size() && clock.phase == Phase::rally; ++id) {
        if (!test_due(*sheet.setup, roster, static_cast<UnitId>(id)))
            roster.units.at(id).must_test = false;
    }
    next_phase(*sheet.setup, clock, roster, dice, log);
}

Questions correct_form(const Scoresheet& sheet, Picked units) {
    const Unit& unit = sheet.unit(units.front());
    const Muster& muster = sheet.setup->musters[units.front()];
    std::vector form{
        Parameter::number("figures", "figures or models left", 0, muster.figures)
            .by_default(unit.figures),
        Parameter::number("front", "its frontage in line", 1, muster.figures)
            .by_default(unit.front),
        Parameter::choice("formation", "its formation", names_of<Formation>())
            .by_default(name_of(unit.formation)),
        Parameter::choice("status", "how it stands", names_of<Status>())
            .by_default(name_of(unit.status)),
        Parameter::flag("must-test", "it has been hurt since it last tested", unit.must_test),
        Parameter::flag("on-hold", "it is on hold", unit.deeds.has(Deed::holding))};
    if (muster.troop->wounds > 1) {
        form.push_back(
            Parameter::number("wounds", "on a model still standing", 0, muster.troop->wounds - 1)
                .by_default(unit.wounds));
    }
    if (muster.troop->shoots())
        form.push_back(
            Parameter::flag("shot", "it has shot this turn", unit.deeds.has(Deed::shot)));
    if (unit.kills_due > 0 || (unit.is_present() && sheet.record.clock.phase == Phase::shooting)) {
        const std::string help =
            fmt::format("{} still to come off", Harm::to(*muster.troop).plural());
        form.push_back(
            Parameter::number("kills-due", help, 0, std::max(unit.kills_due, most_figures))
                .by_default(unit.kills_due));
    }
    return form;
}

void correct(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    const UnitId id = given.unit();
    const auto formation = given.choice<Formation>("formation");
    sheet.require(id, why_not_formation(sheet.setup->troop(id), formation));
    Unit& unit = sheet.record.roster.units[id];
    if (given.flag("on-hold") && !unit.deeds.has(Deed::holding))
        sheet.require(id, why_never_on_hold(sheet.setup->troop(id)));
    auto status = given.choice<Status>("status");
    if (status == Status::berserk && !sheet.setup->troop(id).is(Card::elephant))
        sheet.require(id, Refusal{"only elephants go berserk", su(29)});
    if (given.number("figures") == 0 && status <= Status::berserk) {
        if (!unit.is_present()) refuse("figures: a unit on the table needs at least one");
        status = Status::destroyed;
    }
    given.note_correction(sheet.name(id), log);
    unit.figures = given.number("figures");
    unit.front = given.number("front");
    unit.formation = formation;
    unit.must_test = given.flag("must-test");
    unit.deeds.set(Deed::holding, given.flag("on-hold"));
    unit.deeds.set(Deed::shot, given.is_ticked("shot"));
    if (given.has("wounds")) unit.wounds = given.number("wounds");
    if (given.has("kills-due")) unit.kills_due = given.number("kills-due");
    sheet.record.roster.set_status(id, status);
    if (status == Status::steady) stop_trampling(*sheet.setup, sheet.record.roster, id);
}

Questions clock_form(const Scoresheet& sheet, Picked /*units*/) {
    return clock_questions<Phase>(*sheet.setup, sheet.record.clock);
}

void set_clock(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    correct_clock<Phase>(sheet.record.clock, given, log);
    sheet.record.clock.first = sheet.record.clock.acting;
    remove_the_dead(*sheet.setup, sheet.record.roster, log);
}

constexpr std::array<Duty<Scoresheet>, 9> duties{{
    {"melee", "Melee", 2, melee_form, settle_melee, melee_odds},
    {"shoot", "Shoot", 2, shoot_form, shoot, shoot_odds},
    {"charge", "Charge, and fight later", 2, charge_form, settle_charge, melee_odds},
    parting<Scoresheet>,
    {"test", "Morale test", 1, test_form, test, test_odds},
    {"berserk", "Berserk charge", 1, berserk_form, berserk},
    {"correct", "Correct", 1, correct_form, correct},
    {"next", "Next phase", 0, while_it_lasts<Scoresheet>, next},
    {"clock", "Correct the turn", 0, clock_form, set_clock},
}};

}  // namespace

std::unique_ptr<Game> umpired_game(const Battle& battle) {
    return game_of<TablePlay<Scoresheet, duties>>(
        Scoresheet{battle.shared_setup(), {battle.clock(), battle.roster()}});
}

}  // namespace astragal::successors

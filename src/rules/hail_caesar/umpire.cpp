#include "rules/hail_caesar/umpire.hpp"

#include "game/common_duties.hpp"
#include "game/table_play.hpp"
#include "rules/hail_caesar/authority.hpp"
#include "rules/hail_caesar/movement.hpp"
#include "rules/hail_caesar/procedures.hpp"
#include "rules/hail_caesar/umpired_melee.hpp"

namespace astragal::hail_caesar {
namespace {

// Shooting

Questions shoot_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const UnitId target = units.back();
    if (are_in_contact(sheet.roster().contacts, units)) return std::nullopt;
    sheet.require(id, why_no_target(*sheet.setup, sheet.roster(), id, target));
    sheet.require(id, why_no_shot(*sheet.setup, sheet.roster(), id));
    sheet.require(id, why_cannot_shoot(sheet.profile(id), sheet.unit(id).formation, 0_in,
                                       *sheet.setup->rules));
    if (sheet.roster().is_engaged(target))
        sheet.require(id, Refusal{"{other} is fighting", hc(48), target});
    return aim_parameters();
}

Aim checked_aim(const Scoresheet& sheet, const Particulars& given) {
    const Aim aim = aim_from(given);
    Objection objection =
        why_cannot_shoot(sheet.profile(given.unit()), sheet.unit(given.unit()).formation, aim.range,
                         *sheet.setup->rules);
    if (objection) objection->other = given.target();
    if (!objection && !aim.closing)
        objection = why_no_shot_among(sheet.supporting(), given.unit(), given.target());
    sheet.require(given.unit(), objection);
    return aim;
}

void settle_shot(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const Aim aim = checked_aim(sheet, given);
    const UnitId target = given.target();
    log.note({hc(48)}, "{} shoots at {}.", sheet.name(given.unit()), sheet.name(target));
    const Effect effect =
        loose(*sheet.setup, sheet.record.roster, given.unit(), target, aim, dice, log);
    if (disorders(effect)) sheet.record.roster.units[target].disordered = true;
    if (effect == Effect::wavers && !aim.closing) {
        log.note({hc(18)}, "If {} retreats instead, correct its disorder.", sheet.name(target));
    } else if (effect == Effect::breaks) {
        sheet.remove(target);
        log.note({hc(21)}, "{} is removed.", sheet.name(target));
    }
}

std::vector<Forecast> shot_odds(const Scoresheet& sheet, const Particulars& given) {
    const auto fighter = [&](UnitId id) { return fighter_of(*sheet.setup, id, sheet.unit(id)); };
    const Call call = shoot_call(fighter(given.unit()), fighter(given.target()),
                                 checked_aim(sheet, given), *sheet.setup->rules);
    return {{sheet.name(given.unit()), call}, {sheet.name(given.target()), call, "test"}};
}

// Orders

enum class Purpose : std::uint8_t { move, charge, follow_me, rally };

Questions order_form(const Scoresheet& sheet, Picked units) {
    const Setup& setup = *sheet.setup;
    const UnitId id = units.front();
    if (sheet.unit(id).broken) return std::nullopt;
    if (sheet.is_supporting(id)) sheet.require(id, busy_supporting());
    sheet.require(id, why_no_order(setup, sheet.roster(), id));
    std::vector<std::string> purposes{"move", "charge", "follow-me"};
    if (!why_no_rally(setup, sheet.roster(), id)) purposes.emplace_back("rally");
    std::vector form{
        Parameter::choice("to", "what is ordered", std::move(purposes)).by_default("move"),
        Parameter::length("distance", "from the commander to the furthest unit").by_default("0")};
    std::vector<UnitId> group = setup.divisions[sheet.division_of(id)].units;
    std::erase_if(group, [&](UnitId other) {
        return other == id || why_not_ready(setup, sheet.roster(), other) ||
               sheet.is_supporting(other);
    });
    if (!group.empty())
        form.push_back(
            unit_list("with", "others of its group", group, {}, group.size(), setup.names));
    return form;
}

Authority commander_of(const Scoresheet& sheet, const Particulars& given) {
    return authority_of(*sheet.setup, sheet.record.clock, sheet.roster(),
                        sheet.division_of(given.unit()), given.length("distance"));
}

void settle_order(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    const auto purpose = given.choice<Purpose>("to");
    std::vector<UnitId> units = given.units_in("with", sheet.setup->names);
    Errand errand = purpose == Purpose::move ? Errand::move : Errand::charge;
    if (purpose >= Purpose::follow_me) {
        if (!units.empty()) refuse("with: that order goes to one unit alone (HC-34)");
        errand = Errand::personal;
    }
    units.insert(units.begin(), given.unit());
    if (purpose == Purpose::charge) {
        for (const UnitId id : units)
            sheet.require(id, why_no_charge(*sheet.setup, sheet.roster(), id));
    }
    const Authority commander = commander_of(sheet, given);
    log.note({}, "{} gives an order to {}{}.", commander.name, sheet.name(given.unit()),
             units.size() > 1 ? " and its group" : "");
    const Compliance result = roll_for(*sheet.setup, sheet.record.clock, sheet.record.roster,
                                       commander, units, errand, dice, log);
    if (result.obedient.empty()) return;
    if (purpose == Purpose::rally) rally(*sheet.setup, sheet.record.roster, given.unit(), log);
    if (purpose == Purpose::follow_me) {
        log.note({hc(34)}, "{} follows its commander for {}.", sheet.name(given.unit()),
                 Count{sheet.setup->rules->command.follow_me_moves, "move"});
    }
}

std::vector<Forecast> order_odds(const Scoresheet& sheet, const Particulars& given) {
    return {{"The order, not counting free moves", order_call(commander_of(sheet, given))}};
}

Questions pass_form(const Scoresheet& sheet, Picked units) {
    const Unit& unit = sheet.unit(units.front());
    return nothing_to_ask_if(!unit.broken && unit.formation != Formation::open &&
                             !sheet.roster().is_engaged(units.front()));
}

void settle_passing(Scoresheet& sheet, const Particulars& given, Dice& dice, Log& log) {
    if (is_disordered_by_passing(sheet.name(given.unit()), *sheet.setup->rules, dice, log))
        disorder(sheet.record.roster.units[given.unit()]);
}

// The clock, and corrections

void next(Scoresheet& sheet, const Particulars& /*given*/, Dice& dice, Log& log) {
    const Setup& setup = *sheet.setup;
    Clock& clock = sheet.record.clock;
    Roster& roster = sheet.record.roster;
    const std::vector<UnitId> supporting = sheet.supporting();
    if (clock.phase == Phase::deployment) {
        begin_turn(setup, clock, roster, Side::first, supporting, dice, log);
    } else if (clock.phase != Phase::melee) {
        begin_phase(setup, clock, static_cast<Phase>(index_of(clock.phase) + 1), log);
    } else if (!end_turn(setup, clock, roster, supporting, log)) {
        begin_turn(setup, clock, roster, opponent(clock.acting), supporting, dice, log);
    }
}

Questions correct_form(const Scoresheet& sheet, Picked units) {
    const UnitId id = units.front();
    const Unit& unit = sheet.unit(id);
    const Division& division = sheet.roster().divisions[sheet.division_of(id)];
    std::vector form{
        Parameter::number("casualties", "those that it carries", 0, sheet.profile(id).stamina)
            .by_default(unit.casualties),
        Parameter::choice("formation", "its formation", names_of<Formation>())
            .by_default(name_of(unit.formation)),
        Parameter::flag("disordered", "it is disordered", unit.disordered),
        Parameter::flag("broken", "it is off the table", unit.broken),
        Parameter::flag("ordered", "it has had its order this turn", unit.deeds.has(Deed::ordered)),
        Parameter::flag("shot", "it has shot this turn", unit.deeds.has(Deed::shot)),
        Parameter::flag("division.broken", "its division is broken", division.broken),
        Parameter::flag("division.deputy", "its commander has fallen", division.has_deputy),
        Parameter::flag("division.silent", "he gives no more orders this turn",
                        division.is_silent)};
    if (sheet.profile(id).has(Special::wild_fighters))
        form.push_back(Parameter::flag("wild-spent", "it has used wild fighters", unit.wild_spent));
    if (sheet.roster().is_engaged(id)) {
        form.push_back(Parameter::choice("round", "how it fights its next", names_of<Round>())
                           .by_default(name_of(unit.round)));
        if (sheet.profile(id).is_heavy_infantry())
            form.push_back(
                Parameter::flag("closed-ranks", "its ranks are closed", unit.closed_ranks));
    }
    return form;
}

void correct(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    const UnitId id = given.unit();
    const auto formation = given.choice<Formation>("formation");
    sheet.require(id, why_not_formation(sheet.profile(id), formation));
    given.note_correction(sheet.name(id), log);
    Unit& unit = sheet.record.roster.units[id];
    unit.casualties = given.number("casualties");
    unit.formation = formation;
    if (unit.disordered != given.flag("disordered")) unit.deeds.remove(Deed::began_disordered);
    unit.disordered = given.flag("disordered");
    unit.broken = given.flag("broken");
    unit.deeds.set(Deed::ordered, given.flag("ordered"));
    unit.deeds.set(Deed::shot, given.flag("shot"));
    unit.wild_spent = given.is_ticked("wild-spent");
    unit.closed_ranks = given.is_ticked("closed-ranks");
    if (given.has("round")) unit.round = given.choice<Round>("round");
    Division& division = sheet.record.roster.divisions[sheet.division_of(id)];
    division.broken = given.flag("division.broken");
    division.has_deputy = given.flag("division.deputy");
    division.is_silent = given.flag("division.silent");
    if (unit.broken) sheet.remove(id);
}

Questions clock_form(const Scoresheet& sheet, Picked /*units*/) {
    std::vector<Parameter> form = clock_questions<Phase>(*sheet.setup, sheet.record.clock);
    form.push_back(Parameter::flag("reroll-used", "the general has had his re-roll this turn",
                                   sheet.record.clock.reroll_used));
    return form;
}

void set_clock(Scoresheet& sheet, const Particulars& given, Dice& /*dice*/, Log& log) {
    correct_clock<Phase>(sheet.record.clock, given, log);
    sheet.record.clock.reroll_used = given.flag("reroll-used");
}

constexpr std::array<Duty<Scoresheet>, 9> duties{{
    {"melee", "Melee", 2, melee_form, settle_melee, melee_odds},
    {"shoot", "Shoot", 2, shoot_form, settle_shot, shot_odds},
    {"charge", "Charge, and fight later", 2, charge_form, settle_charge, melee_odds},
    parting<Scoresheet>,
    {"order", "Order", 1, order_form, settle_order, order_odds},
    {"pass", "Pass through friends", 1, pass_form, settle_passing},
    {"correct", "Correct", 1, correct_form, correct},
    {"next", "Next phase", 0, while_it_lasts<Scoresheet>, next},
    {"clock", "Correct the turn", 0, clock_form, set_clock},
}};

}  // namespace

std::unique_ptr<Game> umpired_game(const Battle& battle) {
    Record record{battle.clock(), battle.roster(), {}};
    record.footings.resize(battle.roster().units.size());
    return game_of<TablePlay<Scoresheet, duties>>(
        Scoresheet{battle.shared_setup(), std::move(record)});
}

}  // namespace astragal::hail_caesar

#include "rules/hail_caesar/clock.hpp"

#include "rules/hail_caesar/command_rolls.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-24
bool is_in_a_fight(const Roster& roster, std::span<const UnitId> supporting, UnitId id) {
    return roster.is_engaged(id) || std::ranges::count(supporting, id) > 0;
}

// HC-23, HC-41
void stir(const Setup& setup, Roster& roster, UnitId id, bool is_engaged, Dice& dice, Log& log) {
    Unit& unit = roster.units[id];
    const std::string& name = setup.names.label(id);
    if (unit.disordered && !is_engaged && setup.musters[id].profile.has(Special::elite))
        unit.disordered = !recovers_order(name, *setup.rules, dice, log);
    if (!unit.disordered) return;
    unit.deeds.add(Deed::began_disordered);
    if (!is_engaged) log.note({hc(23)}, "{} is disordered, and can neither move nor rally.", name);
}

// HC-44
bool is_decided(const Setup& setup, Clock& clock, Roster& roster, Log& log) {
    judge_divisions(setup, roster, log);
    int beaten = 0;
    for (const Side side : both_sides) {
        const int broken = broken_divisions(setup, roster, side);
        if (broken < breaking_point(setup, side)) continue;
        clock.winner = ++beaten == 1 ? std::optional(opponent(side)) : std::nullopt;
        log.note({hc(44)}, "The army of {} is beaten, with {} of its {} broken.", setup.sides[side],
                 broken, Count{std::ssize(setup.commands[side]), "division"});
    }
    const bool is_night = clock.acting == Side::second && clock.turn >= setup.turn_limit;
    if (is_night && beaten == 0) log.note({hc(44)}, "Night falls with neither army beaten.");
    return is_night || beaten > 0;
}

}  // namespace

void begin_phase(const Setup& setup, Clock& clock, Phase phase, Log& log) {
    clock.phase = phase;
    log.note({}, "{}: {} phase", setup.sides[clock.acting], name_of(phase)).as(Event::Kind::phase);
}

void begin_turn(const Setup& setup, Clock& clock, Roster& roster, Side side,
                std::span<const UnitId> supporting, Dice& dice, Log& log) {
    clock.acting = side;
    clock.reroll_used = false;
    if (side == Side::first) log.note({hc(31)}, "Turn {}", ++clock.turn).as(Event::Kind::turn);
    for (Unit& unit : roster.units) unit.deeds = {};
    for (Contact& contact : roster.contacts) contact.is_fought = false;
    for (Division& division : roster.divisions) {
        division.is_silent = division.has_ridden = false;
        if (!roster.is_engaged(division.commander_with)) division.attacks = 0;
    }
    begin_phase(setup, clock, Phase::command, log);
    for (const UnitId id : setup.armies[side]) {
        if (!roster.units[id].broken)
            stir(setup, roster, id, is_in_a_fight(roster, supporting, id), dice, log);
    }
}

bool end_turn(const Setup& setup, Clock& clock, Roster& roster, std::span<const UnitId> supporting,
              Log& log) {
    for (const UnitId id : setup.armies[clock.acting]) {
        Unit& unit = roster.units[id];
        if (unit.broken || !unit.deeds.has(Deed::began_disordered) ||
            is_in_a_fight(roster, supporting, id))
            continue;
        unit.disordered = false;
        log.note({hc(24)}, "{} is in good order again.", setup.names.label(id));
    }
    if (!is_decided(setup, clock, roster, log)) return false;
    clock.phase = Phase::over;
    return true;
}

}  // namespace astragal::hail_caesar

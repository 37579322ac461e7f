#include "rules/hail_caesar/turn.hpp"

#include "rules/hail_caesar/charge.hpp"
#include "rules/hail_caesar/command_rolls.hpp"
#include "rules/hail_caesar/fighting.hpp"
#include "rules/hail_caesar/missile_fire.hpp"

namespace astragal::hail_caesar {
namespace {

void begin_phase(Battle& battle, Phase phase, Log& log) {
    battle.clock().phase = phase;
    log.note({}, "{}: {} phase", battle.setup().sides[battle.clock().acting], name_of(phase))
        .as(Event::Kind::phase);
}

// HC-23, HC-41
void stir(Battle& battle, UnitId id, Dice& dice, Log& log) {
    Unit& unit = battle.roster().units[id];
    const bool is_engaged = battle.is_engaged(id);
    if (unit.disordered && !is_engaged && battle.profile(id).has(Special::elite)) {
        unit.disordered = !recovers_order(battle.name(id), battle.rules(), dice, log);
    }
    if (unit.disordered) {
        unit.deeds.add(Deed::began_disordered);
        if (!is_engaged)
            log.note({hc(23)}, "{} is disordered, and can neither move nor rally.",
                     battle.name(id));
    }
}

// HC-44, HC-50: the hindmost go first, so that nobody passes through a friend who is also going.
void retire_broken_divisions(Battle& battle, Side side, Dice& dice, Log& log) {
    const Bearing home = battle.setup().homeward[side];
    std::vector<UnitId> units;
    std::ranges::copy_if(battle.army(side), std::back_inserter(units), [&](UnitId id) {
        return battle.division(battle.division_of(id)).broken && battle.is_present(id) &&
               !battle.unit(id).disordered && !battle.is_engaged(id);
    });
    std::ranges::stable_sort(units, std::greater{}, [&](UnitId id) {
        return dot(battle.base(id).centre, home.direction());
    });
    for (const UnitId id : units) {
        const Stance to = furthest(battle, id, home, 1);
        const Inches gone = length(to.at.vec() - battle.stance(id).at.vec());
        if (gone < least_move) continue;
        log.note({hc(44), hc(50)}, "{} retires {} with its broken division.", battle.name(id),
                 gone);
        pass_to(battle, id, to, dice, log);
    }
}

// HC-31
void begin_turn(Battle& battle, Side side, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    clock.acting = side;
    clock.reroll_used = false;
    if (side == Side::first) log.note({hc(31)}, "Turn {}", ++clock.turn).as(Event::Kind::turn);
    for (Unit& unit : battle.roster().units) unit.deeds = {};
    for (Contact& contact : battle.roster().contacts) contact.is_fought = false;
    for (Division& division : battle.roster().divisions) {
        division.is_silent = division.has_ridden = false;
        if (!battle.is_engaged(division.commander_with)) division.attacks = 0;
    }
    begin_phase(battle, Phase::command, log);
    for (const UnitId id : battle.army(side)) {
        if (battle.is_present(id)) stir(battle, id, dice, log);
    }
    retire_broken_divisions(battle, side, dice, log);
}

// HC-44
bool is_decided(Battle& battle, Log& log) {
    const Setup& setup = battle.setup();
    judge_divisions(setup, battle.roster(), log);
    int beaten = 0;
    for (const Side side : both_sides) {
        const int broken = broken_divisions(setup, battle.roster(), side);
        if (broken < breaking_point(setup, side)) continue;
        battle.clock().winner = ++beaten == 1 ? std::optional(opponent(side)) : std::nullopt;
        log.note({hc(44)}, "The army of {} is beaten, with {} of its {} broken.", setup.sides[side],
                 broken, Count{std::ssize(setup.commands[side]), "division"});
    }
    const bool is_night =
        battle.clock().acting == Side::second && battle.clock().turn >= setup.turn_limit;
    if (is_night && beaten == 0) log.note({hc(44)}, "Night falls with neither army beaten.");
    return is_night || beaten > 0;
}

// HC-24
void end_turn(Battle& battle, Dice& dice, Log& log) {
    for (const UnitId id : battle.army(battle.clock().acting)) {
        if (!battle.is_present(id) || !battle.has(id, Deed::began_disordered) ||
            battle.is_engaged(id))
            continue;
        battle.roster().units[id].disordered = false;
        log.note({hc(24)}, "{} is in good order again.", battle.name(id));
    }
    if (is_decided(battle, log)) {
        battle.clock().phase = Phase::over;
    } else {
        begin_turn(battle, opponent(battle.clock().acting), dice, log);
    }
}

bool has_any_shot(const Battle& battle) {
    bool found = false;
    for (const UnitId id : battle.army(battle.clock().acting)) {
        if (!found) for_each_shot(battle, id, [&](const Shot&) { found = true; });
    }
    return found;
}

/// Takes one step that needs no player. False if the next does.
bool step(Battle& battle, Dice& dice, Log& log) {
    if (const Question* question = battle.question()) {
        if (question->matter != Matter::charge || has_response(battle)) return false;
        meet_charge(battle, Stand{}, dice, log);
        return true;
    }
    if (battle.clock().phase != Phase::melee) return false;
    const std::vector<Contact>& contacts = battle.roster().contacts;
    if (const auto next = std::ranges::find(contacts, false, &Contact::is_fought);
        next != contacts.end()) {
        fight_round(battle, Contact(*next), dice, log);
    } else {
        end_turn(battle, dice, log);
    }
    return true;
}

}  // namespace

void end_phase(Battle& battle, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    if (clock.phase == Phase::deployment) {
        if (clock.acting == Side::first && battle.setup().zones[Side::second]) {
            clock.acting = Side::second;
        } else {
            begin_turn(battle, Side::first, dice, log);
        }
        return;
    }
    const bool shoots = clock.phase == Phase::command && has_any_shot(battle);
    begin_phase(battle, shoots ? Phase::shooting : Phase::melee, log);
}

void play_on(Battle& battle, Dice& dice, Log& log) {
    while (step(battle, dice, log)) {
    }
}

}  // namespace astragal::hail_caesar

#include "rules/successors/turn.hpp"

#include "rules/successors/fighting.hpp"
#include "rules/successors/flight.hpp"
#include "rules/successors/formation.hpp"
#include "rules/successors/manoeuvre.hpp"
#include "rules/successors/morale.hpp"
#include "rules/successors/targets.hpp"

namespace astragal::successors {
namespace {

// SU-2
template <class Visit>
void for_each_unit_in_turn(Battle& battle, Visit visit) {
    for (const Side side : {battle.clock().first, opponent(battle.clock().first)}) {
        for (const UnitId id : battle.army(side)) visit(id);
    }
}

bool has_shot(const Battle& battle, UnitId id) {
    bool found = false;
    for_each_shot(battle, id, [&](const Shot&) { found = true; });
    return found;
}

bool has_decision(const Battle& battle, UnitId id) {
    switch (battle.clock().phase) {
        case Phase::deployment: return battle.setup().zones[battle.side_of(id)].has_value();
        case Phase::charge: return !why_no_charge(battle, id);
        case Phase::manoeuvre: return !why_no_move(battle, id) || !why_no_change(battle, id);
        case Phase::shooting: return has_shot(battle, id);
        case Phase::march: return !why_no_move(battle, id) || has_shot(battle, id);
        default: return false;
    }
}

// SU-12, SU-29
void move_the_broken(Battle& battle, Dice& dice, Log& log) {
    for_each_unit_in_turn(battle, [&](UnitId id) {
        if (battle.unit(id).status == Status::routing) rout(battle, id, log);
        if (battle.unit(id).status == Status::berserk) rampage(battle, id, dice, log);
    });
}

// SU-37
bool is_decided(Battle& battle, Log& log) {
    const Setup& setup = battle.setup();
    const Losses first = losses_of(setup, battle.roster(), Side::first);
    const Losses second = losses_of(setup, battle.roster(), Side::second);
    const std::int64_t lead = first.lost * second.start - second.lost * first.start;
    const Side worse = lead > 0 ? Side::first : Side::second;
    const int worst = std::max(first.percent(), second.percent());
    const bool is_beaten = worst >= battle.rules().victory.beaten_percent;
    if (is_beaten && lead != 0) {
        battle.clock().winner = opponent(worse);
        const Losses& lost = worse == Side::first ? first : second;
        const Losses& other = worse == Side::first ? second : first;
        log.note({su(37)},
                 "The army of {} is beaten, with {} of its {} points lost, against {} of {}.",
                 setup.sides[worse], lost.lost, lost.start, other.lost, other.start);
    } else if (is_beaten) {
        log.note({su(37)}, "Both armies are beaten, with equal losses.");
    } else if (battle.clock().turn >= setup.turn_limit) {
        log.note({su(37)}, "Night falls with neither army beaten.");
    } else {
        return false;
    }
    return true;
}

void begin_turn(Battle& battle, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    ++clock.turn;
    battle.forget_deeds();
    log.note({su(1)}, "Turn {}", clock.turn).as(Event::Kind::turn);
    clock.first = initiative(battle.setup().sides, dice, log);
}

/// Closes the phase in progress, and gives the next.
Phase end_phase(Battle& battle, Log& log) {
    switch (battle.clock().phase) {
        case Phase::manoeuvre:
            for_each_unit_in_turn(battle, [&](UnitId id) { shy_from_elephants(battle, id, log); });
            break;
        case Phase::shooting: battle.remove_the_dead(log); break;
        case Phase::march: return is_decided(battle, log) ? Phase::over : Phase::charge;
        default: break;
    }
    return static_cast<Phase>(index_of(battle.clock().phase) + 1);
}

// SU-1
void begin_phase(Battle& battle, Phase phase, Dice& dice, Log& log) {
    battle.clock().phase = phase;
    if (phase == Phase::over) return;
    if (phase == Phase::charge) begin_turn(battle, dice, log);
    battle.clock().acting = battle.clock().first;
    log.note({}, "{} phase", name_of(phase)).as(Event::Kind::phase);
    if (phase == Phase::manoeuvre || phase == Phase::march) move_the_broken(battle, dice, log);
    if (phase == Phase::melee) fight_melees(battle, dice, log);
    if (phase == Phase::rally) {
        for_each_unit_in_turn(battle, [&](UnitId id) { test_morale(battle, id, dice, log); });
    }
}

}  // namespace

void play_on(Battle& battle, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    clock.last_ordered.reset();
    const auto can_decide = [&](UnitId id) { return has_decision(battle, id); };
    while (true) {
        if (clock.acting == clock.first) {
            clock.acting = opponent(clock.first);
        } else {
            begin_phase(battle, end_phase(battle, log), dice, log);
        }
        if (clock.phase == Phase::over) return;
        if (std::ranges::any_of(battle.army(clock.acting), can_decide)) return;
    }
}

void offer_reaction(Battle& battle, std::vector<UnitId> intruders) {
    Clock& clock = battle.clock();
    clock.intruders = std::move(intruders);
    const auto can_answer = [&](UnitId id) {
        return battle.has(id, Deed::holding) &&
               std::ranges::any_of(clock.intruders, [&](UnitId it) {
                   return plan_charge(battle, id, it) || plan_shot(battle, id, it);
               });
    };
    if (std::ranges::none_of(battle.army(opponent(clock.acting)), can_answer))
        clock.intruders.clear();
}

}  // namespace astragal::successors

#include "rules/successors/turn.hpp"

#include "rules/successors/fighting.hpp"
#include "rules/successors/flight.hpp"
#include "rules/successors/formation.hpp"
#include "rules/successors/manoeuvre.hpp"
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

// SU-45
void test_morale(Battle& battle, UnitId id, Dice& dice, Log& log) {
    if (battle.unit(id).is_steady() && !battle.unit(id).must_test) return;
    bool has_rallied = false;
    battle.amend(id, [&](const Setup& setup, Roster& roster) {
        has_rallied = test_morale(setup, roster, id, dice, log);
    });
    const Bearing homeward = battle.setup().homeward[battle.side_of(id)];
    if (has_rallied && !battle.is_engaged(id) &&
        std::abs(battle.stance(id).facing.turn_to(homeward)) < 90) {
        turn_about(battle, id);
    }
}

/// Opens the next phase, and does all in it that asks nothing of the players but dice.
void next_phase(Battle& battle, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    if (clock.phase == Phase::manoeuvre)
        for_each_unit_in_turn(battle, [&](UnitId id) { shy_from_elephants(battle, id, log); });
    battle.amend([&](const Setup& setup, Roster& roster) {
        next_phase(setup, clock, roster, dice, log);
        if (clock.phase == Phase::melee) strike_blows(setup, roster, blows_due(roster), dice, log);
    });
    if (clock.phase == Phase::manoeuvre || clock.phase == Phase::march)
        move_the_broken(battle, dice, log);
    if (clock.phase == Phase::rally)
        for_each_unit_in_turn(battle, [&](UnitId id) { test_morale(battle, id, dice, log); });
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
            next_phase(battle, dice, log);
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

#include "rules/successors/actions/turn.hpp"

#include "rules/successors/actions/melee.hpp"
#include "rules/successors/actions/morale.hpp"
#include "rules/successors/screen/flight.hpp"
#include "rules/successors/screen/formation.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/manoeuvre.hpp"
#include "rules/successors/screen/orders.hpp"
#include "rules/successors/screen/ride.hpp"
#include "rules/successors/screen/targets.hpp"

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
        case Phase::manoeuvre:
            return !why_no_move(battle, id) || !why_no_change(battle, id) ||
                   !rides_from(battle, id).empty();
        case Phase::shooting: return has_shot(battle, id);
        case Phase::march: return !why_no_move(battle, id) || has_shot(battle, id);
        default: return false;
    }
}

// SU-2: puts a step on the agenda for each unit that has one due, in the order that the sides act.
template <class KindFor>
void put_off_in_turn(Battle& battle, KindFor kind_for) {
    std::vector<Step>& steps = battle.agenda().steps;
    const auto earlier = std::ssize(steps);
    for_each_unit_in_turn(battle, [&](UnitId id) {
        if (const std::optional<Step::Kind> kind = kind_for(id)) battle.put_off({*kind, id});
    });
    std::reverse(steps.begin() + earlier, steps.end());
}

// SU-12, SU-29
void move_the_broken(Battle& battle) {
    put_off_in_turn(battle, [&](UnitId id) -> std::optional<Step::Kind> {
        if (battle.unit(id).status == Status::routing) return Step::Kind::rout;
        if (battle.unit(id).status == Status::berserk) return Step::Kind::berserk;
        return std::nullopt;
    });
}

// SU-45, SU-53
void test_morale(Battle& battle, UnitId id, Dice& dice, Log& log) {
    if (is_risk_due(battle.forces(), id)) battle.act(action::Risk{id}, dice, log);
    const std::optional<Test> test = test_due(battle.forces(), id);
    if (!test) return;
    battle.act(action::MoraleTest{id}, dice, log);
    const bool has_rallied = test == Test::rally && battle.unit(id).is_steady();
    const Bearing homeward = battle.setup().homeward[battle.side_of(id)];
    if (has_rallied && !battle.is_engaged(id) &&
        std::abs(battle.stance(id).facing.turn_to(homeward)) < 90) {
        turn_about(battle, id);
    }
}

/// Opens the next phase, and does all in it that asks nothing of the players but dice.
void next_phase(Battle& battle, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    battle.amend([&] { next_phase(battle.scene(dice, log), clock); });
    if (action::AllMelees::applies(battle.forces())) battle.act(action::AllMelees{}, dice, log);
    if (clock.phase == Phase::over) return;
    battle.put_off({Step::Kind::next_side});
    if (clock.phase == Phase::manoeuvre || clock.phase == Phase::march) move_the_broken(battle);
    if (clock.phase == Phase::rally)
        for_each_unit_in_turn(battle, [&](UnitId id) { test_morale(battle, id, dice, log); });
}

/// A side with nothing to decide is skipped.
void call_on_side(Battle& battle) {
    const auto can_decide = [&](UnitId id) { return has_decision(battle, id); };
    if (std::ranges::none_of(battle.army(battle.clock().acting), can_decide)) end_orders(battle);
}

void take_step(Battle& battle, const Step& step, Dice& dice, Log& log) {
    using Kind = Step::Kind;
    // A unit may have been shot down or caught since its step was put off.
    if (step.kind < Kind::next_phase && !battle.unit(step.unit).is_present()) return;
    switch (step.kind) {
        case Kind::advance: advance(battle, step.unit, step.inches, log); break;
        case Kind::manoeuvre: finish_move(battle, step, log); break;
        case Kind::charge:
        case Kind::impact: finish_charge(battle, step, dice, log); break;
        case Kind::pursuit: pursue(battle, step, dice, log); break;
        case Kind::flight: flee(battle, step, log); break;
        case Kind::raid: finish_raid(battle, step, dice, log); break;
        case Kind::run_back: run_back(battle, step, log); break;
        case Kind::rout: rout(battle, step, log); break;
        case Kind::berserk: go_berserk(battle, step.unit, dice, log); break;
        case Kind::stampede: stampede(battle, step, dice, log); break;
        case Kind::shying: shy_from_elephants(battle, step, log); break;
        case Kind::pause: offer_answer(battle, step.unit); break;
        case Kind::next_phase: next_phase(battle, dice, log); break;
        case Kind::next_side: call_on_side(battle); break;
    }
}

}  // namespace

void end_orders(Battle& battle) {
    Clock& clock = battle.clock();
    clock.last_ordered.reset();
    if (clock.acting == clock.first) {
        clock.acting = opponent(clock.first);
        battle.put_off({Step::Kind::next_side});
        return;
    }
    battle.put_off({Step::Kind::next_phase});
    if (clock.phase != Phase::manoeuvre) return;
    // SU-30
    put_off_in_turn(battle, [&](UnitId id) {
        return battle.troop(id).is(Card::cavalry) ? std::optional(Step::Kind::shying)
                                                  : std::nullopt;
    });
}

void play_on(Battle& battle, Dice& dice, Log& log) {
    std::vector<Step>& steps = battle.agenda().steps;
    while (!steps.empty() && !battle.is_interrupted()) {
        const Step step = std::move(steps.back());
        steps.pop_back();
        take_step(battle, step, dice, log);
    }
}

}  // namespace astragal::successors

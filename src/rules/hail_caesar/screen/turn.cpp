#include "rules/hail_caesar/actions/turn.hpp"

#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/fighting.hpp"
#include "rules/hail_caesar/screen/frenzy.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/screen/supports.hpp"
#include "rules/hail_caesar/screen/touch.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-44, HC-50: the hindmost go first, so that nobody passes through a friend who is also going.
void retire_broken_divisions(Battle& battle, Side side, Dice& dice, Log& log) {
    const Bearing home = battle.setup().homeward[side];
    std::vector<UnitId> units;
    std::ranges::copy_if(battle.army(side), std::back_inserter(units), [&](UnitId id) {
        return battle.division(battle.division_of(id)).broken && battle.is_present(id) &&
               !battle.unit(id).disordered && !battle.is_engaged(id) &&
               !battle.forces().is_held_in_support(id);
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

void begin_turn(Battle& battle, Side side, Dice& dice, Log& log) {
    // HC-7: a new turn does not let a shaken unit into the fight that it came up to.
    std::vector<UnitId> bystanders;
    for (const Contact& contact : battle.roster().contacts) {
        for (const UnitId id : {contact.attacker, contact.defender})
            std::ranges::copy(bystanders_of(battle, id), std::back_inserter(bystanders));
    }
    begin_turn(battle.scene(dice, log), side);
    for (const UnitId id : bystanders) battle.mark_moved(id);
    retire_broken_divisions(battle, side, dice, log);
}

bool has_any_shot(const Battle& battle) {
    bool found = false;
    for (const UnitId id : battle.army(battle.clock().acting)) {
        if (!found) for_each_shot(battle, id, [&](const action::Shoot&) { found = true; });
    }
    return found;
}

void end_command_phase(Battle& battle, Dice& dice, Log& log) {
    battle.clock().orders_over = false;
    std::vector<Recovery> brave = recoveries_due(battle.forces());
    for (Recovery& each : brave)
        each.is_clear = !has_enemy_within(battle, each.unit, battle.rules().command.brave_distance);
    rally_the_brave(battle.scene(dice, log), brave);
    begin_phase(battle.scene(dice, log), has_any_shot(battle) ? Phase::shooting : Phase::melee);
}

/// Takes one step that needs no player. False if the next does.
bool step(Battle& battle, Dice& dice, Log& log) {
    if (const Question* question = battle.question()) {
        if (question->matter != Matter::charge || has_response(battle)) return false;
        meet_charge(battle, Response::stand, dice, log);
        return true;
    }
    const Phase phase = battle.clock().phase;
    if (phase == Phase::command || phase == Phase::shooting) engage_touching(battle, dice, log);
    if (phase == Phase::command && battle.clock().orders_over) {
        if (!unleash_frenzied(battle, log)) end_command_phase(battle, dice, log);
        return true;
    }
    if (phase != Phase::melee) return false;
    const std::vector<Contact>& contacts = battle.roster().contacts;
    if (const auto next = std::ranges::find(contacts, false, &Contact::is_fought);
        next != contacts.end()) {
        fight_round(battle, Contact(*next), dice, log);
        return true;
    }
    // HC-52: only now, so that nobody fights twice in a turn.
    engage_touching(battle, dice, log);
    if (!end_turn(battle.scene(dice, log)))
        begin_turn(battle, opponent(battle.clock().acting), dice, log);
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
    if (clock.phase == Phase::command) {
        clock.orders_over = true;
    } else {
        begin_phase(battle.scene(dice, log), Phase::melee);
    }
}

void play_on(Battle& battle, Dice& dice, Log& log) {
    while (step(battle, dice, log)) {
    }
}

}  // namespace astragal::hail_caesar

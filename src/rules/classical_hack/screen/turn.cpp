#include "rules/classical_hack/actions/turn.hpp"

#include "rules/classical_hack/screen/assault.hpp"
#include "rules/classical_hack/screen/orders.hpp"
#include "rules/classical_hack/screen/race.hpp"

namespace astragal::classical_hack {
namespace {

void open_movement(Battle& battle, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    for (const UnitId id : battle.setup().pieces) {
        const Unit& unit = battle.unit(id);
        if (unit.deeds.has(Deed::entered_shoals)) battle.act(action::EnterShoals{id}, dice, log);
        // An evader has run already, with the charges.
        if (unit.status == Status::pursuing) run_on(battle, id, dice, log);
    }
    settle_tests(battle, dice, log);
    battle.clock().step = Step::initiative;
    battle.clock().acting = roll_initiative(scene);
}

void close_phase(Battle& battle, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    const Phase phase = battle.clock().phase;
    if (phase == Phase::shooting) {
        forget_moves(scene);
        settle_tests(battle, dice, log);
        move_charges(battle, dice, log);
    }
    if (phase == Phase::melee) settle_melees(battle, dice, log);
    next_phase(scene, phase == Phase::recovery ? foothold_in(battle) : Foothold{});
    if (battle.clock().phase == Phase::movement) open_movement(battle, dice, log);
}

void begin_step(Battle& battle, Step step, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    clock.step = step;
    clock.acting = step == Step::second ? opponent(clock.first) : clock.first;
    if (clock.phase != Phase::movement) return;
    build_ramps(battle, clock.acting, dice, log);
    if (clock.acting == battle.setup().race.garrison) flee(battle, dice, log);
}

/// The steps in which a side seldom has anything to do are skipped when it has not.
bool is_idle(const Battle& battle) {
    const Clock& clock = battle.clock();
    const bool is_minor =
        clock.step == Step::reply || clock.phase == Phase::melee || clock.phase == Phase::recovery;
    return is_minor && !has_orders(battle);
}

}  // namespace

void play_on(Battle& battle, Dice& dice, Log& log) {
    Clock& clock = battle.clock();
    clock.last_ordered.reset();
    for (bool goes_on = true; goes_on; goes_on = clock.phase != Phase::over && is_idle(battle)) {
        if (clock.step == Step::first) {
            begin_step(battle, Step::second, dice, log);
        } else if (clock.step == Step::second && clock.phase == Phase::charges) {
            begin_step(battle, Step::reply, dice, log);
        } else {
            close_phase(battle, dice, log);
        }
    }
}

void choose_first(Battle& battle, Side side, Dice& dice, Log& log) {
    battle.clock().first = side;
    log.note({ch(2)}, "{} moves first.", battle.setup().sides[side]);
    begin_step(battle, Step::first, dice, log);
}

}  // namespace astragal::classical_hack

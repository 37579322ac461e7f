#include "rules/hail_caesar/screen/missile_fire.hpp"

#include "field/line_up.hpp"
#include "field/sight.hpp"
#include "rules/hail_caesar/screen/movement.hpp"

namespace astragal::hail_caesar {

// HC-48
Checked<action::Shoot> plan_shot(const Battle& battle, UnitId id, UnitId target) {
    // The target's player is asked whether it holds once it has wavered.
    action::Shoot shot{
        .unit = id, .target = target, .holds = false, .moves = moves_hauled(battle.forces(), id)};
    if (const auto objection = shot.check_units(battle.forces())) return *objection;
    shot.aim.range = battle.gap_between(id, target);
    if (const auto objection = shot.check_range(battle.forces())) return *objection;
    const Base& from = battle.base(id);
    // HC-59
    const auto blocks = [&](UnitId other) {
        const Inches clear = battle.rules().shooting.overhead_clearance;
        return !battle.profile(id).is_artillery() ||
               !is_within(clear, battle.gap_between(id, other)) ||
               !is_within(clear, battle.gap_between(other, target));
    };
    if (const auto objection = why_unseen(battle.field(), id, from, battle.sees_all_round(id),
                                          target, hc(48), blocks)) {
        return *objection;
    }
    const Base& enemy = battle.base(target);
    shot.aim.at_front = facing_struck(enemy, from.centre) == Facing::front;
    shot.aim.cover = battle.ground_under(target).has(Ground::woods);
    shot.aim.obscured = !shot.aim.cover && !battle.ground_under(id).has(Ground::woods) &&
                        battle.terrain().crosses(Ground::woods, from.centre, enemy.centre);
    if (const auto objection = shot.check_facts(battle.forces())) return *objection;
    return shot;
}

Effect take_shot(Battle& battle, const action::Shoot& shot, Dice& dice, Log& log) {
    const Effect effect = battle.act(shot, dice, log);
    if (effect == Effect::wavers && !shot.aim.closing)
        battle.clock().questions.push_back({Matter::waver, shot.target, shot.unit});
    if (goes_back(effect)) retreat(battle, shot.target, dice, log);
    if (effect == Effect::breaks) battle.lift(shot.target);
    return effect;
}

}  // namespace astragal::hail_caesar

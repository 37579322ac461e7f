#include "rules/hail_caesar/missile_fire.hpp"

#include "field/line_up.hpp"
#include "field/sight.hpp"
#include "rules/hail_caesar/melee.hpp"
#include "rules/hail_caesar/movement.hpp"

namespace astragal::hail_caesar {

Objection why_no_shot(const Battle& battle, UnitId id) {
    return why_no_shot(battle.setup(), battle.roster(), id);
}

// HC-48
Checked<Shot> plan_shot(const Battle& battle, UnitId id, UnitId target) {
    if (const auto objection = why_no_shot(battle, id)) return *objection;
    if (const auto objection = battle.why_no_target(id, target)) return *objection;
    if (battle.is_engaged(target)) return Refusal{"{other} is fighting", hc(48), target};
    const Inches range = battle.gap_between(id, target);
    if (auto objection = why_cannot_shoot(battle.profile(id), battle.unit(id).formation, range,
                                          battle.rules())) {
        objection->other = target;
        return *objection;
    }
    const Base& from = battle.base(id);
    if (const auto objection = why_unseen(battle.field(), id, from, battle.is_open(id), target,
                                          hc(48), [](UnitId) { return true; })) {
        return *objection;
    }
    if (const auto objection = why_no_shot_among(supporting(battle), id, target)) return *objection;
    const Base& enemy = battle.base(target);
    const bool cover = battle.ground_under(target).has(Ground::woods);
    const bool obscured = !cover && !battle.ground_under(id).has(Ground::woods) &&
                          battle.terrain().crosses(Ground::woods, from.centre, enemy.centre);
    return Shot{
        id, target, {range, facing_struck(enemy, from.centre) == Facing::front, obscured, cover}};
}

Effect take_shot(Battle& battle, const Shot& shot, Dice& dice, Log& log) {
    const Effect effect =
        loose(battle.setup(), battle.roster(), shot.unit, shot.target, shot.aim, dice, log);
    // A charger under closing shots presses on if it can, so it has no choice to make.
    if (effect == Effect::wavers && !shot.aim.closing) {
        battle.clock().questions.push_back({Matter::waver, shot.target, shot.unit});
    } else if (disorders(effect)) {
        battle.roster().units[shot.target].disordered = true;
    }
    if (retreats(effect) || gives_ground(effect)) retreat(battle, shot.target, dice, log);
    if (effect == Effect::breaks) {
        battle.remove(shot.target);
        log.note({hc(21)}, "{} is removed.", battle.name(shot.target));
    }
    return effect;
}

}  // namespace astragal::hail_caesar

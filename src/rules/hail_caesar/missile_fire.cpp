#include "rules/hail_caesar/missile_fire.hpp"

#include "field/line_up.hpp"
#include "field/sight.hpp"
#include "rules/hail_caesar/movement.hpp"
#include "rules/hail_caesar/procedures.hpp"

namespace astragal::hail_caesar {

Objection why_no_shot(const Battle& battle, UnitId id) {
    if (!battle.is_present(id)) return battle.why_not_free(id);
    if (battle.is_engaged(id)) return Refusal{"{unit} is fighting", hc(48)};
    if (battle.has(id, Deed::shot)) return Refusal{"{unit} has already shot this turn", hc(31)};
    return std::nullopt;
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
    const Base& enemy = battle.base(target);
    const bool cover = battle.ground_under(target).has(Ground::woods);
    const bool obscured =
        !cover && !battle.ground_under(id).has(Ground::woods) &&
        battle.terrain().grounds_along(from.centre, enemy.centre).has(Ground::woods);
    return Shot{
        id, target, {range, facing_struck(enemy, from.centre) == Facing::front, obscured, cover}};
}

Effect take_shot(Battle& battle, const Shot& shot, Dice& dice, Log& log) {
    const Fighter unit = battle.fighter(shot.unit);
    const Fighter target = battle.fighter(shot.target);
    const Log::Mark start = log.mark();
    const Volley volley = shoot(unit, target, shot.aim, battle.rules(), dice, log);
    log.cite_since(start, volley.casualties,
                   [&] { return shoot_call(unit, target, shot.aim, battle.rules()); });

    battle.roster().units[shot.unit].deeds.add(Deed::shot);
    Unit& victim = battle.roster().units[shot.target];
    victim.casualties =
        std::min<int>(victim.casualties + volley.casualties, target.profile.stamina);
    if (battle.is_shaken(shot.target) && !target.is_shaken())
        log.note({hc(7)}, "{} is shaken.", target.name);

    // A charger under closing shots presses on if it can, so it has no choice to make.
    if (volley.effect == Effect::wavers && !shot.aim.closing) {
        battle.clock().questions.push_back({Matter::waver, shot.target, shot.unit});
    } else if (disorders(volley.effect)) {
        victim.disordered = true;
    }
    if (retreats(volley.effect) || gives_ground(volley.effect))
        retreat(battle, shot.target, dice, log);
    if (volley.effect == Effect::breaks) {
        battle.remove(shot.target);
        log.note({hc(21)}, "{} is removed.", target.name);
    }
    return volley.effect;
}

}  // namespace astragal::hail_caesar

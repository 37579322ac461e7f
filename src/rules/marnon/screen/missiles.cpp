#include "rules/marnon/screen/missiles.hpp"

#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/hiding.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/screen/routes.hpp"
#include "rules/marnon/screen/walls.hpp"

namespace astragal::marnon {
namespace {

// MA-31: a low wall, a ditch or a barricade.
bool is_behind_cover(const Siege& siege, const Base& base, Vec from) {
    const Base line = Base::line(from, base.centre);
    const auto shields = [&](const Base& cover) {
        return may_be_within(base, cover, touching) && overlap(line, cover) &&
               is_within(distance_between(base, cover), touching);
    };
    const auto is_wall = [&](const Fortification& work) {
        return work.is_low_cover() && shields(work.base);
    };
    const auto is_barricade = [&](const Engine& engine) {
        return engine.machine == Machine::barricade && !engine.is_wrecked &&
               shields(base_of(engine.machine, engine.stance));
    };
    return std::ranges::any_of(siege.setup().works, is_wall) ||
           std::ranges::any_of(siege.open().engines, is_barricade);
}

/// In pips of a die: armour and cover, less what special rules add to hit.
int protection_from(const Siege& siege, const action::Shoot& shot, Weapon weapon) {
    const bool is_stone = weapon == Weapon::catapult;
    const int armour =
        static_cast<int>(siege.muster(shot.target).armour) + (shot.has_cover ? 1 : 0);
    const int usual = is_stone ? 0 : armour;
    if (siege.special_rules(shot.unit).empty() && siege.special_rules(shot.target).empty())
        return usual;
    const auto added = [&](const auto& roll) {
        return Terms(On::hit, roll.encounter(), siege.rules()).modifiers.total();
    };
    return usual - (is_stone ? added(shot.impact(siege)) : added(shot.volley(siege)));
}

/// MA-37: the easiest to kill, and of those the nearest.
std::optional<UnitId> target_at_will(const Siege& siege, UnitId id) {
    // No base reaches further than this from the middle of its front.
    constexpr Inches both_bases = 12_in;
    const Weapon weapon = *weapon_in_hand(siege, id);
    const Inches furthest = reach_of(siege, id) + both_bases;
    std::optional<UnitId> best;
    std::pair<int, Inches> least;
    for (const UnitId enemy : siege.present(opponent(siege.side_of(id)))) {
        if (length(siege.stance(enemy).at.vec() - siege.stance(id).at.vec()) > furthest) continue;
        const Checked<action::Shoot> shot = aim_at(siege, id, enemy);
        if (!shot) continue;
        const int protection = protection_from(siege, *shot, weapon);
        if (best && std::pair(protection, shot->range()) >= least) continue;
        best = enemy;
        least = {protection, shot->range()};
    }
    return best;
}

/// The unit or work that it would shoot at this turn.
std::optional<UnitId> mark_for(const Forces& forces, UnitId id) {
    const Job& job = forces.job(id);
    if (job.errand == Errand::stand) return target_at_will(forces, id);
    const bool can_shoot = job.errand == Errand::shoot && aim_at(forces, id, job.target);
    const bool can_batter = job.errand == Errand::batter && is_artillery(breacher_of(forces, id)) &&
                            !check(action::Batter::of(id, job), forces) &&
                            bears_on(forces, id, job.target, job.number);
    return can_shoot || can_batter ? std::optional(job.target) : std::nullopt;
}

void bombard(Scene& scene, UnitId id) {
    const Spot spot{scene.job(id).target, scene.job(id).number};
    const bool was_whole = scene.depth(spot) == 0_in;
    if (batter(scene, id)) clear_fallen(scene, {&spot, 1});
    // MA-37: a gun that is in range from its camp rouses nobody by marching.
    if (was_whole && scene.depth(spot) > 0_in) scene.wake(scene.setup().garrison);
}

/// MA-40: at the foot of the wall that a unit holds.
bool is_beneath(const Siege& siege, UnitId above, UnitId target) {
    const Base base = footprint(siege, target);
    return is_within(distance_between(base, siege.work(*siege.unit(above).on).base), touching) ||
           (siege.unit(target).against &&
            is_within(distance_between(base, base_of(siege, above)), siege.rules().walls.reach));
}

void drop_on(Scene& scene, UnitId id, UnitId target) {
    action::Drop drop{id, target};
    if (check(drop, scene) || !is_beneath(scene, id, target)) return;
    drop.figures = figures_hit(scene, target);
    drop.is_battering = scene.unit(target).against && scene.job(target).errand == Errand::batter;
    scene.perform(drop);
}

/// MA-23, MA-27: it has no order to do something else with its hands.
bool drops_unbidden(Scene& scene, UnitId id) {
    const Errand errand = scene.job(id).errand;
    return errand != Errand::shoot && errand != Errand::drop &&
           !scene.unit(id).deeds.has(Deed::worked);
}

}  // namespace

Checked<action::Shoot> aim_at(const Siege& siege, UnitId id, UnitId target) {
    if (const Objection objection = action::Shoot{id, target}.check_order(siege)) return *objection;
    const Base own = footprint(siege, id);
    const Base theirs = base_of(siege, target);
    action::Shoot shot = action::Shoot::at(siege, id, target);
    shot.distance = distance_between(own, theirs);
    if (const Objection objection = shot.check_facts(siege)) return *objection;
    if (const Objection objection = why_engaged(siege, target)) return *objection;

    // A catapult throws over a wall, unless nobody on its side could see what lies beyond.
    const auto on = siege.unit(target).on;
    const bool is_lobbed =
        weapon_in_hand(siege, id) == Weapon::catapult && (on || !is_inside(siege, theirs.centre));
    const Vec eye = own.nearest_point(theirs.centre);
    const auto wall = is_lobbed
                          ? std::nullopt
                          : work_across(siege, eye, theirs.centre, siege.unit(id).on, on,
                                        std::min(siege.height_of(id), siege.height_of(target)));
    if (wall) return Refusal{"{other} blocks the sight of {unit}", ma(38), *wall};
    if (const Objection objection = why_out_of_reach(siege, target)) return *objection;
    shot.has_cover = shot.has_cover || (!on && is_behind_cover(siege, theirs, eye));
    return shot;
}

bool bears_on(const Siege& siege, UnitId id, UnitId work, int spot) {
    const Base own = footprint(siege, id);
    const Base& mark = siege.spot(work, spot);
    const auto weapon = weapon_in_hand(siege, id);
    return weapon && is_in_range(siege, id, distance_between(own, mark)) &&
           (weapon == Weapon::catapult ||
            !work_across(siege, own.centre, mark.front() + mark.forward * (2 * tolerance.value()),
                         siege.unit(id).on));
}

void shoot_all(Scene& scene) {
    bool is_weather_told = false;
    for (const Side side : {scene.setup().garrison, scene.setup().besiegers()}) {
        for (const UnitId id : scene.present(side)) {
            if (!weapon_in_hand(scene, id) || why_busy(scene, id) || why_not_loaded(scene, id))
                continue;
            const auto mark = mark_for(scene, id);
            if (!mark) continue;
            if (const Objection weather = why_no_missiles(scene, id)) {
                if (!std::exchange(is_weather_told, true))
                    scene.log.note({weather->rule}, "{} cannot shoot: {}.", scene.name(id),
                                   weather->text);
            } else if (scene.is_work(*mark)) {
                bombard(scene, id);
            } else {
                scene.perform(*aim_at(scene, id, *mark));
            }
        }
    }
}

void drop_all(Scene& scene) {
    for (const UnitId id : scene.present(scene.setup().garrison)) {
        const Job job = scene.job(id);
        if (job.errand == Errand::drop && !why_busy(scene, id)) drop_on(scene, id, job.target);
    }
    for (const UnitId target : scene.present(scene.setup().besiegers())) {
        const auto work = scene.unit(target).against;
        const auto holder = work ? defender_above(scene, target, *work) : std::nullopt;
        if (holder && drops_unbidden(scene, *holder)) drop_on(scene, *holder, target);
    }
}

}  // namespace astragal::marnon

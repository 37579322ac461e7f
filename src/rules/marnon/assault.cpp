#include "rules/marnon/assault.hpp"

#include "base/text.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/melee.hpp"
#include "rules/marnon/routes.hpp"

namespace astragal::marnon {
namespace {

/// MA-23: builders stand in the way, and do no more.
bool resists(const Siege& siege, std::optional<UnitId> defender) {
    return defender && !siege.unit(*defender).deeds.has(Deed::worked);
}

// MA-9, MA-28
void work_at_wall(Scene& scene, UnitId id, std::optional<UnitId> defender) {
    const Job job = scene.job(id);
    if (why_not_batter(scene, id, job.target, job.number)) return;
    int weapons = weapons_at_wall(scene, id);
    if (resists(scene, defender)) {
        weapons -= catch_weapons(weapons, {scene.name(*defender), scene.name(id)}, scene.rules(),
                                 scene.dice, scene.log);
    }
    if (weapons > 0 && batter(scene, id, weapons)) clear_fallen(scene, {job.target, job.number});
}

// MA-4. Gives whether it is at the top.
bool climb_wall(Scene& scene, UnitId id, const Escalade& escalade) {
    Unit& unit = scene.unit(id);
    const Inches height = scene.work(*unit.against).height;
    if (unit.climbed >= height) return true;
    const Inches usual =
        escalade.means == Gear::rope ? scene.rules().movement.rope : full_pace(scene, id) * 0.5;
    const Pace pace = in_weather(scene, {usual, {ma(4)}}, false);
    if (pace.far == 0_in) return false;
    unit.climbed = std::min(unit.climbed + pace.far, height);
    scene.log.note(pace.rules, "{} climbs {} of the {} of {}, by {}.", scene.name(id), unit.climbed,
                   height, scene.name(*unit.against), words_for(escalade.means));
    return unit.climbed >= height;
}

void gain_wall(Scene& scene, UnitId id) {
    Unit& unit = scene.unit(id);
    const UnitId work = *unit.against;
    leave_engine(scene, id);
    unit.kit = {};
    scene.put(id, *place_on(scene, id, work, unit.stance.at.vec(), false));
    unit.on = work;
    scene.log.note({ma(40)}, "{} gains {}, and leaves its gear below.", scene.name(id),
                   scene.name(work));
    scene.finish(id);
    scene.wake_all();
}

// MA-4: nobody stands on a palisade, so they come straight down on its other side.
void cross_palisade(Scene& scene, UnitId id) {
    Unit& unit = scene.unit(id);
    const UnitId work = *unit.against;
    const Base& fence = scene.work(work).base;
    leave_engine(scene, id);
    const Base men = footprint(scene, id);
    const Vec seen = fence.local(men.centre);
    const Vec over = seen.y > 0 ? -fence.forward : fence.forward;
    const double slack = std::max(fence.half_width - men.half_width, 0.0);
    const Vec landing = fence.centre + fence.right() * std::clamp(seen.x, -slack, slack) +
                        over * (fence.half_depth + men.half_depth + least_move.value());
    const auto stance = Room(scene, id).near(stance_about(landing, Bearing::along(over), men), men);
    if (!stance) {
        scene.log.note({ma(38)}, "{} has no room to come down behind {}.", scene.name(id),
                       scene.name(work));
        return;
    }
    unit.kit[Kit::cat] = unit.kit[Kit::pavise] = 0;
    scene.put(id, *stance);
    scene.log.note({ma(4)}, "{} crosses {}, and comes down behind it.", scene.name(id),
                   scene.name(work));
    scene.finish(id);
    scene.wake_all();
}

void scale_wall(Scene& scene, UnitId id, std::optional<UnitId> defender) {
    const UnitId work = *scene.unit(id).against;
    Checked<Escalade> escalade = escalade_of(scene, id, work);
    if (!escalade) return;
    const bool is_up = climb_wall(scene, id, *escalade);
    if (scene.unit(id).climbed == 0_in) return;
    if (const auto kit = kit_of(escalade->means); kit && resists(scene, defender)) {
        push_off(scene, *defender, id, *kit,
                 Ladders::manned(escalade->count, scene.unit(id).figures, scene.rules()));
        escalade = escalade_of(scene, id, work);
    }
    if (!is_up || !escalade || !scene.unit(id).is_present()) return;
    if (defender) {
        scene.fight_out({fighters_of(scene, id, escalade->attackers(scene.rules())),
                         fighters_of(scene, *defender, escalade->defenders(scene.rules()))},
                        id, *defender, {ma(38)});
    }
    if (!scene.unit(id).is_present() || (defender && scene.unit(*defender).is_present())) return;
    (scene.work(work).has_walk() ? gain_wall : cross_palisade)(scene, id);
}

}  // namespace

int Escalade::attackers(const RuleData& rules) const {
    return means == Gear::siege_tower ? rules.fronts.siege_tower.value
                                      : std::min<int>(count, rules.fronts.open);
}

int Escalade::defenders(const RuleData& rules) const {
    return means == Gear::siege_tower
               ? rules.fronts.siege_tower.value
               : std::min<int>(count * rules.fronts.against_a_ladder, rules.fronts.open);
}

Checked<Escalade> escalade_of(const Siege& siege, UnitId id, UnitId work) {
    const Unit& unit = siege.unit(id);
    if (siege.muster(id).arms == Arms::horse)
        return Refusal{"{unit} is mounted, and cannot climb", ma(4)};
    if (!siege.is_work(work) || !siege.work(work).can_be_climbed())
        return Refusal{"{other} is not a wall, tower or palisade", ma(4), work};
    if (siege.machine_with(id) == Machine::siege_tower) {
        const Inches height = siege.work(work).height;
        const Inches reach = 1_in * siege.setup().tower_inches;
        if (is_within(height, reach)) return Escalade{Gear::siege_tower};
        return Refusal{"{other} is {measured} high, and a siege tower only {limit}", ma(39), work,
                       height, reach};
    }
    if (unit.kit[Kit::ladder] > 0)
        return Escalade{Gear::ladder, std::min(unit.kit[Kit::ladder], unit.figures)};
    if (unit.kit[Kit::rope] == 0)
        return Refusal{"{unit} has no ladders, ropes or siege tower", ma(4)};
    if (siege.muster(id).armour != Armour::unarmoured)
        return Refusal{"only unarmoured men climb ropes, and {unit} wears armour", ma(4)};
    return Escalade{Gear::rope, std::min(unit.kit[Kit::rope], unit.figures)};
}

void push_off(Scene& scene, UnitId defender, UnitId id, Kit kit, const Ladders& ladders) {
    const Ladders fallen = repel(ladders, {scene.name(defender), scene.name(id)}, scene.rules(),
                                 scene.dice, scene.log);
    int& carried = scene.unit(id).kit[kit];
    carried = std::max(carried - fallen.count, 0);
    if (fallen.men == 0) return;
    scene.log.note({ma(29)}, "The fall kills {} of {}.", Count{fallen.men, "man", "men"},
                   scene.name(id));
    scene.suffer(id, fallen.men, Cause::mishap);
}

void press_walls(Scene& scene) {
    for (const UnitId id : scene.present(scene.setup().besiegers())) {
        const Unit& unit = scene.unit(id);
        if (!unit.against || scene.is_in_melee(id) || scene.is_over() ||
            unit.deeds.has(Deed::marched) || unit.deeds.has(Deed::reformed))
            continue;
        const std::optional<UnitId> defender = defender_above(scene, id, *unit.against);
        if (scene.job(id).errand == Errand::batter) {
            work_at_wall(scene, id, defender);
        } else {
            scale_wall(scene, id, defender);
        }
    }
}

}  // namespace astragal::marnon

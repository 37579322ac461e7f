#include "rules/marnon/assault.hpp"

#include "base/text.hpp"
#include "rules/marnon/breaches.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/melee.hpp"
#include "rules/marnon/missiles.hpp"
#include "rules/marnon/routes.hpp"

namespace astragal::marnon {
namespace {

/// MA-23: builders stand in the way, and do no more.
bool resists(const Siege& siege, std::optional<UnitId> defender) {
    return defender && !siege.unit(*defender).deeds.has(Deed::worked);
}

// MA-27, MA-36, MA-40
void drop_on(Scene& scene, UnitId defender, UnitId id) {
    Unit& above = scene.unit(defender);
    if (above.deeds.has(Deed::shot) || above.ready_turn > scene.calendar().turn ||
        scene.machine_with(id) == Machine::siege_tower)
        return;
    above.ready_turn = scene.calendar().turn + scene.rules().weapons.catapult.reload;
    if (scene.unit(id).kit[Kit::cat] > 0 && scene.job(id).errand == Errand::batter) {
        scene.log.note({ma(36)}, "What {} drops is turned by the cat of {}.", scene.name(defender),
                       scene.name(id));
        return;
    }
    let_fall(scene, {impact_on(scene, defender, id).figures, true}, defender, id, {ma(40)});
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

void scale_wall(Scene& scene, UnitId id, std::optional<UnitId> defender) {
    const UnitId work = *scene.unit(id).against;
    Checked<Escalade> escalade = escalade_of(scene, id, work);
    if (!escalade) return;
    const bool is_up = climb_wall(scene, id, *escalade);
    if (scene.unit(id).climbed == 0_in) return;
    if (const auto kit = kit_of(escalade->means); kit && resists(scene, defender)) {
        fall_from_ladders(scene, id, *kit,
                          repel(escalade->count, {scene.name(*defender), scene.name(id)},
                                scene.rules(), scene.dice, scene.log));
        escalade = escalade_of(scene, id, work);
    }
    if (!is_up || !escalade || !scene.unit(id).is_present()) return;
    if (defender) {
        scene.fight_out({fighters_of(scene, id, escalade->attackers(scene.rules())),
                         fighters_of(scene, *defender, escalade->defenders(scene.rules()))},
                        id, *defender, {ma(38)});
    }
    if (scene.unit(id).is_present() && !(defender && scene.unit(*defender).is_present()))
        gain_wall(scene, id);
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
    if (!siege.is_work(work) || !siege.work(work).has_walk())
        return Refusal{"nobody can stand on {other}", ma(40), work};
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

void fall_from_ladders(Scene& scene, UnitId id, Kit kit, int pushed) {
    if (pushed == 0) return;
    Unit& unit = scene.unit(id);
    unit.kit[kit] = std::max(unit.kit[kit] - pushed, 0);
    const int killed = std::min(pushed * scene.rules().walls.on_a_ladder, unit.figures);
    scene.log.note({ma(29)}, "The fall kills {} of {}.", Count{killed, "man", "men"},
                   scene.name(id));
    scene.suffer(id, killed, Cause::mishap);
}

void press_walls(Scene& scene) {
    for (const UnitId id : scene.present(scene.setup().besiegers())) {
        const Unit& unit = scene.unit(id);
        if (!unit.against || scene.is_in_melee(id) || scene.is_over()) continue;
        std::optional<UnitId> defender = defender_above(scene, id, *unit.against);
        if (resists(scene, defender)) drop_on(scene, *defender, id);
        if (!unit.is_present() || unit.deeds.has(Deed::marched) || unit.deeds.has(Deed::reformed))
            continue;
        if (scene.job(id).errand == Errand::batter) {
            work_at_wall(scene, id, defender);
        } else {
            scale_wall(scene, id, defender);
        }
    }
}

}  // namespace astragal::marnon

#include "rules/marnon/dropping.hpp"

#include "rules/marnon/ground.hpp"
#include "rules/marnon/hiding.hpp"
#include "rules/marnon/missiles.hpp"

namespace astragal::marnon {
namespace {

/// MA-40: at the foot of the wall that a unit holds.
bool is_beneath(const Siege& siege, UnitId above, UnitId target) {
    const Unit& unit = siege.unit(target);
    if (unit.on || siege.is_in_melee(target) || why_out_of_reach(siege, target)) return false;
    const Base base = footprint(siege, target);
    return is_within(distance_between(base, siege.work(*siege.unit(above).on).base), touching) ||
           (unit.against &&
            is_within(distance_between(base, base_of(siege, above)), siege.rules().walls.reach));
}

// MA-27, MA-36, MA-40
void drop_on(Scene& scene, UnitId id, UnitId target) {
    if (why_not_drop(scene, id, target) || !is_ready_to_drop(scene, id) ||
        !is_beneath(scene, id, target))
        return;
    spend_drop(scene, id);
    const Unit& below = scene.unit(target);
    if (below.kit[Kit::cat] > 0 && below.against && scene.job(target).errand == Errand::batter) {
        scene.log.note({ma(36)}, "What {} drops is turned by the cat of {}.", scene.name(id),
                       scene.name(target));
        return;
    }
    let_fall(scene, {impact_on(scene, id, target).figures, true}, id, target, {ma(40)});
}

/// MA-23, MA-27: it has no order to do something else with its hands.
bool drops_unbidden(Scene& scene, UnitId id) {
    const Errand errand = scene.job(id).errand;
    return errand != Errand::shoot && errand != Errand::drop &&
           !scene.unit(id).deeds.has(Deed::worked);
}

}  // namespace

Objection why_not_drop(const Siege& siege, UnitId id, UnitId target) {
    if (!siege.is_garrison(id) || !siege.unit(id).on)
        return Refusal{"only the garrison drops things, and only from its walls", ma(27)};
    if (!siege.is_unit(target) || siege.is_garrison(target) || !siege.unit(target).is_present())
        return Refusal{"{other} is not an enemy unit on the table", ma(37), target};
    if (siege.unit(target).on) return Refusal{"{other} is on the walls", ma(27), target};
    if (siege.machine_with(target) == Machine::siege_tower)
        return Refusal{"the siege tower of {other} is higher than the wall", ma(39), target};
    return std::nullopt;
}

bool is_ready_to_drop(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    return !unit.deeds.has(Deed::shot) && unit.drop_turn <= siege.calendar().turn;
}

void spend_drop(Scene& scene, UnitId id) {
    Unit& unit = scene.unit(id);
    unit.deeds.add(Deed::dropped);
    unit.drop_turn = scene.calendar().turn + scene.rules().weapons.catapult.reload;
}

void drop_all(Scene& scene) {
    for (const UnitId id : scene.present(scene.setup().garrison)) {
        const Job job = scene.job(id);
        if (job.errand == Errand::drop && scene.unit(id).deeds.empty() && !scene.is_in_melee(id))
            drop_on(scene, id, job.target);
    }
    for (const UnitId target : scene.present(scene.setup().besiegers())) {
        const auto work = scene.unit(target).against;
        const auto holder = work ? defender_above(scene, target, *work) : std::nullopt;
        if (holder && drops_unbidden(scene, *holder)) drop_on(scene, *holder, target);
    }
}

}  // namespace astragal::marnon

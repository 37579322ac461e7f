#include "rules/marnon/breaches.hpp"

#include "rules/marnon/engines.hpp"
#include "rules/marnon/ground.hpp"

namespace astragal::marnon {

std::optional<Breacher> breacher_of(const Siege& siege, UnitId id) {
    const auto machine = siege.machine_with(id);
    if (machine == Machine::ram) return Breacher::ram;
    if (machine == Machine::catapult) return Breacher::catapult;
    if (machine == Machine::cannon) return Breacher::cannon;
    if (siege.unit(id).kit[Kit::siege_axe] > 0) return Breacher::siege_axe;
    return std::nullopt;
}

Objection why_not_batter(const Siege& siege, UnitId id, UnitId work, int spot) {
    const auto breacher = breacher_of(siege, id);
    if (siege.is_garrison(id))
        return Refusal{"the garrison does not batter its own castle", ma(40)};
    if (!breacher) return Refusal{"{unit} has no ram, catapult, cannon or axes", ma(40)};
    if (!siege.is_work(work) || !siege.work(work).is_high())
        return Refusal{"{other} is not a wall, tower or gate", ma(40), work};
    if (spot >= siege.spots_of(work)) return Refusal{"{other} has no such spot", ma(40), work};
    if (siege.is_open(work, spot)) return Refusal{"{other} is breached there", ma(40), work};
    if (breacher == Breacher::siege_axe) {
        if (siege.work(work).material() == Material::wood) return std::nullopt;
        return Refusal{"axes cut only wood, and {other} is of stone", ma(36), work};
    }
    if (can_work_engine(siege, id)) return std::nullopt;
    return Refusal{"{unit} has too few men on foot to work {other}",
                   ma(breacher == Breacher::ram ? 9 : 39), *siege.unit(id).engine};
}

int weapons_at_wall(const Siege& siege, UnitId id) {
    const Unit& unit = siege.unit(id);
    return breacher_of(siege, id) == Breacher::siege_axe
               ? std::min(unit.kit[Kit::siege_axe], unit.figures)
               : 1;
}

bool batter(Scene& scene, UnitId id, int weapons) {
    const Job job = scene.job(id);
    const Breacher breacher = *breacher_of(scene, id);
    scene.unit(id).deeds.add(Deed::battered);
    if (breacher == Breacher::catapult &&
        !lands({}, {scene.name(id), scene.name(job.target)}, scene.rules(), scene.dice, scene.log))
        return false;
    Hit hit = hit_of(breacher, scene.work(job.target).material(), scene.rules());
    hit.depth = hit.depth * weapons;
    if (!scene.damage(job.target, job.number, hit, {scene.name(id)})) return false;
    scene.finish(id);
    return true;
}

void clear_fallen_spot(Scene& scene, UnitId work, int spot, bool is_sudden) {
    const Base& gap = scene.spot(work, spot);
    for (std::size_t index = 0; index < scene.open().engines.size(); ++index) {
        const UnitId id = scene.engine_id(index);
        if (!scene.is_engine(id) || scene.engine(id).on != work ||
            !overlap(base_of(scene, id), gap))
            continue;
        scene.log.note({ma(40)}, "{} falls with the wall.", scene.name(id));
        scene.wreck(id);
    }
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            if (scene.unit(id).on != work) continue;
            const auto has_fallen = [&](Vec place) { return distance_to(gap, place) == 0_in; };
            const auto fallen =
                static_cast<int>(std::ranges::count_if(places_of_figures(scene, id), has_fallen));
            if (is_sudden && fallen > 0) {
                scene.log.note({ma(40)}, "{} of {} fall with the wall.", fallen, scene.name(id));
                scene.suffer(id, fallen, Cause::mishap);
            }
        }
    }
}

void move_off_gaps(Scene& scene, UnitId work) {
    for (const Side side : both_sides) {
        for (const UnitId id : scene.present(side)) {
            if (scene.unit(id).on != work) continue;
            const auto place = place_on(scene, id, work, scene.stance(id).at.vec(), true);
            if (!place) leave_engine(scene, id);
            const Stance stance = place ? *place : stance_below(scene, id);
            if (!place) scene.unit(id).on.reset();
            scene.put(id, stance);
        }
    }
}

}  // namespace astragal::marnon

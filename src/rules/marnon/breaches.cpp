#include "rules/marnon/breaches.hpp"

#include "base/text.hpp"
#include "rules/marnon/engines.hpp"
#include "rules/marnon/ground.hpp"

namespace astragal::marnon {
namespace {

void drop_engines(Scene& scene, Fallen fallen) {
    for (std::size_t index = 0; index < scene.open().engines.size(); ++index) {
        const UnitId id = scene.engine_id(index);
        if (!scene.is_engine(id) || scene.engine(id).on != fallen.work ||
            !overlap(base_of(scene, id), scene.spot(fallen.work, fallen.spot)))
            continue;
        scene.log.note({ma(40)}, "{} falls with the wall.", scene.name(id));
        scene.wreck(id);
    }
}

/// All at once, because a unit closes its ranks after each loss.
void drop_men(Scene& scene, UnitId id, std::span<const Fallen> fallen) {
    const auto has_fallen = [&](Vec place) {
        return std::ranges::any_of(fallen, [&](const Fallen& each) {
            return distance_to(scene.spot(each.work, each.spot), place) == 0_in;
        });
    };
    const auto men = std::ranges::count_if(places_of_figures(scene, id), has_fallen);
    if (men == 0) return;
    scene.log.note({ma(40)}, "The falling wall kills {} of {}.", Count{men, "man", "men"},
                   scene.name(id));
    scene.suffer(id, static_cast<int>(men), Cause::mishap);
}

void move_off_gaps(Scene& scene, UnitId id, UnitId work) {
    const auto place = place_on(scene, id, work, scene.stance(id).at.vec(), true);
    if (!place) leave_engine(scene, id);
    const Stance stance = place ? *place : stance_below(scene, id);
    if (!place) scene.unit(id).on.reset();
    scene.put(id, stance);
}

}  // namespace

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

void clear_fallen(Scene& scene, std::span<const Fallen> fallen, bool is_sudden) {
    if (fallen.empty()) return;
    const auto for_each_above = [&](auto act) {
        for (const Side side : both_sides) {
            for (const UnitId id : scene.present(side)) {
                const auto on = scene.unit(id).on;
                if (on && std::ranges::count(fallen, *on, &Fallen::work) > 0) act(id, *on);
            }
        }
    };
    if (is_sudden) for_each_above([&](UnitId id, UnitId) { drop_men(scene, id, fallen); });
    for (const Fallen& each : fallen) drop_engines(scene, each);
    for_each_above([&](UnitId id, UnitId work) { move_off_gaps(scene, id, work); });
}

void clear_fallen(Scene& scene, Fallen fallen) {
    clear_fallen(scene, std::span(&fallen, 1), false);
}

}  // namespace astragal::marnon

#include "rules/classical_hack/nerve.hpp"

namespace astragal::classical_hack {
namespace {

void rout(const Scene& scene, UnitId id) {
    const Muster& muster = scene.muster(id);
    const std::vector<UnitId> enemies = enemies_in(scene.roster.contacts, id);
    if (muster.is_vessel() && !enemies.empty()) {
        scene.log.note({ch(15), ch(32)}, "The crew of {} jumps into the water, and {} takes it.",
                       scene.name(id), scene.name(enemies.front()));
        scene.remove(id, Status::captured);
    } else if (scene.is_afloat(id)) {
        scene.log.note({ch(15)}, "The men of {} jump into the water.", scene.name(id));
        scene.remove(id, Status::drowned);
    } else if (muster.is_engine()) {
        scene.log.note({ch(15), ch(43)}, "The crew of {} abandons it.", scene.name(id));
        scene.remove(id, Status::scattered);
    } else {
        scene.log.note({ch(15)}, "{} routs.", scene.name(id));
        scene.disengage(id);
        Unit& unit = scene.amend(id);
        unit.status = Status::routing;
        unit.ladders = unit.barricaded = false;
        unit.fascines = 0;
        unit.deeds.remove(Deed::declared);
        unit.foe = enemies.empty() ? std::nullopt : std::optional(enemies.front());
    }
}

Upshot retire(const Scene& scene, UnitId id) {
    scene.amend(id).deeds.remove(Deed::declared);
    const bool is_carried = scene.unit(id).on && !scene.muster(scene.footing(id)).is_masonry();
    if (scene.muster(id).is_engine() || is_carried) return Upshot::stays;  // CH-43
    scene.log.note({ch(15)}, "{} must retire a full move.", scene.name(id));
    scene.disengage(id);
    for (const UnitId rider : scene.riders(id)) scene.disengage(rider);
    return Upshot::retires;
}

Upshot fail(const Scene& scene, UnitId id, Test test) {
    switch (test) {
        case Test::stop_rout:
            scene.log.note({ch(2), ch(43)}, "{} has had its one try, and scatters.",
                           scene.name(id));
            scene.remove(id, Status::scattered);
            return Upshot::stays;
        case Test::under_fire: scene.disorder(id, "by the shooting"); [[fallthrough]];
        case Test::half_strength: return retire(scene, id);
        case Test::friend_routed:
            if (scene.unit(id).disordered) break;
            scene.amend(id).disordered = true;
            scene.log.note({ch(16)}, "{} is disordered by the rout.", scene.name(id));
            return Upshot::stays;
        case Test::lost_melee: break;
    }
    rout(scene, id);
    return Upshot::routs;
}

}  // namespace

Spirit spirit_of(const Forces& forces, UnitId id, Surroundings around) {
    const Muster& muster = forces.muster(id);
    const Unit& unit = forces.unit(id);
    int lost = muster.figures - unit.figures + unit.wiped_out;
    if (muster.is_vessel()) {
        for (const UnitId rider : forces.riders(id))
            lost += forces.muster(rider).figures - forces.unit(rider).figures;
    }
    const bool alexander = forces.has_alexander(id);
    return {.army = forces.setup.nations[muster.side],
            .engine = muster.is_engine() ? std::optional(muster.weight) : std::nullopt,
            .lost = std::min(lost, most_figures),
            .around = around,
            .commander = !alexander && !forces.commanders(id).empty(),
            .alexander = alexander,
            .winning = unit.deeds.has(Deed::won),
            .losing = unit.deeds.has(Deed::lost),
            .disordered = unit.disordered,
            .routed = unit.status == Status::routing};
}

Upshot take_test(const Scene& scene, UnitId id, Surroundings around) {
    constexpr std::array causes{" to stop its rout", " for losing", " under fire",
                                " at half strength", " for its friends' rout"};
    const Test test = *std::exchange(scene.amend(id).test, std::nullopt);
    if (test == Test::friend_routed) {
        scene.amend(id).deeds.add(Deed::saw_rout);
        scene.log.note({ch(16)}, "Friends rout close to {}.", scene.name(id));
    }
    const bool passed =
        passes_test(spirit_of(scene, id, around), scene.name(id), causes.at(index_of(test)),
                    scene.rules(), scene.dice, scene.log);
    if (test == Test::lost_melee) scene.disorder(id, "by its defeat");
    if (!passed) return fail(scene, id, test);
    if (test == Test::stop_rout) {
        scene.amend(id).status = Status::steady;
        scene.log.note({ch(2), ch(15)}, "{} stops running.", scene.name(id));
    }
    return Upshot::stays;
}

}  // namespace astragal::classical_hack

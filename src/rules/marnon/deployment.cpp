#include "rules/marnon/deployment.hpp"

#include "rules/marnon/engines.hpp"
#include "rules/marnon/ground.hpp"
#include "rules/marnon/hiding.hpp"
#include "rules/marnon/objections.hpp"

namespace astragal::marnon {
namespace {

Objection why_not_hoist(const Siege& siege, Machine machine, UnitId work) {
    if (weapon_of(machine) && siege.work(work).is_tower()) return std::nullopt;
    return Refusal{"of engines, only artillery goes on the walls, and only on a tower", ma(39)};
}

}  // namespace

Objection why_not_deploy(const Siege& siege, UnitId id, Stance stance) {
    const Base base = footprint(siege, id, stance);
    if (!siege.setup().zones[siege.side_of(id)]->contains(base))
        return Refusal{"{unit} would be outside its zone", ma(37)};
    if (!Room(siege, id).is_free(base)) return Refusal{"there is no room there for {unit}", ma(38)};
    return std::nullopt;
}

void deploy_at(Scene& scene, UnitId id, Stance stance) {
    Unit& unit = scene.unit(id);
    unit.on.reset();
    if (unit.engine) scene.engine(*unit.engine).on.reset();
    scene.put(id, stance);
    unit.is_hidden = hides_unbidden(scene, id);
    scene.log.note({ma(37)}, "{} deploys at {}, {}, facing {}.", scene.name(id), stance.at.x,
                   stance.at.y, stance.facing.compass_point());
}

Objection why_not_post(const Siege& siege, UnitId id, const Job& job) {
    if (const Objection objection = why_not(siege, id, job)) return objection;
    if (job.errand == Errand::man) {
        if (!siege.is_garrison(id)) return Refusal{"{unit} would be outside its zone", ma(37)};
        const auto machine = siege.machine_with(id);
        return machine ? why_not_hoist(siege, *machine, job.target) : std::nullopt;
    }
    const Engine& engine = siege.engine(job.target);
    if (engine.side != siege.side_of(id))
        return Refusal{"{other} is not yours", ma(37), job.target};
    const auto on = siege.unit(id).on;
    return on ? why_not_hoist(siege, engine.machine, *on) : std::nullopt;
}

void post(Scene& scene, UnitId id, const Job& job) {
    if (job.errand == Errand::crew) {
        take_up(scene, id, job.target, true);
        return;
    }
    Unit& unit = scene.unit(id);
    scene.put(id, *place_on(scene, id, job.target, scene.work(job.target).base.centre, false));
    unit.on = job.target;
    unit.is_hidden = false;
    if (unit.engine) scene.engine(*unit.engine).on = job.target;
    scene.log.note({ma(37)}, "{} deploys on {}.", scene.name(id), scene.name(job.target));
}

}  // namespace astragal::marnon

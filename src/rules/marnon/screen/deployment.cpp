#include "rules/marnon/screen/deployment.hpp"

#include "rules/marnon/actions/walls.hpp"
#include "rules/marnon/model/jobs.hpp"
#include "rules/marnon/screen/engines.hpp"
#include "rules/marnon/screen/ground.hpp"

namespace astragal::marnon {

Objection why_not_deploy(const Siege& siege, UnitId id, Stance stance) {
    const Base base = footprint(siege, id, stance);
    if (!siege.setup().zones[siege.side_of(id)]->contains(base))
        return Refusal{"{unit} would be outside its zone", ma(37)};
    if (!Room(siege, id).is_free(base)) return Refusal{"there is no room there for {unit}", ma(38)};
    return std::nullopt;
}

void deploy_at(Scene& scene, UnitId id, Stance stance) {
    if (scene.unit(id).on) scene.perform(action::ComeDown{id});
    put(scene, id, stance);
    scene.unit(id).is_hidden = hides_unbidden(scene, id);
    scene.log.note({ma(37)}, "{} deploys at {}, {}, facing {}.", scene.name(id), stance.at.x,
                   stance.at.y, stance.facing.compass_point());
}

void post(Scene& scene, UnitId id, const Job& job) {
    if (job.errand == Errand::crew) {
        take_up(scene, {id, job.target});
        return;
    }
    put(scene, id, *place_on(scene, id, job.target, scene.work(job.target).base.centre, false));
    scene.perform(action::Man{id, job.target});
    scene.unit(id).is_hidden = false;
    scene.log.note({ma(37)}, "{} deploys on {}.", scene.name(id), scene.name(job.target));
}

}  // namespace astragal::marnon

#include "rules/marnon/actions/orders.hpp"

#include "rules/marnon/model/jobs.hpp"

namespace astragal::marnon {

void give_order(Scene& scene, UnitId id, const Job& job) {
    if (job.errand != Errand::hide) leave_mine(scene, id);
    scene.job(id) = job;
}

void announce_order(Scene& scene, UnitId id) {
    if (scene.log.is_heard())
        scene.log.note({ma(37)}, "{} is to {}.", scene.name(id), job_text(scene, scene.job(id)));
}

void end_order(Scene& scene, UnitId id, const Refusal& why) {
    if (scene.log.is_heard()) {
        scene.log.note({ma(37)}, "The order for {} to {} is at an end: {}.", scene.name(id),
                       job_text(scene, scene.job(id)), scene.explain(id, why));
    }
    scene.finish(id);
}

void leave_mine(Scene& scene, UnitId id) {
    Secrets& secrets = scene.secrets(scene.side_of(id));
    for (Mine& mine : secrets.mines) {
        if (mine.miners != id) continue;
        secrets.stores[Gear::mining_tools] += std::exchange(mine.tools, 0);
        mine.miners.reset();
    }
}

}  // namespace astragal::marnon

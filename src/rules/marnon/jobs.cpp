#include "rules/marnon/jobs.hpp"

namespace astragal::marnon {

UnitId men_of(const Siege& siege, UnitId id) {
    return siege.is_engine(id) ? siege.crew_of(id).value_or(id) : id;
}

int best_spot(const Outlook& outlook, UnitId id, UnitId work) {
    int best = standing_spot_near(outlook, work, outlook.stance(id).at.vec()).value_or(0);
    // MA-10: only hits on one spot add up.
    for (const UnitId other : outlook.present(outlook.side())) {
        const Job& job = outlook.job(other);
        if (job.errand == Errand::batter && job.target == work &&
            !outlook.is_open(work, job.number) && is_artillery(breacher_of(outlook, id)))
            best = job.number;
    }
    for (int spot = 0; spot < outlook.spots_of(work); ++spot) {
        if (!outlook.is_open(work, spot) &&
            outlook.depth_at(work, spot) > outlook.depth_at(work, best))
            best = spot;
    }
    return best;
}

std::string job_text(const Siege& siege, const Job& job) {
    const std::string& verb = name_of(job.errand);
    switch (job.errand) {
        case Errand::move: return fmt::format("march to {}, {}", job.place.at.x, job.place.at.y);
        case Errand::burn:
            return fmt::format("throw oil at {}, {}", job.place.at.x, job.place.at.y);
        case Errand::build: return "build " + quantity_text(job.gear, job.number);
        case Errand::batter:
        case Errand::fill:
            return fmt::format("{} spot {} of {}", verb, job.number + 1, siege.name(job.target));
        case Errand::shoot: return "shoot at " + siege.name(job.target);
        case Errand::drop: return "drop on " + siege.name(job.target);
        case Errand::man:
        case Errand::attack:
        case Errand::storm:
        case Errand::crew: return verb + ' ' + siege.name(job.target);
        case Errand::douse: return "fight the fire";
        case Errand::listen: return "listen for digging";
        case Errand::escape: return "escape, and summon help";
        case Errand::hide: return "keep out of sight";
        case Errand::stand: break;
    }
    return "stand";
}

void give_up(Scene& scene, UnitId id, const Refusal& why) {
    if (scene.log.is_heard()) {
        scene.log
            .note({ma(37)}, "The order for {} to {} is at an end: {}.", scene.name(id),
                  job_text(scene, scene.job(id)),
                  why.explain(scene.name(id), scene.name(why.other)))
            .only_for(scene.side_of(id));
    }
    scene.finish(id);
}

}  // namespace astragal::marnon

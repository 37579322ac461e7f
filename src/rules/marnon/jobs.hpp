#pragma once

#include "rules/marnon/commands.hpp"
#include "rules/marnon/ground.hpp"
#include "rules/marnon/scene.hpp"

// Standing orders (MA-37).

namespace astragal::marnon {

/// An engine that has a crew stands for that crew.
UnitId men_of(const Siege& siege, UnitId id);

/// The most damaged spot of a work that still stands. Failing that it is, for artillery, one that
/// its side is to batter already, and otherwise the nearest.
int best_spot(const Outlook& outlook, UnitId id, UnitId work);

/// `id` is the unit that is to carry the order out.
template <StandingOrder Kind>
Job job_for(const Outlook& outlook, UnitId id, const Kind& order) {
    Job job{Kind::errand};
    if constexpr (requires { order.target; }) {
        const bool is_at_men = job.errand == Errand::attack || job.errand == Errand::shoot;
        job.target = is_at_men ? men_of(outlook, order.target) : order.target;
    }
    if constexpr (requires { order.spot; }) {
        if (outlook.is_work(job.target))
            job.number = order.spot ? *order.spot - 1 : best_spot(outlook, id, job.target);
    }
    if constexpr (requires { order.to; }) job.place.at = order.to;
    if constexpr (requires { order.facing; })
        job.place.facing = order.facing.value_or(outlook.stance(id).facing);
    if constexpr (requires { order.item; }) {
        job.gear = order.item;
        job.number = order.count ? order.count->value : 1;
    }
    return job;
}

/// "batter spot 3 of W2 (East wall)"
std::string job_text(const Siege& siege, const Job& job);

/// Ends a unit's order, and tells its side why.
void give_up(Scene& scene, UnitId id, const Refusal& why);

}  // namespace astragal::marnon

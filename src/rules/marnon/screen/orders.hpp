#pragma once

#include "rules/marnon/actions/batter.hpp"
#include "rules/marnon/actions/mines.hpp"
#include "rules/marnon/screen/battle.hpp"
#include "rules/marnon/screen/commands.hpp"

namespace astragal::marnon {

/// `id` is the unit that is to carry the order out.
template <StandingOrder Kind>
Job job_for(const Outlook& outlook, UnitId id, const Kind& order) {
    Job job{Kind::errand};
    if constexpr (requires { order.target; }) {
        const bool is_at_men = job.errand == Errand::attack || job.errand == Errand::shoot;
        job.target = is_at_men ? outlook.men_of(order.target) : order.target;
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

/// The tunnel that an order asks for.
action::Dig plot_of(const Siege& siege, UnitId id, const Dig& order);

/// For an order to a unit that is in season. It depends on no enemy secret.
Objection why_not_order(const Outlook& outlook, const Order& order);

/// Refuses an illegal order.
void require_legal(const Outlook& outlook, const Order& order);

/// Refuses an illegal order before it changes anything.
void obey(Battle& battle, Side side, const Order& order, Dice& dice, Log& log);

Secrecy secrecy_of(Phase phase, Side side, const Order& order);

/// For the side that is acting.
Prompt prompt_for(const Outlook& outlook);

/// An order or two of each kind, for each unit that has had none this turn.
std::vector<Order> choices_for(const Outlook& outlook);

/// The rolls and the sums that an order leads to. Refuses an illegal one.
std::vector<Forecast> rolls_after(const Outlook& outlook, const Order& order);

}  // namespace astragal::marnon

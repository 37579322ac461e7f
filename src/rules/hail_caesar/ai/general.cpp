#include "rules/hail_caesar/ai/general.hpp"

#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/orders.hpp"

namespace astragal::hail_caesar {
namespace {

/// His leadership for an order to those units, less what their distance costs him.
int leadership_over(const Battle& battle, const UnitList& units, Rank rank) {
    const Forces forces = battle.forces();
    const CommandData& rules = battle.rules().command;
    Inches furthest_unit{};
    for (const UnitId id : units) {
        if (battle.profile(id).has(Special::marauders)) continue;  // HC-67
        furthest_unit =
            std::max(furthest_unit, distance_from(battle, forces.officer(id, rank), id));
    }
    const int steps = std::max(furthest_unit - tolerance, 0_in).ticks / rules.distance_step.ticks;
    return forces.commander_of(units.front(), rank).leadership + steps * rules.each_step;
}

}  // namespace

Order from_the_better_leader(const Battle& battle, Order order) {
    if (!battle.roster().generals[battle.clock().acting]) return order;
    const UnitList units = units_in(order);
    const GeneralOrders call{units.front()};
    // A rally would be his last order, and would take him away from the rest.
    if (is_one_of<Rally>(order) || why_not(battle, call)) return order;
    const bool is_better = leadership_over(battle, units, Rank::general) >
                           leadership_over(battle, units, Rank::commander);
    return is_better ? Order(call) : order;
}

std::optional<Order> generals_move(const Battle& battle, Side side) {
    const std::optional<General>& general = battle.roster().generals[side];
    if (!general) return std::nullopt;
    UnitList present = battle.setup().armies[side];
    std::erase_if(present, [&](UnitId id) { return !battle.is_present(id); });
    const auto busy = std::ranges::count_if(present, [&](UnitId id) {
        return battle.why_not_free(id) || battle.forces().is_supporting(id);
    });
    const auto spread_about = [&](UnitId id) {
        double sum = 0;
        for (const UnitId other : present)
            sum += norm(battle.base(other).centre - battle.base(id).centre);
        return sum / static_cast<double>(present.size());
    };
    BestOrder<Order> best;
    for (const UnitId id : present) {
        const GeneralJoins join{id, usual_join(battle, id).attacks};
        if (2 * busy > std::ssize(present) && !battle.is_shaken(id) && !why_not(battle, join))
            best.offer(1000 - battle.unit(id).casualties, join);
        if (why_not(battle, GeneralRides{id})) continue;
        // He does not ride for a gain of an inch or so.
        if (const double gain = spread_about(general->commander_with) - spread_about(id); gain > 1)
            best.offer(gain, GeneralRides{id});
    }
    return best.order();
}

}  // namespace astragal::hail_caesar

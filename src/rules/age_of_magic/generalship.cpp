#include "rules/age_of_magic/generalship.hpp"

#include "rules/age_of_magic/choices.hpp"
#include "rules/age_of_magic/drill.hpp"
#include "rules/age_of_magic/orders.hpp"
#include "rules/age_of_magic/turn.hpp"

namespace astragal::age_of_magic {

std::vector<Order> orders_to_weigh(const Battle& battle, Side side, const Plans& own) {
    std::vector<Order> orders;
    if (!battle.record.rolls.empty()) {
        orders = choices_for(battle, side, own);
        std::erase_if(orders, [](const Order& order) { return !is_one_of<Risk>(order); });
        return orders;
    }
    // Those in a melee come last and together, since the drill leaves them without orders.
    for (const UnitId id : battle.present(side)) {
        std::vector<Order> open = orders_of(battle, id, own);
        const bool can_wait = battle.record.phase == Phase::orders && battle.is_engaged(id);
        if (!open.empty() && !can_wait) return open;
        std::ranges::move(open, std::back_inserter(orders));
    }
    return orders;
}

Plans guess_plans(const Battle& battle, Side side, RandomStream& random) {
    Plans plans;
    plans.resize(battle.record.units.size());
    const auto write = [&]<class Kind>(const Kind& order) {
        if constexpr (Written<Kind>) plans[order.unit] = plan_for(order, side);
        return Written<Kind>;
    };
    bool is_writing = battle.record.phase == Phase::orders && battle.record.is_ready[side];
    while (is_writing) is_writing = std::visit(write, drill_order(battle, side, plans, random));
    return plans;
}

// AM-21
PerSide<double> peril_in(const Battle& battle) {
    PerSide<double> peril{};
    for (const Side side : both_sides)
        peril[side] = static_cast<double>(battle.losses_of(side)) / battle.breaking_point(side);
    return peril;
}

}  // namespace astragal::age_of_magic

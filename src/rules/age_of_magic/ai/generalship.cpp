#include "rules/age_of_magic/ai/player.hpp"
#include "rules/age_of_magic/screen/choices.hpp"

namespace astragal::age_of_magic {
namespace {

/// Units have few enough orders for each to be tried, so this is all of the next unit's.
std::vector<Order> orders_to_weigh(const Outlook& outlook) {
    const auto& [battle, side, own] = outlook;
    std::vector<Order> orders;
    if (!battle.record.rolls.empty()) {
        orders = choices_for(outlook);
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

}  // namespace

Portfolio portfolio_of(const Outlook& outlook) {
    return {.answers = commands_of<Instruction>(orders_to_weigh(outlook)),
            .horizon = 4,
            .effort = outlook.battle.record.rolls.empty() ? 0.5 : 0.1};
}

Plans guess_plans(const Battle& battle, Side side, RandomStream& random) {
    Plans plans = WholeBattle::no_plans(battle);
    const auto write = [&]<class Kind>(const Kind& order) {
        if constexpr (Written<Kind>) plans[order.unit] = plan_for(order, side);
        return Written<Kind>;
    };
    bool is_writing = battle.record.phase == Phase::orders && battle.record.is_ready[side];
    while (is_writing) is_writing = std::visit(write, drill_order({battle, side, plans}, random));
    return plans;
}

// AM-21
PerSide<double> peril_in(const WholeBattle& whole) {
    const Battle& battle = whole.battle;
    PerSide<double> peril{};
    for (const Side side : both_sides)
        peril[side] = static_cast<double>(battle.losses_of(side)) / battle.breaking_point(side);
    return peril;
}

}  // namespace astragal::age_of_magic

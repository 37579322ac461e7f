#pragma once

#include <algorithm>
#include <vector>

#include "rules/classical_hack/screen/orders.hpp"

namespace astragal::classical_hack {

template <class Kind>
std::optional<Order> if_legal(const Battle& battle, const Kind& order) {
    return is_legal(battle, order) ? std::optional<Order>(order) : std::nullopt;
}

/// Nothing if there is no goal, or it is near enough.
inline std::optional<Order> close_on(const Battle& battle, UnitId id, std::optional<UnitId> goal,
                                     Inches near_enough) {
    if (!goal || battle.are_within(id, *goal, near_enough)) return std::nullopt;
    return if_legal(battle, Approach{id, *goal});
}

/// Orders that a drill would like. Sight and ways are slow to check, so only the best are.
class Shortlist {
public:
    /// One that is worth nothing is left out.
    void offer(double worth, const Order& order) {
        if (worth > 0) orders_.emplace_back(worth, order);
    }

    std::optional<Order> best_legal(const Battle& battle) {
        std::ranges::stable_sort(orders_, std::greater{}, &std::pair<double, Order>::first);
        const auto check = [&](const auto& kind) -> std::optional<Order> {
            if constexpr (requires { kind.unit; }) return if_legal(battle, kind);
            return kind;
        };
        for (const auto& [worth, order] : orders_) {
            if (auto legal = std::visit(check, order)) return legal;
        }
        return std::nullopt;
    }

private:
    std::vector<std::pair<double, Order>> orders_;
};

}  // namespace astragal::classical_hack

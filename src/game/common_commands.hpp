#pragma once

#include "game/command_text.hpp"

// Commands that mean the same under any rules.

namespace astragal {

struct Done {
    static constexpr auto verb = "done";
    static constexpr auto help = "give no more orders for now";
};
BOOST_DESCRIBE_STRUCT(Done, (), ())

struct Concede {
    static constexpr auto verb = "concede";
    static constexpr auto help = "give up the battle";
};
BOOST_DESCRIBE_STRUCT(Concede, (), ())

template <class... Kinds, class Order>
bool is_one_of(const Order& order) {
    return (std::holds_alternative<Kinds>(order) || ...);
}

/// Adds a unit's legal order to a prompt's options, as one more target if it differs only in that.
template <class Order>
void add_option(std::vector<Option>& options, UnitId unit, const Order& order,
                std::optional<Inches> reach) {
    const auto add = [&]<class Kind>(const Kind& kind) {
        if (options.empty() || options.back().unit != unit || options.back().verb != Kind::verb) {
            options.push_back({unit, Kind::verb, reach});
        }
        if constexpr (requires { kind.target; }) {
            if (const std::optional<UnitId> target = kind.target)
                options.back().targets.push_back(*target);
        }
    };
    std::visit(add, order);
}

/// Keeps the best order that a drill offers it.
template <class Order>
class BestOrder {
public:
    void offer(double score, const Order& order) {
        if (order_ && score <= score_) return;
        score_ = score;
        order_ = order;
    }
    [[nodiscard]] const std::optional<Order>& order() const { return order_; }

private:
    double score_ = 0;
    std::optional<Order> order_;
};

}  // namespace astragal

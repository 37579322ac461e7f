#pragma once

#include <any>
#include <utility>

namespace astragal {

/// Holds one of a rule set's own command types. Only that rule set looks inside.
class Command {
public:
    template <class Order>
    static Command of(Order order) {
        Command command;
        command.order_ = std::move(order);
        return command;
    }

    template <class Order>
    [[nodiscard]] const Order& as() const {
        return std::any_cast<const Order&>(order_);
    }

private:
    std::any order_;
};

}  // namespace astragal

#pragma once

#include "game/log.hpp"
#include "rules/classical_hack/rule_data.hpp"

namespace astragal::classical_hack {

/// A factor, and the figures that it is multiplied by.
struct Weighing {
    int basic = 0;
    Modifiers modifiers;
    int figures = 0;

    [[nodiscard]] int factor() const { return basic + modifiers.total(); }
    /// CH-4: a percentage, which may be over 100.
    [[nodiscard]] int chance() const { return std::max(factor(), 0) * figures; }
};

/// CH-4
inline int roll_casualties(std::string_view who, int chance, const RuleData& rules, Dice& dice) {
    const int roll = dice.total(1, {who, "casualties"}, 100);
    const auto is_made = [&](int divisor) { return roll * divisor <= chance; };
    return static_cast<int>(std::ranges::count_if(rules.divisors, is_made));
}

inline Count casualties_of(int count) {
    return {count, "casualty", "casualties"};
}

}  // namespace astragal::classical_hack

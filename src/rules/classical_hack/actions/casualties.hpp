#pragma once

#include <limits>

#include "game/log.hpp"
#include "rules/classical_hack/model/rule_data.hpp"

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

/// What a d100 came to, and what it was rolled against.
struct Casualties {
    int number = 0;
    int factor = 0;
    int chance = 0;
};

/// CH-4
inline Casualties roll_casualties(std::string_view who, const Weighing& weighing,
                                  const RuleData& rules, Dice& dice) {
    const int chance = weighing.chance();
    const int roll = dice.total(1, {who, "casualties"}, 100);
    const auto is_made = [&](int divisor) { return roll * divisor <= chance; };
    return {static_cast<int>(std::ranges::count_if(rules.divisors, is_made)), weighing.factor(),
            chance};
}

/// More than any roll can take.
inline constexpr int unlimited = std::numeric_limits<int>::max();

/// What the log says of a roll's casualties, when no more than `most` can fall.
struct Toll {
    Count rolled;
    int most = unlimited;

    [[nodiscard]] std::string text() const {
        if (rolled.number <= most) return rolled.text();
        if (most == 0) return "a hit that takes nobody";
        return Count{most, rolled.one, rolled.many}.text() + ", which is all that it can take";
    }
};

}  // namespace astragal::classical_hack

template <>
struct fmt::formatter<astragal::classical_hack::Toll>
    : astragal::TextFormatter<astragal::classical_hack::Toll> {};

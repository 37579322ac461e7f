#pragma once

#include <limits>

#include "game/log.hpp"
#include "rules/classical_hack/actions/bearer.hpp"

namespace astragal::classical_hack {

/// A factor, and the figures that it is multiplied by.
struct Weighing {
    int basic;
    int figures;
    Modifiers modifiers;
    Modifiers recount;  ///< What special rules have added to the figures.
    Modifiers rerolls;

    Weighing(int basic_factor, int counted) : basic(basic_factor), figures(counted) {}

    /// CH-49
    void add_special_rules(const Encounter& encounter, const Specials& specials);

    [[nodiscard]] int factor() const { return basic + modifiers.total(); }
    /// CH-4: a percentage, which may be over 100.
    [[nodiscard]] int chance() const { return std::max(factor(), 0) * figures; }
    /// The casualties that it causes on average.
    [[nodiscard]] double mean(const RuleData& rules) const;
};

/// What a d100 came to, and what it was rolled against.
struct Casualties {
    int number = 0;
    int factor = 0;
    int chance = 0;
};

/// CH-4
Casualties roll_casualties(std::string_view who, const Weighing& weighing, const RuleData& rules,
                           Dice& dice, Log& log);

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

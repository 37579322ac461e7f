#pragma once

#include "rules/hail_caesar/model/forces.hpp"

// Falling into disorder on the move, and shedding it.

namespace astragal::hail_caesar {

/// HC-29
struct PassingRoll {
    std::string_view name = "The unit";

    [[nodiscard]] static Heading heading() {
        return {"pass-through", "Whether passing through friends disorders a unit."};
    }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"disordered", ValueKind::flag}};
    }
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// HC-41
struct RecoveryRoll {
    std::string_view name = "The unit";

    [[nodiscard]] static Heading heading() {
        return {"recover", "Whether an elite unit sheds its disorder."};
    }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"recovered", ValueKind::flag}};
    }
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

namespace action {

/// HC-29: a formed unit has passed through formed friends, and they are not all drilled.
struct Pass {
    static constexpr auto verb = "pass";
    static constexpr auto title = "Pass through friends";

    UnitId unit{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    void resolve(const Scene& scene) const;
    [[nodiscard]] Pass for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::hail_caesar

#pragma once

#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack {

/// CH-25, CH-30, CH-31, CH-34: a d10 that the roller hopes is low.
struct Hazard {
    enum class Kind : std::uint8_t { short_ladders, shock, rocks, commanders_death };

    Kind kind{};
    std::string_view who{};

    [[nodiscard]] Heading heading() const;
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    /// True if it happens.
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// Rolls a hazard for a piece. A forecast offers its odds, and goes on as if the piece were spared.
bool befalls(const Scene& scene, Hazard::Kind kind, UnitId id);

/// CH-34
void risk_commander(const Scene& scene, UnitId commander);

/// True if a d10 shows `score` or more.
bool roll_mishap(int score, Label label, Dice& dice);

}  // namespace astragal::classical_hack

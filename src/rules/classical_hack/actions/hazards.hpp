#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack {

/// CH-25, CH-30, CH-31, CH-34: a d10 that the roller hopes is low.
struct Hazard {
    enum class Kind : std::uint8_t { short_ladders, shock, rocks, commanders_death };

    Kind kind{};
    std::string_view who{};
    SpecialSet specials{};
    UmpireModifier umpire{};

    [[nodiscard]] Heading heading() const;
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    /// True if it happens.
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// Rolls a hazard for a piece. A forecast offers its odds, and goes on as if the piece were spared.
bool befalls(const Scene& scene, Hazard::Kind kind, UnitId id, const UmpireModifier& umpire);

/// CH-34
void risk_commander(const Scene& scene, UnitId commander, const UmpireModifier& umpire);

/// What the umpire's modifier is added to, for a hazard or a tower's fall.
inline constexpr auto to_mishaps = "to the score on which it goes wrong, so that plus is safer";

/// A d10 that goes wrong on a score or more.
struct Mishap {
    Modifiers modifiers;  ///< They raise the score. This refers to the umpire's reason.
    int score = 0;
    bool happens = false;
};

Mishap roll_mishap(int score, On roll, const SpecialSet& held, const UmpireModifier& umpire,
                   Label label, const RuleData& rules, Dice& dice, Log& log);

}  // namespace astragal::classical_hack

#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/successors/model/forces.hpp"

namespace astragal::successors {

/// SU-2: who acts first this turn.
struct Initiative {
    PerSide<std::string_view> sides{{"Side A", "Side B"}};
    PerSide<UmpireModifier> umpire{};

    [[nodiscard]] static Heading heading() {
        return {"initiative", "Which side acts first this turn."};
    }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"first", ValueKind::choice, {"a", "b"}}};
    }
    void describe(FactList& facts, const RuleData& rules);
    Side resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// SU-1: closes the phase in progress and opens the next, which may be in a new turn or be the end.
/// `clock` is the scene's, and `umpire` is for the initiative.
void next_phase(const Scene& scene, Clock& clock, const PerSide<UmpireModifier>& umpire = {});

}  // namespace astragal::successors

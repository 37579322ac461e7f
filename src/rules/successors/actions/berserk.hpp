#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/successors/model/forces.hpp"

// SU-29: elephants that have broken charge where the die sends them.

namespace astragal::successors {

struct BerserkTurn {
    std::string_view name = "The elephant";
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() {
        return {"berserk", "The way that a berserk elephant charges, in degrees to its right."};
    }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"degrees"}};
    }
    void describe(FactList& facts, const RuleData& rules);
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

namespace action {

struct Berserk {
    static constexpr auto verb = "berserk";
    static constexpr auto title = "Berserk charge";

    UnitId unit{};
    BerserkTurn turn{};

    [[nodiscard]] bool applies(const Forces& forces) const { return forces.is_berserk(unit); }
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces) { turn.describe(facts, forces.rules()); }
    /// Gives the way that they must go, in degrees to their right.
    [[nodiscard]] int resolve(const Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::successors

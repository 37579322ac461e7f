#pragma once

#include "rules/hail_caesar/actions/command_rolls.hpp"

namespace astragal::hail_caesar::action {

/// HC-36: a unit runs from the charge of `target`.
struct Evade {
    static constexpr auto verb = "evade";
    static constexpr auto title = "Evade";

    UnitId unit{};
    UnitId target{};
    Inches distance{};
    /// Only for the odds: the moves that take it out of reach.
    std::optional<int> needs{};
    UmpireModifier umpire{};  ///< HC-54

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    /// Gives its moves.
    [[nodiscard]] int resolve(const Scene& scene) const;

    [[nodiscard]] EvasionRoll dice(const Forces& forces) const;
};

}  // namespace astragal::hail_caesar::action

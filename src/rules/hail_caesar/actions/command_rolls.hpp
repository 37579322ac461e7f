#pragma once

#include "rules/hail_caesar/model/forces.hpp"

// The dice of an order.

namespace astragal::hail_caesar {

struct Obedience {
    int moves = 0;  ///< By the dice alone.
    bool is_blunder = false;
    bool is_bare = false;       ///< The roll equals the leadership.
    bool was_rerolled = false;  ///< By the general.

    [[nodiscard]] bool is_plain_failure() const { return moves == 0 && !is_blunder; }
};

/// HC-32: the two dice that are rolled against a commander's leadership.
struct LeadershipTest {
    Commander commander{"The commander"};
    Inches distance{};
    // Of the unit that it is made for.
    SpecialSet held{};
    Circumstances now{};
    UmpireModifier umpire{};

    /// For a unit in a game. Its special rules are left out unless they can sway the dice.
    static LeadershipTest of(const Forces& forces, UnitId id, Rank rank, Inches distance,
                             Gait gait);

    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] Modifiers modifiers(const RuleData& rules) const;
    /// HC-53: those of its special rules that have a failure rolled again.
    [[nodiscard]] Modifiers rerolls(const RuleData& rules) const;
    /// With any re-roll, the unit's own before the general's.
    Obedience resolve(bool may_blunder, const RuleData& rules, Dice& dice, Log& log) const;
};

/// HC-29, HC-41, HC-71: the special rule that gives a unit one move though its order fails.
std::optional<RuleId> free_move_by(const SpecialSet& held, Gait gait);

/// HC-32: a commander's roll, as it bears on one of the units that he orders.
struct OrderRoll {
    LeadershipTest test{};
    std::string_view unit = "The unit";
    std::optional<RuleId> free_move{};    ///< The rule that gives it one, if any does.
    bool is_militia = false;              ///< HC-66
    std::optional<int> frenzied_moves{};  ///< HC-71: those that any pass gives it.
    std::optional<int> needs{};           ///< The moves that it takes to arrive.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    Obedience resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(const Obedience& result) const;

    /// Whether the order has passed, and this unit heeds it.
    [[nodiscard]] bool obeys(const Obedience& result) const {
        return result.moves > 0 && !(is_militia && result.is_bare);
    }
    /// With any free move.
    [[nodiscard]] int moves_after(const Obedience& result) const;
    /// Tells why those are not the moves that the dice gave.
    void note_own_moves(const Obedience& result, Log& log) const;
};

/// HC-36: how many moves an evader makes.
struct EvasionRoll {
    LeadershipTest test{};
    std::string_view unit = "The unit";
    std::optional<int> needs{};  ///< The moves that take it out of the charger's reach.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(int moves) const;
};

struct Mishap {
    Blunder blunder;
    int moves;
};

/// HC-33
struct BlunderRoll {
    std::string_view commander = "The commander";
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() {
        return {"blunder", "What a double 6 makes of an order."};
    }
    void describe(FactList& facts, const RuleData& /*rules*/) {
        umpire.describe(facts, "to the die");
    }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"blunder", ValueKind::choice, names_of<Blunder>()}, {"moves"}};
    }
    Mishap resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(const Mishap& mishap) {
        return {static_cast<int>(mishap.blunder), mishap.moves};
    }
};

}  // namespace astragal::hail_caesar

#pragma once

#include "rules/hail_caesar/model/forces.hpp"

// The dice of an order.

namespace astragal::hail_caesar {

struct Obedience {
    int moves = 0;  ///< By the dice alone.
    bool is_blunder = false;
    bool was_rerolled = false;

    [[nodiscard]] bool is_plain_failure() const { return moves == 0 && !is_blunder; }
};

/// HC-32: a commander's roll, as it bears on one of the units that he orders.
struct OrderRoll {
    Commander commander{"The commander"};
    Inches distance{};
    std::string_view unit = "The unit";
    std::optional<RuleId> free_move{};  ///< The rule that gives it one, if any does.
    std::optional<int> needs{};         ///< The moves that it takes to arrive.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    Obedience resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(const Obedience& result) const;

    /// With any free move.
    [[nodiscard]] int moves_after(const Obedience& result) const {
        return result.is_plain_failure() && free_move ? 1 : result.moves;
    }
    void note_free_move(const Obedience& result, Log& log) const;
};

struct Mishap {
    Blunder blunder;
    int moves;
};

/// HC-33
struct BlunderRoll {
    std::string_view commander = "The commander";

    [[nodiscard]] static Heading heading() {
        return {"blunder", "What a double 6 makes of an order."};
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

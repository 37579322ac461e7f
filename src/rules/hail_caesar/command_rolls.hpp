#pragma once

#include "game/log.hpp"
#include "rules/hail_caesar/rule_data.hpp"

namespace astragal::hail_caesar {

/// The most moves that an order can give.
inline constexpr int most_moves = 3;

struct Authority {
    std::string_view name;
    int leadership;
    Inches distance;
    bool may_reroll;
};

struct Obedience {
    int moves = 0;
    bool is_blunder = false;
    bool was_rerolled = false;
};

/// HC-32, HC-33
Obedience give_order(const Authority& commander, const RuleData& rules, Dice& dice, Log& log);

/// HC-29, HC-39, HC-40, HC-41: the rule that gives a unit one move though its order failed.
std::optional<RuleId> free_move(const Profile& unit, Formation formation, bool is_charge);

struct Mishap {
    Blunder blunder;
    int moves;
};

/// HC-33
Mishap roll_blunder(std::string_view name, const RuleData& rules, Dice& dice, Log& log);

/// HC-29: whether passing through friends disorders a unit.
bool is_disordered_by_passing(std::string_view name, const RuleData& rules, Dice& dice, Log& log);

/// HC-41: whether an elite unit sheds its disorder.
bool recovers_order(std::string_view name, const RuleData& rules, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar

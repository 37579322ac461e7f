#pragma once

#include "game/log.hpp"
#include "rules/classical_hack/rule_data.hpp"

// The rolls of a single die.

namespace astragal::classical_hack {

/// CH-19: the score that destroys a hard target after `previous` tries.
int score_needed(int previous, const RuleData& rules);

/// CH-19. `rule` is the one that allows the try.
bool destroys(std::string_view who, std::string_view target, int previous, RuleId rule,
              const RuleData& rules, Dice& dice, Log& log);
/// CH-23
bool topples(std::string_view tower, int previous, const RuleData& rules, Dice& dice, Log& log);
/// CH-25
bool are_ladders_short(std::string_view who, const RuleData& rules, Dice& dice, Log& log);
/// CH-30
bool is_wrecked_by_contact(std::string_view warship, const RuleData& rules, Dice& dice, Log& log);
/// CH-31
bool runs_aground(std::string_view vessel, const RuleData& rules, Dice& dice, Log& log);
/// CH-34
bool is_killed(std::string_view commander, const RuleData& rules, Dice& dice, Log& log);

/// The dice that are read as inches.
enum class Stride : std::uint8_t { charge, rout, push, ramp, dash, flight };
BOOST_DESCRIBE_ENUM(Stride, charge, rout, push, ramp, dash, flight)

int sides_of(Stride stride, const RuleData& rules);
Inches roll_inches(Stride stride, std::string_view who, const RuleData& rules, Dice& dice,
                   Log& log);

}  // namespace astragal::classical_hack

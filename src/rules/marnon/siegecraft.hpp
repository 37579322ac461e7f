#pragma once

#include "dice/dice.hpp"
#include "game/log.hpp"
#include "rules/marnon/rule_data.hpp"

// The arithmetic of a siege, which the procedures and the games share.

namespace astragal::marnon {

enum class Breacher : std::uint8_t { ram, catapult, cannon, siege_axe };
BOOST_DESCRIBE_ENUM(Breacher, ram, catapult, cannon, siege_axe)

struct Hit {
    Inches depth;
    RuleId rule;
};

/// MA-9, MA-10, MA-11, MA-36. An axe does nothing to stone.
Hit hit_of(Breacher breacher, Material material, const RuleData& rules);

/// MA-23, MA-25. Labour is counted in night man-turns, so that a night's work is a whole number.
constexpr int man_turns_for(int points) {
    return points * points;
}
int labour_in(int man_turns, const RuleData& rules);
int labour_of_a_turn(int men, bool is_night, const RuleData& rules);

/// MA-12: the inches of a 1" tunnel that some men dig in a turn.
Inches dug_by(int men, const RuleData& rules);

/// MA-13
Inches gap_from(int tunnel_width, const RuleData& rules);

/// MA-16. It is rolled whether or not there is anything to hear.
bool has_keen_ears(std::string_view who, const RuleData& rules, Dice& dice);

/// MA-17: the men who sicken on that day.
int sick_on(int day, const RuleData& rules);

/// MA-18: the days that a relief force takes.
int relief_delay(int days, int dice_added, std::string_view who, Dice& dice, Log& log);
Call call_for_relief(int days, int dice_added);

}  // namespace astragal::marnon

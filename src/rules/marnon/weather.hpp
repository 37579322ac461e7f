#pragma once

#include "dice/dice.hpp"
#include "game/log.hpp"
#include "rules/marnon/rule_data.hpp"

namespace astragal::marnon {

/// MA-34, MA-35: no gunpowder, and no fires.
constexpr bool is_wet(Weather weather) {
    return weather != Weather::fine && weather != Weather::strong_winds;
}

/// MA-33: no missiles.
constexpr bool is_windy(Weather weather) {
    return weather >= Weather::strong_winds;
}

constexpr RuleId rule_of_the_wet(Weather weather) {
    return ma(weather == Weather::snow ? 35 : 34);
}

/// MA-32
Weather roll_weather(int month, Region region, const RuleData& rules, Dice& dice, Log& log);
Call call_for_weather(int month, Region region);

/// MA-5, MA-33, MA-34: the inches that fire spreads in a turn.
int spread_in(Weather weather, const RuleData& rules);

/// MA-8: the square inches that some men put out in a turn.
int doused_by(int men, const RuleData& rules);

}  // namespace astragal::marnon

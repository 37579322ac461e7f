#pragma once

#include "rules/marnon/model/siege.hpp"

// What the weather stops, and how fast men move in it.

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

/// MA-1: with nothing to slow it.
Inches full_pace(const Siege& siege, UnitId id);

struct Pace {
    Inches far;
    RuleIds rules;  ///< Those that set it.
};

/// MA-33, MA-34, MA-35: what the weather leaves of a pace. Mud slows only those `across_country`.
Pace in_weather(const Siege& siege, Pace pace, bool across_country);

/// MA-46: the inches that special rules add to a turn's march.
Modifiers added_to_march(const Siege& siege, UnitId id);

/// MA-1, MA-19, MA-20, MA-33, MA-34, MA-35: a turn's march, across country or by road.
Pace pace_of(const Siege& siege, UnitId id, bool is_by_road = false);

}  // namespace astragal::marnon

#pragma once

#include "rules/marnon/model/siege.hpp"

// Standing orders (MA-37), and the labour that they take.

namespace astragal::marnon {

/// "batter spot 3 of W2 (East wall)"
std::string job_text(const Siege& siege, const Job& job);

/// MA-42: on screen, whether standing idle puts it on the roster.
bool hides_unbidden(const Siege& siege, UnitId id);

/// MA-23
constexpr int man_turns_for(int points) {
    return points * points;
}

/// MA-21, MA-23, MA-36: for some gear, or with none for a spot of the moat.
int man_turns_for(const Setup& setup, std::optional<Gear> project);

/// MA-25. Labour is counted in night man-turns, so that a night's work is a whole number.
int labour_in(int man_turns, const RuleData& rules);
int labour_of_a_turn(int men, bool is_night, const RuleData& rules);

/// "building a ram: 12 of 25 man-turns"
std::string labour_text(const Siege& siege, UnitId id);

}  // namespace astragal::marnon

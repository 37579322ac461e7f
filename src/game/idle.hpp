#pragma once

#include "game/procedure.hpp"

// A parameter that was given but can change nothing is pointed out, whether the rule is rolled or
// its odds are asked for.

namespace astragal {

inline constexpr std::string_view has_no_effect = " has no effect: ";

inline void note_idle(Log& log, RuleId rule, std::string_view parameter, std::string_view why) {
    log.note({rule}, "{}{}{}.", parameter, has_no_effect, why);
}

/// Odds show no working, so the rule is rolled once for what it has to say of its parameters.
std::vector<Event> idle_notes(const Situation& situation);

}  // namespace astragal

#pragma once

#include "game/procedure.hpp"

// A parameter that was given but can change nothing is pointed out, whether the rule is rolled or
// its odds are asked for.

namespace astragal {

inline void note_idle(Log& log, RuleId rule, std::string_view parameter, std::string_view why) {
    log.note({rule}, "{} has no effect: {}.", parameter, why);
}

/// For odds, which show no other working.
std::vector<Event> idle_notes(const Situation& situation);

}  // namespace astragal

#pragma once

#include "game/log.hpp"

// A parameter that was given but can change nothing is pointed out, whether the rule is rolled or
// its odds are asked for.

namespace astragal {

inline constexpr std::string_view has_no_effect = " has no effect: ";

inline void note_idle(Log& log, RuleId rule, std::string_view parameter, std::string_view why) {
    log.note({rule}, "{}{}{}.", parameter, has_no_effect, why);
}

inline bool is_idle_note(const Event& event) {
    return event.text.find(has_no_effect) != std::string::npos;
}

}  // namespace astragal

#pragma once

#include "game/special_rules.hpp"

namespace astragal {

inline constexpr std::string_view special_rules_key = "special-rules";

/// Those under that key of a rule set's `data`. Refuses bad ones, listing their problems.
std::vector<SpecialRule> read_special_rules(const Tree& data, const Vocabulary& vocabulary);

/// A copy of all the rest of `data`.
Tree without_special_rules(const Tree& data);

}  // namespace astragal

#pragma once

#include "game/quartermaster.hpp"
#include "rules/hail_caesar/rule_data.hpp"

namespace astragal::hail_caesar {

/// Published lists give a unit's numbers, and leave its type, size and weapons to its name:
/// "Hvy Inf, Pila". Fills those in, sets aside the special rules that are not enforced, and says
/// what was inferred.
Notes read_list_words(Tree& unit, std::string_view description, const RuleData& rules);

}  // namespace astragal::hail_caesar

#pragma once

#include "game/quartermaster.hpp"
#include "game/special_rules.hpp"

// The special rules that an army list gives a unit, some of which nobody has written.

namespace astragal {

/// Empty if the unit has no such list.
std::vector<std::string> names_at(const Tree& unit, std::string_view key);

/// Null if no special rule has that key or name.
const SpecialRule* rule_called(std::string_view name, const SpecialRules& specials);

/// Adds a rule to a unit's `unenforced`, if it is not there.
void set_aside(Tree& unit, const std::string& name);

/// Leaves in a unit's `rules` the keys of those that are known, and sets aside the rest. If any are
/// left they replace its type's, and it says which of those are lost.
Notes sort_listed_rules(Tree& unit, const SpecialRules& specials,
                        const SpecialSet& of_its_type = {});

}  // namespace astragal

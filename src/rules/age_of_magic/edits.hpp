#pragma once

#include "game/umpiring.hpp"
#include "rules/age_of_magic/battle.hpp"

// A game master's edits, which are the same with a map and without.

namespace astragal::age_of_magic {

std::vector<Parameter> unit_form(const Battle& battle, UnitId id);
void edit_unit(Battle& battle, const Particulars& given, Log& log);

std::vector<Parameter> conditions_form(const Battle& battle);
void edit_conditions(Battle& battle, const Particulars& given, Log& log);

}  // namespace astragal::age_of_magic

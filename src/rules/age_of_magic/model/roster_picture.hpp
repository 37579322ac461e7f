#pragma once

#include "rules/age_of_magic/model/battle.hpp"

namespace astragal::age_of_magic {

/// AM-22: the state of every unit, with no map.
Picture roster_of(const Battle& battle);

Emblem emblem_of(const Unit& unit);

}  // namespace astragal::age_of_magic

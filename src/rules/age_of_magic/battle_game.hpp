#pragma once

#include "rules/age_of_magic/battle.hpp"

namespace astragal::age_of_magic {

std::unique_ptr<Game> battle_game(Battle battle);

}  // namespace astragal::age_of_magic

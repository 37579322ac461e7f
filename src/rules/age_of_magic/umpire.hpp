#pragma once

#include "rules/age_of_magic/battle.hpp"

namespace astragal::age_of_magic {

/// A battle with no map and no written orders. The game master says who shoots at whom and who
/// fights, and Astragal keeps the roster.
std::unique_ptr<Game> umpired_game(Battle battle);

}  // namespace astragal::age_of_magic

#pragma once

#include "formats/rulebook.hpp"

namespace astragal {

/// The cards that house rules add or change, and then one for each special rule that they do.
Deck house_cards(const Rulebook& book);

}  // namespace astragal

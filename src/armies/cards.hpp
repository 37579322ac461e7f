#pragma once

#include "armies/army_file.hpp"

namespace astragal {

/// Its units' values under the headings that any of them needs, and their names first.
Table army_table(const ListedArmy& army);

/// A card for each unit and commander of an army that was read under `book`. What its house rules
/// have changed is marked.
Deck army_cards(const ListedArmy& army, const Rulebook& book);

}  // namespace astragal

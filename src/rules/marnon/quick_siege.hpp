#pragma once

#include "game/quartermaster.hpp"

namespace astragal::marnon {

/// A square castle for the second army, and a camp to its south for the first.
Tree quick_siege(const PerSide<ListedArmy>& armies, RandomStream& random);

}  // namespace astragal::marnon

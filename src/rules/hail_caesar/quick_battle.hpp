#pragma once

#include "game/quartermaster.hpp"

namespace astragal::hail_caesar {

/// Forms each army into divisions, under its own commanders, and draws them up side by side.
QuickBattle quick_battle(const PerSide<ListedArmy>& armies, RandomStream& random);

}  // namespace astragal::hail_caesar

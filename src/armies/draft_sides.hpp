#pragma once

#include "armies/army_file.hpp"

// Armies into and out of the sides of a draft scenario, which names its `rules`.

namespace astragal {

/// The draft with an army in place of one side's, deployed on that side's ground. The army's own
/// rules join the draft's house rules.
QuickBattle with_army_loaded(Tree scenario, Side side, const ArmyFile& army);

struct SideAsArmy {
    std::string name;
    std::string toml;
};

/// Refuses a side whose units are not sound.
SideAsArmy side_as_army(Tree scenario, Side side);

/// Two sides with no units, on a table with no terrain but the works that a siege needs.
Tree blank_scenario(const Rulebook& book);

}  // namespace astragal

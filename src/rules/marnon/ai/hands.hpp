#pragma once

#include "rules/marnon/model/siege.hpp"

// Whom the drill gives which work. It buys by the same reckoning, so nothing is left unused.

namespace astragal::marnon {

/// Unarmoured foot without bows, who are best spared for work.
constexpr bool is_labourer(const Muster& muster) {
    return muster.arms == Arms::foot && muster.armour == Armour::unarmoured;
}

/// Armoured foot, who are best at a gap or on a ladder.
constexpr bool is_soldier(const Muster& muster) {
    return muster.arms == Arms::foot && !is_labourer(muster);
}

/// How loath a side is to give a unit to an engine, from 0. Nothing if it never would.
std::optional<int> reluctance(const Siege& siege, UnitId id, Machine machine);

/// Whether a besieging unit is to lead the way in. Others do so when soldiers are too few.
bool is_stormer(const Siege& siege, UnitId id);

/// Whether the besiegers are enough to bear the losses of going in under the garrison's bows.
bool has_men_to_spare(const Siege& siege);

/// Whether a side has the men to work and carry all of a train.
bool has_hands_for(const Outlook& outlook, const CountOfEach<Gear>& train);

}  // namespace astragal::marnon

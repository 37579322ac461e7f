#pragma once

#include "rules/hail_caesar/battle.hpp"
#include "rules/hail_caesar/commands.hpp"

namespace astragal::hail_caesar {

/// Whether a kind of order belongs to the phase or question in hand.
bool is_in_season(const Battle& battle, const Order& order);

/// The checks that every order shares.
void admit(const Battle& battle, Side side, const Order& order);

/// Each unit's target: the one named, or else the nearest that it could reach. Refuses a charge
/// that none of them could make.
std::map<UnitId, UnitId> targets_of(const Battle& battle, const Charge& order);

}  // namespace astragal::hail_caesar

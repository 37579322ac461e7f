#pragma once

#include "game/log.hpp"
#include "rules/hail_caesar/model/engagement.hpp"

namespace astragal::hail_caesar {

/// All that comes before the first blows: closing shots, the disorder of a charge that is checked,
/// and the nerve of freshly raised troops.
Fight open_fight(const Engagement& engagement, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar

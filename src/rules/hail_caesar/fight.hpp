#pragma once

#include "rules/hail_caesar/engagement.hpp"

namespace astragal::hail_caesar {

/// For the odds, each force, the verdict and the rounds are exact one at a time; see Fought.
struct FightResult {
    Fight last;
    int rounds;
};

/// Fights until a side breaks, the two separate or `most_rounds` are over, with the winner always
/// following up. A game on the table fights one round at a time.
FightResult fight(const Engagement& engagement, int most_rounds, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar

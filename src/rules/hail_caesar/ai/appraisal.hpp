#pragma once

#include "rules/hail_caesar/actions/evade.hpp"
#include "rules/hail_caesar/actions/fight.hpp"
#include "rules/hail_caesar/actions/shoot.hpp"

// How the drill sizes up a roll whose dice are too few to average. It makes the real roll several
// times with dice of its own, so it knows no special rule by name, and heeds them all. Those dice
// are the same every time, so two choices are compared on equal luck.

namespace astragal::hail_caesar {

/// In casualties, with more for a test that the target fails.
double harm_of(const Forces& forces, const action::Shoot& shot);

/// How one side may expect a round to go.
struct Prospects {
    double edge = 0;  ///< The chance that it wins, less the chance that it loses.
    double ruin = 0;  ///< The chance that it breaks.
};
Prospects prospects_in(const Combat& round, Winner side);

double chance_of_escape(const Forces& forces, const action::Evade& evasion);

}  // namespace astragal::hail_caesar

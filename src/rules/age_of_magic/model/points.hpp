#pragma once

#include "base/described.hpp"
#include "game/rate.hpp"

namespace astragal::age_of_magic {

/// AM-27
struct PointsData {
    Bounded<0, 1000> par;
    Bounded<1, 100> normal_morale_percent, poor_morale_percent;
    Rate men, prowess, shooting, missile, skirmish, mounted, charge;
};
BOOST_DESCRIBE_STRUCT(PointsData, (),
                      (par, normal_morale_percent, poor_morale_percent, men, prowess, shooting,
                       missile, skirmish, mounted, charge))

}  // namespace astragal::age_of_magic

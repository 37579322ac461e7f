#pragma once

#include "base/described.hpp"
#include "game/rate.hpp"

namespace astragal::classical_hack {

/// CH-47
struct PointsData {
    Rate troops, ballista, ram, tower, shed, mantlet, warship, barge, commander, fugitives;
    Rate close, loose, open, mounted, hoplite, shot, ladders, fascine;
    Rate heavier, battery, sailor, holds, alexander;
};
BOOST_DESCRIBE_STRUCT(PointsData, (),
                      (troops, ballista, ram, tower, shed, mantlet, warship, barge, commander,
                       fugitives, close, loose, open, mounted, hoplite, shot, ladders, fascine,
                       heavier, battery, sailor, holds, alexander))

}  // namespace astragal::classical_hack

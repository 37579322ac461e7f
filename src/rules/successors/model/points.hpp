#pragma once

#include "base/described.hpp"
#include "game/rate.hpp"

namespace astragal::successors {

/// SU-48
struct PointsData {
    Rate phalanx, peltasts, psiloi, gauls, cavalry, elephant, chariot, engine;
    Rate armour, move, shock, romphaia, shot, engine_shot;
};
BOOST_DESCRIBE_STRUCT(PointsData, (),
                      (phalanx, peltasts, psiloi, gauls, cavalry, elephant, chariot, engine, armour,
                       move, shock, romphaia, shot, engine_shot))

}  // namespace astragal::successors

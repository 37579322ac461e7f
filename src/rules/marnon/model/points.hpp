#pragma once

#include "base/described.hpp"
#include "game/rate.hpp"

namespace astragal::marnon {

/// MA-44
struct PointsData {
    Rate unarmoured, half, full, archers, horse, commander;
};
BOOST_DESCRIBE_STRUCT(PointsData, (), (unarmoured, half, full, archers, horse, commander))

}  // namespace astragal::marnon

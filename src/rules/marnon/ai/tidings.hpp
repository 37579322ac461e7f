#pragma once

#include "rules/marnon/screen/ground.hpp"

namespace astragal::marnon {

/// What both drills make of the table, worked out once for all their units.
struct Tidings {
    using Works = boost::container::small_vector<UnitId, 8>;

    explicit Tidings(const Siege& siege);

    /// The walls that men can stand on, but not the towers, the nearest to the camp first.
    Works curtains;
    /// The same, with the palisades.
    Works walls;
    std::optional<UnitId> gate;  ///< The nearest to the camp that is still shut.
    /// One for each run of open spots.
    boost::container::small_vector<Base, 4> gaps;
    bool is_entered = false;
    bool is_at_close_quarters = false;
};

/// From a unit to the nearest wall, tower or gate.
Inches distance_to_castle(const Siege& siege, UnitId id);

}  // namespace astragal::marnon

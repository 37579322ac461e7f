#pragma once

#include "rules/marnon/screen/ground.hpp"
#include "siege/ways.hpp"

// How units find their way on the ground (MA-38).

namespace astragal::marnon {

/// It is on the walls or within them.
bool is_in_castle(const Siege& siege, UnitId id);

/// MA-38: false if unbroken walls lie between a unit and the inside, or the outside.
bool has_way(const Siege& siege, UnitId id, bool to_inside);

/// MA-34, MA-36: for a unit with no course to a point, the flood or the moat, if that is why.
Objection water_in_the_way(const Siege& siege, UnitId id, Vec to);

/// The way for the middle of a unit.
struct Course {
    Way way;
    Inches clear;  ///< As far as any enemy or fire that there is no going round.
    std::optional<UnitId> barred_by{};
};

/// A `quarry` is no obstacle.
std::optional<Course> course_to(const Siege& siege, UnitId id, Vec to,
                                std::optional<UnitId> quarry);

struct Stage {
    Stance stance;
    Inches gone;
};

/// The furthest that a unit has room to stand, up to `far`. It ends the course `facing` so.
std::optional<Stage> stage_along(const Siege& siege, UnitId id, const Course& course, Inches far,
                                 std::optional<Bearing> facing);

/// What has kept a unit to `gone` of the `far` that it could march, if anything has.
Objection what_stops(const Siege& siege, UnitId id, const Course& course, Inches far, Inches gone);

}  // namespace astragal::marnon

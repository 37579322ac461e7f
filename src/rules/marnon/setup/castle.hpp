#pragma once

#include "rules/marnon/model/setup.hpp"
#include "siege/works.hpp"

namespace astragal::marnon {

/// A work as a scenario gives it.
struct WorkEntry {
    std::string name;
    Part part{};
    /// Its middle line, with the outside on the left; or a tower's middle, and the way that it
    /// looks.
    std::optional<Point> from;
    std::optional<Point> to;
    std::optional<Point> at;
    std::optional<Bearing> facing;
    std::optional<Inches> thickness;
    std::optional<Inches> height;
    /// False for the rest of a wall that a gate divides.
    std::optional<bool> priced;
    Place place;
};
BOOST_DESCRIBE_STRUCT(WorkEntry, (), (name, part, from, to, at, facing, thickness, height, priced))

/// Adds the works, and all that follows from them. The units must have been named.
void raise_castle(Setup& setup, std::span<const WorkEntry> works, Problems& problems);

}  // namespace astragal::marnon

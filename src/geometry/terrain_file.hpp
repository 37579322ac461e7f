#pragma once

#include <optional>

#include "base/tree_reader.hpp"
#include "geometry/terrain.hpp"

namespace astragal {

// The [table] of a scenario, as its author writes it.

struct AreaEntry {
    std::optional<std::string> name;
    Ground ground{};
    std::vector<Point> outline;
    Place place;
};
BOOST_DESCRIBE_STRUCT(AreaEntry, (), (name, ground, outline))

struct RoadEntry {
    std::optional<std::string> name;
    std::optional<Inches> width;
    std::vector<Point> route;
    Place place;
};
BOOST_DESCRIBE_STRUCT(RoadEntry, (), (name, width, route))

struct TableEntry {
    Inches width;
    Inches depth;
    std::vector<AreaEntry> areas;
    std::vector<RoadEntry> roads;
    Place place;
};
BOOST_DESCRIBE_STRUCT(TableEntry, (), (width, depth, areas, roads))

/// Nothing, and a problem, if the corners enclose no ground on the table.
std::optional<Polygon> make_outline(std::span<const Point> corners, const TableEntry& table,
                                    const Place& place, Problems& problems);

Terrain make_terrain(const TableEntry& table, Problems& problems);

}  // namespace astragal

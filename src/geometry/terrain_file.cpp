#include "geometry/terrain_file.hpp"

#include <algorithm>

namespace astragal {
namespace {

constexpr std::size_t most_features = 200;
constexpr std::size_t most_points = 200;
constexpr Inches smallest_table = 12_in;
constexpr Inches usual_road_width = 3_in;

bool check_points(std::span<const Point> points, std::size_t fewest, const TableEntry& table,
                  const Place& place, Problems& problems) {
    if (points.size() < fewest || points.size() > most_points) {
        problems.add(place, "expected {} to {} points, not {}", fewest, most_points, points.size());
        return false;
    }
    const auto outside = std::ranges::find_if(
        points, [&](Point point) { return point.x > table.width || point.y > table.depth; });
    if (outside == points.end()) return true;
    problems.add(place, "the point [{}, {}] is off the {} by {} table", outside->x, outside->y,
                 table.width, table.depth);
    return false;
}

}  // namespace

std::optional<Polygon> make_outline(std::span<const Point> corners, const TableEntry& table,
                                    const Place& place, Problems& problems) {
    if (!check_points(corners, 3, table, place, problems)) return std::nullopt;
    Polygon outline(corners);
    if (outline.area() > tolerance.value()) return outline;
    problems.add(place, "the outline encloses nothing; list its corners in order round the edge");
    return std::nullopt;
}

Terrain make_terrain(const TableEntry& table, Problems& problems) {
    Terrain terrain{table.width, table.depth};
    if (std::min(table.width, table.depth) < smallest_table) {
        problems.add(table.place, "table: it must be at least {} each way", smallest_table);
    }
    if (table.areas.size() + table.roads.size() > most_features) {
        problems.add(table.place, "table: the limit is {} areas and roads", most_features);
        return terrain;
    }
    std::vector<Area> areas;
    for (const AreaEntry& area : table.areas) {
        if (auto outline = make_outline(area.outline, table, area.place, problems)) {
            areas.push_back(
                {area.name.value_or(name_of(area.ground)), area.ground, std::move(*outline)});
        }
    }
    terrain.areas = Areas(std::move(areas));
    for (const RoadEntry& entry : table.roads) {
        if (!check_points(entry.route, 2, table, entry.place, problems)) continue;
        if (std::ranges::count(entry.route, entry.route.front()) == std::ssize(entry.route))
            problems.add(entry.place,
                         "the road has no length; its route needs two different points");
        Road road{entry.name.value_or("road"), entry.width.value_or(usual_road_width), {}};
        for (std::size_t i = 1; i < entry.route.size(); ++i) {
            road.legs.push_back(Base::line(entry.route[i - 1].vec(), entry.route[i].vec()));
        }
        terrain.roads.push_back(std::move(road));
    }
    return terrain;
}

}  // namespace astragal

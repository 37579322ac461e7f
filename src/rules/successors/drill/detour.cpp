#include "rules/successors/drill/detour.hpp"

namespace astragal::successors {
namespace {

constexpr double leeway = 0.5;
constexpr double unreached = std::numeric_limits<double>::infinity();

/// Whether a front of that half width can sweep from one point to the other.
bool is_open(const Terrain& terrain, Vec from, Vec to, double half_width) {
    const Base front{from, direction_of(to - from), half_width, 0, half_width};
    return terrain.fraction_passable(front, to - from) == 1;
}

/// Places with `room` to turn, off the corners of impassable ground. Only those least out of the
/// way are kept, which bounds the search on any table.
std::vector<Vec> turning_points(const Terrain& terrain, Vec from, Vec to, double room) {
    constexpr std::size_t most_points = 24;
    std::vector<Vec> points;
    for (const Area& area : terrain.areas) {
        if (area.ground != Ground::impassable) continue;
        const auto corners = area.outline.corners();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec before = corners[(i + corners.size() - 1) % corners.size()];
            const Vec after = corners[(i + 1) % corners.size()];
            const Vec in = direction_of(corners[i] - before);
            const Vec out = direction_of(after - corners[i]);
            const Vec outward = direction_of(in - out);
            // Far enough to clear both edges, unless the corner is a spike.
            const Vec point =
                corners[i] + outward * (room / std::max(std::abs(cross(outward, in)), 0.5));
            const bool is_on_table = terrain.is_on_table({point, {0, 1}, room / 2, room / 2});
            if (is_on_table && !area.outline.contains(point) && norm(point - from) > 1) {
                points.push_back(point);
            }
        }
    }
    std::ranges::stable_sort(points, {}, [&](Vec p) { return norm(p - from) + norm(to - p); });
    points.resize(std::min(points.size(), most_points));
    return points;
}

/// Dijkstra's search: the inches from each of `points` to `goal`.
std::vector<double> distances_to(const Terrain& terrain, std::span<const Vec> points, Vec goal,
                                 double half_width) {
    std::vector<double> inches(points.size(), unreached);
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < points.size(); ++i) {
        // The last leg is a thin line, since the enemy may stand hard by the obstacle.
        if (is_open(terrain, points[i], goal, 0)) inches[i] = norm(goal - points[i]);
        waiting.push_back(i);
    }
    while (!waiting.empty()) {
        const std::size_t at =
            *std::ranges::min_element(waiting, {}, [&](std::size_t i) { return inches[i]; });
        std::erase(waiting, at);
        for (const std::size_t i : waiting) {
            const double through = inches[at] + norm(points[at] - points[i]);
            if (through < inches[i] && is_open(terrain, points[i], points[at], half_width)) {
                inches[i] = through;
            }
        }
    }
    return inches;
}

}  // namespace

std::optional<Course> detour(const Battle& battle, UnitId id, UnitId enemy, Inches needed) {
    const Terrain& terrain = battle.terrain();
    const Base& base = battle.base(id);
    const Vec from = base.centre;
    const Vec goal = battle.base(enemy).centre;
    const Vec wanted = from + direction_of(goal - from) * (needed.value() + base.half_depth);
    if (is_open(terrain, from, wanted, base.half_width)) return std::nullopt;

    const std::vector<Vec> points = turning_points(terrain, from, goal, base.radius + leeway);
    const std::vector<double> inches = distances_to(terrain, points, goal, base.half_width);
    // A unit that is already hard by the obstacle has to edge along it.
    for (const double half_width : {base.half_width, 0.0}) {
        std::optional<Vec> leg;
        double least = unreached;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const double whole = norm(points[i] - from) + inches[i];
            if (whole >= least || !is_open(terrain, from, points[i], half_width)) continue;
            least = whole;
            leg = points[i] - from;
        }
        if (leg) return Course{Bearing::along(*leg), Bearing::along(*leg), length(*leg)};
    }
    return std::nullopt;
}

}  // namespace astragal::successors

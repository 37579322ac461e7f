#include "field/turning_points.hpp"

namespace astragal {
namespace {

/// A corner of an outline, with the directions of the edges that meet there.
struct Bend {
    Vec at;
    Vec in;
    Vec out;

    [[nodiscard]] Vec outward() const { return direction_of(in - out); }

    /// Whether no other part of its two edges is nearer to `point`.
    [[nodiscard]] bool faces(Vec point) const {
        const Vec way = point - at;
        return length(way) > tolerance && dot(way, in) >= -tolerance.value() &&
               dot(way, out) <= tolerance.value();
    }
};

/// No shortest way turns at the others.
std::vector<Bend> jutting_corners(const Polygon& outline) {
    std::vector<Bend> bends;
    const auto edges = outline.edges();
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Bend bend{edges[i].front(), edges[i].forward, edges[(i + 1) % edges.size()].forward};
        if (!outline.contains(bend.at + bend.outward() * tolerance)) bends.push_back(bend);
    }
    return bends;
}

/// Where lines `room` outside the two edges meet. Off a spike that is far out, so two points
/// square it off.
boost::container::small_vector<Vec, 2> points_off(const Bend& bend, double room) {
    if (dot(bend.in, bend.out) > -tolerance.value()) {
        const double slant = std::abs(cross(bend.outward(), bend.in));
        return {bend.at + bend.outward() * (room / std::max(slant, 0.5))};
    }
    const double outside = std::copysign(room, cross(bend.in, bend.out));
    return {bend.at + bend.in * room + right_of(bend.in) * outside,
            bend.at - bend.out * room + right_of(bend.out) * outside};
}

/// From a corner to the nearest thing opposite, if that is within `widest`.
std::optional<Vec> gap_at(const Bend& bend, const Terrain& terrain, Grounds barred, double widest) {
    std::optional<Vec> gap;
    const auto consider = [&](Vec opposite) {
        if (bend.faces(opposite) && norm(opposite - bend.at) < (gap ? norm(*gap) : widest))
            gap = opposite - bend.at;
    };
    for (const double x : {0.0, terrain.width.value()}) consider({x, bend.at.y});
    for (const double y : {0.0, terrain.depth.value()}) consider({bend.at.x, y});
    terrain.areas.for_each_in(Box::round(bend.at, widest), [&](const Area& area) {
        if (!barred.has(area.ground)) return;
        for (const Base& edge : area.outline.edges()) consider(edge.nearest_point(bend.at));
    });
    return gap;
}

}  // namespace

std::vector<Vec> turning_points(const Terrain& terrain, Grounds barred, const Area& area,
                                const Base& base) {
    const double room = base.radius + leeway;
    const double slimmest = std::min(base.half_width, base.half_depth);
    std::vector<Vec> points;
    const auto add = [&](Vec point) {
        // A smooth curve has far more corners than a unit needs.
        if (std::ranges::any_of(points, [&](Vec other) { return norm(other - point) < leeway; }))
            return;
        const Base core{point, {0, 1}, slimmest / 2, slimmest / 2, slimmest};
        if (terrain.is_on_table(core) && terrain.impassable_under(core, barred) == nullptr)
            points.push_back(point);
    };
    const std::vector<Bend> bends = jutting_corners(area.outline);
    for (const Bend& bend : bends) {
        const auto gap = gap_at(bend, terrain, barred, 3 * room);
        if (!gap || norm(*gap) < 2 * slimmest) continue;
        const Vec through = right_of(direction_of(*gap));
        for (const double way : {-room, room}) add(bend.at + *gap * 0.5 + through * way);
    }
    for (const Bend& bend : bends) std::ranges::for_each(points_off(bend, room), add);
    return points;
}

std::vector<Vec> turning_points(const Base& enemy, double room) {
    std::vector<Vec> points;
    for (const int across : {-1, 0, 1}) {
        for (const int ahead : {-1, 0, 1}) {
            if (across == 0 && ahead == 0) continue;
            points.push_back(enemy.centre + enemy.right() * (across * (enemy.half_width + room)) +
                             enemy.forward * (ahead * (enemy.half_depth + room)));
        }
    }
    return points;
}

}  // namespace astragal

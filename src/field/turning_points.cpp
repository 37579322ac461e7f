#include "field/turning_points.hpp"

#include <map>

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

/// A place, and the line on which a unit would pass through it.
struct Passage {
    Vec at;
    Vec heading;
};

std::vector<Passage> round_corners(std::span<const Bend> bends, double room) {
    std::vector<Passage> passages;
    for (const Bend& bend : bends) {
        for (const Vec at : points_off(bend, room))
            passages.push_back({at, right_of(bend.outward())});
    }
    return passages;
}

/// Their middles, the narrowest first.
std::vector<Passage> through_gaps(std::span<const Bend> bends, const Terrain& terrain,
                                  Grounds barred, double narrowest, double widest) {
    std::multimap<double, Passage> by_width;
    for (const Bend& bend : bends) {
        const auto gap = gap_at(bend, terrain, barred, widest);
        if (gap && norm(*gap) >= narrowest)
            by_width.emplace(norm(*gap),
                             Passage{bend.at + *gap * 0.5, right_of(direction_of(*gap))});
    }
    std::vector<Passage> passages;
    for (const auto& [width, passage] : by_width) passages.push_back(passage);
    return passages;
}

/// A smooth curve has far more corners than a unit needs.
std::vector<Passage> thinned(const std::vector<Passage>& passages, double spacing) {
    std::vector<Passage> kept;
    for (const Passage& passage : passages) {
        const auto is_near = [&](const Passage& other) {
            return norm(other.at - passage.at) < spacing;
        };
        if (std::ranges::none_of(kept, is_near)) kept.push_back(passage);
    }
    return kept;
}

}  // namespace

std::vector<Vec> turning_points(const Terrain& terrain, Grounds barred, const Area& area,
                                const Base& base) {
    const double room = base.radius + leeway;
    const auto fits = [&](Vec at, Vec heading) {
        return std::ranges::any_of(std::array{heading, right_of(heading)}, [&](Vec forward) {
            const Base there{at, forward, base.half_width, base.half_depth, base.radius};
            return terrain.is_on_table(there) && terrain.impassable_under(there, barred) == nullptr;
        });
    };
    const std::vector<Bend> bends = jutting_corners(area.outline);
    // A chord of twice this cuts into a circle of `room` by no more than the leeway.
    const double spacing = std::sqrt(2 * room * leeway);
    const double narrowest = 2 * std::min(base.half_width, base.half_depth);

    std::vector<Vec> points;
    for (const auto& [at, heading] : thinned(round_corners(bends, room), spacing)) {
        if (fits(at, heading)) points.push_back(at);
    }
    for (const auto& [middle, heading] :
         thinned(through_gaps(bends, terrain, barred, narrowest, 3 * room), spacing)) {
        for (const Vec mouth : {middle - heading * room, middle + heading * room}) {
            if (fits(mouth, heading)) points.push_back(mouth);
        }
    }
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

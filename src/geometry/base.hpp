#pragma once

#include <array>
#include <optional>

#include "geometry/bearing.hpp"
#include "geometry/spatial_index.hpp"

namespace astragal {

/// Where a unit stands: the middle of its front edge, which stays put as rear ranks fall.
struct Stance {
    Point at;
    Bearing facing;

    /// "12.0, 30.5 facing 90"
    [[nodiscard]] std::string text() const;
    bool operator==(const Stance&) const = default;
};
BOOST_DESCRIBE_STRUCT(Stance, (), (at, facing))

/// The rectangle that a unit covers.
struct Base {
    Vec centre;
    Vec forward{0, 1};
    double half_width = 0;
    double half_depth = 0;
    double radius = 0;  ///< Centre to corner, for quick rejection.

    static Base of(Stance stance, Inches width, Inches depth);
    /// A base of no width along a line, such as a bank or a line of sight.
    static Base line(Vec from, Vec to);

    [[nodiscard]] Vec right() const { return right_of(forward); }
    [[nodiscard]] Vec front() const { return centre + forward * half_depth; }

    /// Clockwise from the front left.
    [[nodiscard]] std::array<Vec, 4> corners() const {
        const Vec side = right() * half_width;
        const Vec back = centre - forward * half_depth;
        return {front() - side, front() + side, back + side, back - side};
    }

    /// A point as seen from the centre: x to the right, y ahead.
    [[nodiscard]] Vec local(Vec point) const {
        return {dot(point - centre, right()), dot(point - centre, forward)};
    }

    /// Half the length of the base's shadow on a direction.
    [[nodiscard]] double extent(Vec direction) const {
        return half_width * std::abs(dot(direction, right())) +
               half_depth * std::abs(dot(direction, forward));
    }

    [[nodiscard]] Vec nearest_point(Vec to) const {
        const Vec seen = local(to);
        // Unlike std::clamp, this compiles without a branch.
        const auto within = [](double at, double half) {
            return std::min(std::max(at, -half), half);
        };
        return centre + right() * within(seen.x, half_width) + forward * within(seen.y, half_depth);
    }

    [[nodiscard]] Base shifted(Vec by) const {
        return {centre + by, forward, half_width, half_depth, radius};
    }
    /// The same rectangle in another stance.
    [[nodiscard]] Base in(Stance stance) const;

    bool operator==(const Base&) const = default;
};

/// False only if the two are certainly further apart than `distance`.
inline bool may_be_within(const Base& a, const Base& b, Inches distance) {
    const Vec apart = b.centre - a.centre;
    const double reach = a.radius + b.radius + distance.value();
    return dot(apart, apart) <= reach * reach;
}

/// It holds all that is within `distance` of a base, whichever way that faces.
inline Box bounds_of(const Base& base, Inches distance = {}) {
    return Box::round(base.centre, base.radius + (distance + tolerance).value());
}

/// By more than the tolerance.
bool overlap(const Base& a, const Base& b);

/// From `a` to `b` between their nearest points. They must not overlap.
Vec separation(const Base& a, const Base& b);

inline Inches gap(const Base& a, const Base& b) {
    return length(separation(a, b));
}

/// The parts of a journey, as fractions of it, at which a mover meets and leaves an obstacle.
struct Crossing {
    double enter = 0;
    double leave = 0;
};

/// Nothing if `mover` can slide by `travel` without overlapping `obstacle`.
std::optional<Crossing> crossing(const Base& mover, Vec travel, const Base& obstacle);

/// The fraction of `travel` that keeps `mover` at least `distance` from `obstacle`. One that starts
/// nearer may go all the way if it comes no nearer still.
double fraction_keeping_away(const Base& mover, Vec travel, const Base& obstacle, Inches distance);

}  // namespace astragal

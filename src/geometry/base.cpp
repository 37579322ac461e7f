#include "geometry/base.hpp"

#include <algorithm>
#include <limits>

namespace astragal {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// Two rectangles overlap exactly while their shadows overlap on all four of their axes.
std::optional<Crossing> shadows_cross(const Base& mover, Vec travel, const Base& obstacle,
                                      double slack) {
    Crossing during{-infinity, infinity};
    for (const Vec axis : {mover.right(), mover.forward, obstacle.right(), obstacle.forward}) {
        const double reach = mover.extent(axis) + obstacle.extent(axis) - slack;
        const double apart = dot(obstacle.centre - mover.centre, axis);
        const double speed = dot(travel, axis);
        if (speed == 0) {
            if (std::abs(apart) >= reach) return std::nullopt;
            continue;
        }
        const double near = speed > 0 ? apart - reach : apart + reach;
        const double far = speed > 0 ? apart + reach : apart - reach;
        during = {std::max(during.enter, near / speed), std::min(during.leave, far / speed)};
        if (during.enter >= std::min(during.leave, 1.0) || during.leave <= 0) return std::nullopt;
    }
    return during;
}

}  // namespace

std::string Stance::text() const {
    return fmt::format("{:.1f}, {:.1f} facing {}", at.x.value(), at.y.value(), facing.degrees);
}

Base Base::of(Stance stance, Inches width, Inches depth) {
    const Vec half{width.value() / 2, depth.value() / 2};
    return Base{.half_width = half.x, .half_depth = half.y, .radius = norm(half)}.in(stance);
}

Base Base::line(Vec from, Vec to) {
    const double half = norm(to - from) / 2;
    return {(from + to) * 0.5, direction_of(to - from), 0, half, half};
}

Base Base::in(Stance stance) const {
    const Vec ahead = stance.facing.direction();
    return {stance.at.vec() - ahead * half_depth, ahead, half_width, half_depth, radius};
}

std::array<Vec, 4> Base::corners() const {
    const Vec side = right() * half_width;
    const Vec back = centre - forward * half_depth;
    return {front() - side, front() + side, back + side, back - side};
}

bool overlap(const Base& a, const Base& b) {
    return may_be_within(a, b, {}) && shadows_cross(a, {}, b, tolerance.value());
}

Vec separation(const Base& a, const Base& b) {
    Vec shortest;
    double least = infinity;
    const auto consider = [&](Vec candidate) {
        if (dot(candidate, candidate) >= least) return;
        least = dot(candidate, candidate);
        shortest = candidate;
    };
    for (const Vec corner : a.corners()) consider(b.nearest_point(corner) - corner);
    for (const Vec corner : b.corners()) consider(corner - a.nearest_point(corner));
    return shortest;
}

std::optional<Crossing> crossing(const Base& mover, Vec travel, const Base& obstacle) {
    const auto deep = shadows_cross(mover, travel, obstacle, most_graze.value());
    if (!deep) return std::nullopt;
    // It may stand a shade deeper than it may graze, and must be able to draw away from there.
    const bool draws_away =
        deep->enter < 0 && deep->leave < 1 && length(travel * deep->leave) < least_move;
    if (draws_away && !overlap(mover, obstacle)) return std::nullopt;
    // Stop at the touch, not at the tolerance, so that rounding cannot make an overlap.
    return shadows_cross(mover, travel, obstacle, 0);
}

double fraction_keeping_away(const Base& mover, Vec travel, const Base& obstacle, Inches distance) {
    // The gap is convex along a straight path, so Newton's method closes in without overshooting.
    constexpr int most_steps = 16;
    const double slack = tolerance.value() / 4;
    double done = 0;
    for (int step = 0; step < most_steps; ++step) {
        const Vec between = separation(mover.shifted(travel * done), obstacle);
        const double spare = norm(between) - distance.value();
        const double closing = dot(travel, direction_of(between));
        if (closing <= slack || norm(between) < tolerance.value()) return 1;
        if (spare <= slack) break;
        done += spare / closing;
        if (done >= 1) return 1;
    }
    return done;
}

}  // namespace astragal

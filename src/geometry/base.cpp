#include "geometry/base.hpp"

#include <algorithm>
#include <limits>

namespace astragal {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Two rectangles overlap exactly while their shadows overlap on all four of their axes.
class Shadows {
public:
    Shadows(const Base& mover, const Base& obstacle)
        : mover_(&mover),
          obstacle_(&obstacle),
          offset_(obstacle.centre - mover.centre),
          cosine_(std::abs(dot(mover.forward, obstacle.forward))),
          sine_(std::abs(cross(mover.forward, obstacle.forward))) {}

    [[nodiscard]] bool overlap(double slack) const {
        return on_every_axis(
            [&](Vec axis, double reach) { return std::abs(dot(offset_, axis)) < reach - slack; });
    }

    [[nodiscard]] std::optional<Crossing> crossing(Vec travel, double slack) const {
        Crossing during{-infinity, infinity};
        const bool meets = on_every_axis([&](Vec axis, double whole_reach) {
            const double reach = whole_reach - slack;
            const double apart = dot(offset_, axis);
            const double speed = dot(travel, axis);
            if (speed == 0) return std::abs(apart) < reach;
            const double one = (apart - reach) / speed;
            const double other = (apart + reach) / speed;
            const auto [near, far] = speed > 0 ? std::pair(one, other) : std::pair(other, one);
            during = {std::max(during.enter, near), std::min(during.leave, far)};
            return during.enter < std::min(during.leave, 1.0) && during.leave > 0;
        });
        return meets ? std::optional(during) : std::nullopt;
    }

private:
    /// `holds` is given an axis, and how far apart the centres are on it when the shadows touch.
    template <class Test>
    [[nodiscard]] bool on_every_axis(Test holds) const {
        const auto on_axes_of = [&](const Base& own, const Base& other) {
            const double unit = dot(own.forward, own.forward);  // 1, but for rounding.
            return holds(own.right(), own.half_width * unit + (other.half_width * cosine_ +
                                                               other.half_depth * sine_)) &&
                   holds(own.forward, own.half_depth * unit +
                                          (other.half_width * sine_ + other.half_depth * cosine_));
        };
        return on_axes_of(*mover_, *obstacle_) && on_axes_of(*obstacle_, *mover_);
    }

    const Base* mover_;
    const Base* obstacle_;
    Vec offset_;
    double cosine_;
    double sine_;
};

/// The shortest way from a corner of `a` to `b`. The first loop is in a shape that vectorises.
Vec from_nearest_corner(const Base& a, const Base& b) {
    const std::array<Vec, 4> corners = a.corners();
    std::array<double, 4> east{};
    std::array<double, 4> north{};
    std::array<double, 4> squares{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec way = b.nearest_point(corners[i]) - corners[i];
        east[i] = way.x;
        north[i] = way.y;
        squares[i] = dot(way, way);
    }
    const auto least =
        static_cast<std::size_t>(std::ranges::min_element(squares) - squares.begin());
    return {east[least], north[least]};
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

bool overlap(const Base& a, const Base& b) {
    return may_be_within(a, b, {}) && Shadows(a, b).overlap(tolerance.value());
}

Vec separation(const Base& a, const Base& b) {
    const Vec there = from_nearest_corner(a, b);
    const Vec back = from_nearest_corner(b, a);
    return dot(there, there) <= dot(back, back) ? there : Vec{} - back;
}

std::optional<Crossing> crossing(const Base& mover, Vec travel, const Base& obstacle) {
    const Shadows shadows(mover, obstacle);
    const auto deep = shadows.crossing(travel, most_graze.value());
    if (!deep) return std::nullopt;
    // It may stand a shade deeper than it may graze, and must be able to draw away from there.
    const bool draws_away =
        deep->enter < 0 && deep->leave < 1 && length(travel * deep->leave) < least_move;
    if (draws_away && !overlap(mover, obstacle)) return std::nullopt;
    // Stop at the touch, not at the tolerance, so that rounding cannot make an overlap.
    return shadows.crossing(travel, 0);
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

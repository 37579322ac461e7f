#include "geometry/polygon.hpp"

#include <algorithm>

namespace astragal {

Polygon::Polygon(std::span<const Point> corners) : low_(corners.front().vec()), high_(low_) {
    Vec previous = corners.back().vec();
    for (const Point point : corners) {
        const Vec corner = point.vec();
        corners_.push_back(corner);
        edges_.push_back(Base::line(std::exchange(previous, corner), corner));
        low_ = {std::min(low_.x, corner.x), std::min(low_.y, corner.y)};
        high_ = {std::max(high_.x, corner.x), std::max(high_.y, corner.y)};
    }
}

bool Polygon::may_meet(Vec from, Vec to) const {
    return std::max(from.x, to.x) >= low_.x && std::min(from.x, to.x) <= high_.x &&
           std::max(from.y, to.y) >= low_.y && std::min(from.y, to.y) <= high_.y;
}

bool Polygon::contains(Vec point) const {
    if (!may_meet(point, point)) return false;
    bool inside = false;
    for_each_crossing(point, {high_.x + 1, point.y}, [&](double) { inside = !inside; });
    return inside;
}

bool Polygon::cuts(const Base& base) const {
    return std::ranges::any_of(edges_, [&](const Base& edge) { return overlap(base, edge); });
}

bool Polygon::contains(const Base& base) const {
    return contains(base.centre) && !cuts(base);
}

bool Polygon::overlaps(const Base& base) const {
    return contains(base.centre) || cuts(base);
}

double Polygon::area() const {
    double twice = 0;
    Vec previous = corners_.back();
    for (const Vec corner : corners_) twice += cross(std::exchange(previous, corner), corner);
    return std::abs(twice) / 2;
}

}  // namespace astragal

#include "geometry/polygon.hpp"

#include <algorithm>

namespace astragal {

Polygon::Polygon(std::span<const Point> corners) : bounds_(Box::round(corners.front().vec(), 0)) {
    Vec previous = corners.back().vec();
    for (const Point point : corners) {
        const Vec corner = point.vec();
        corners_.push_back(corner);
        edges_.push_back(Base::line(std::exchange(previous, corner), corner));
        bounds_.low = {std::min(bounds_.low.x, corner.x), std::min(bounds_.low.y, corner.y)};
        bounds_.high = {std::max(bounds_.high.x, corner.x), std::max(bounds_.high.y, corner.y)};
    }
}

bool Polygon::contains(Vec point) const {
    if (!may_meet(point, point)) return false;
    // Count the edges that pass to the east.
    bool inside = false;
    Vec previous = corners_.back();
    for (const Vec corner : corners_) {
        const bool goes_north = corner.y > point.y;
        if (goes_north != (previous.y > point.y)) {
            const double side = cross(previous - point, corner - previous);
            inside ^= goes_north ? side > 0 : side < 0;
        }
        previous = corner;
    }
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

// The middle of the widest stretch along a few lines from west to east. Each is weighed by how far
// the area runs north and south of that point, so that a thin strip loses to a broad part.
Vec Polygon::label_point() const {
    constexpr int lines = 16;
    const auto for_each_stretch = [&](Vec from, Vec to, auto visit) {
        std::vector<double> cuts;
        for_each_crossing(from, to, [&](double at) { cuts.push_back(at); });
        std::ranges::sort(cuts);
        for (std::size_t end = 1; end < cuts.size(); end += 2)
            visit(from + (to - from) * cuts[end - 1], from + (to - from) * cuts[end]);
    };
    Vec best = corners_.front();
    double most_room = 0;
    for (int line = 1; line < lines; ++line) {
        const double y = bounds_.low.y + (bounds_.high.y - bounds_.low.y) * line / lines;
        for_each_stretch({bounds_.low.x - 1, y}, {bounds_.high.x + 1, y}, [&](Vec west, Vec east) {
            const double x = (west.x + east.x) / 2;
            for_each_stretch(
                {x, bounds_.low.y - 1}, {x, bounds_.high.y + 1}, [&](Vec south, Vec north) {
                    const double room = (east.x - west.x) * std::min(y - south.y, north.y - y);
                    if (room <= most_room) return;
                    most_room = room;
                    best = {x, y};
                });
        });
    }
    return best;
}

}  // namespace astragal

#pragma once

#include <span>
#include <vector>

#include "geometry/base.hpp"

namespace astragal {

/// A closed outline, convex or not.
class Polygon {
public:
    explicit Polygon(std::span<const Point> corners);

    [[nodiscard]] bool contains(Vec point) const;
    [[nodiscard]] bool contains(const Base& base) const;
    [[nodiscard]] bool overlaps(const Base& base) const;
    [[nodiscard]] double area() const;
    /// A point well inside, with room either side for a name.
    [[nodiscard]] Vec label_point() const;

    /// False only if the line certainly misses.
    [[nodiscard]] bool may_meet(Vec from, Vec to) const {
        return bounds_.meets(Box::between(from, to));
    }
    [[nodiscard]] const Box& bounds() const { return bounds_; }

    /// Calls `visit` with each fraction of the line at which it crosses the outline.
    template <class Visit>
    void for_each_crossing(Vec from, Vec to, Visit visit) const {
        Vec previous = corners_.back();
        double before = cross(to - from, previous - from);
        for (const Vec corner : corners_) {
            const double after = cross(to - from, corner - from);
            if ((before > 0) != (after > 0)) {
                const double at = cross(previous - from, corner - previous) / (after - before);
                if (at > 0 && at < 1) visit(at);
            }
            previous = corner;
            before = after;
        }
    }

    [[nodiscard]] std::span<const Vec> corners() const { return corners_; }
    [[nodiscard]] std::span<const Base> edges() const { return edges_; }

private:
    [[nodiscard]] bool cuts(const Base& base) const;

    std::vector<Vec> corners_;
    std::vector<Base> edges_;
    Box bounds_;
};

}  // namespace astragal

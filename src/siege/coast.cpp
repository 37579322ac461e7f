#include "siege/coast.hpp"

#include <utility>

namespace astragal {

Coast::Coast(const Terrain& terrain, std::span<const Base> causeways) {
    for (const Area& area : terrain.areas) {
        if (area.ground == Ground::water) waters_.push_back(area.outline);
        if (area.ground == Ground::island) islands_.push_back(area.outline);
    }
    for (const Base& causeway : causeways) {
        std::array<Point, 4> corners{};
        std::ranges::transform(causeway.corners(), corners.begin(), Point::at);
        islands_.emplace_back(corners);
    }
    for (const auto* outlines : {&waters_, &islands_}) {
        for (const Polygon& outline : *outlines) {
            Vec previous = outline.corners().back();
            for (const Vec corner : outline.corners())
                add_shores_along(std::exchange(previous, corner), corner);
        }
    }
}

bool Coast::is_wet(Vec point) const {
    const auto holds = [&](const Polygon& outline) { return outline.contains(point); };
    return std::ranges::any_of(waters_, holds) && std::ranges::none_of(islands_, holds);
}

bool Coast::bears(const Base& base, bool floats) const {
    return is_wet(base.centre) == floats &&
           std::ranges::none_of(shores_, [&](const Base& shore) { return overlap(base, shore); });
}

// An edge is cut wherever another meets it. A part is shore if just one side of it is wet.
void Coast::add_shores_along(Vec from, Vec to) {
    const Vec aside = right_of(direction_of(to - from)) * tolerance;
    std::vector<double> cuts{0, 1};
    for (const auto* outlines : {&waters_, &islands_}) {
        for (const Polygon& outline : *outlines) {
            for (const Vec off : {aside, -aside})
                outline.for_each_crossing(from + off, to + off,
                                          [&](double at) { cuts.push_back(at); });
        }
    }
    std::ranges::sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Base part =
            Base::line(from + (to - from) * cuts[i - 1], from + (to - from) * cuts[i]);
        if (part.half_depth > tolerance.value() &&
            is_wet(part.centre + aside) != is_wet(part.centre - aside))
            shores_.push_back(part);
    }
}

}  // namespace astragal

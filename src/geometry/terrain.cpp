#include "geometry/terrain.hpp"

#include <algorithm>

namespace astragal {

Areas::Areas(std::vector<Area> areas) : areas_(std::move(areas)) {
    Vec corner;
    for (const Area& area : areas_) {
        grounds_.add(area.ground);
        corner = Box::between(corner, area.outline.bounds().high).high;
    }
    index_ = {areas_.size(), corner};
    for (std::size_t index = 0; index < areas_.size(); ++index)
        index_.put(index, areas_[index].outline.bounds());
}

bool Road::contains(Vec point) const {
    return std::ranges::any_of(legs, [&](const Base& leg) {
        return is_within(length(leg.nearest_point(point) - point), width * 0.5);
    });
}

Grounds Terrain::grounds_at(Vec point) const {
    Grounds grounds;
    areas.for_each_in({point, point}, [&](const Area& area) {
        if (area.outline.contains(point)) grounds.add(area.ground);
    });
    return grounds;
}

Stretches Terrain::stretches(Vec from, Vec to) const {
    boost::container::small_vector<const Area*, 8> near;
    areas.for_each_in(Box::between(from, to), [&](const Area& area) {
        if (area.outline.may_meet(from, to)) near.push_back(&area);
    });
    Stretches parts;
    if (near.empty()) {
        parts.push_back({1, {}});
        return parts;
    }

    boost::container::small_vector<double, 8> ends;
    for (const Area* area : near)
        area->outline.for_each_crossing(from, to, [&](double at) { ends.push_back(at); });
    std::ranges::sort(ends);
    ends.push_back(1);

    double start = 0;
    for (const double end : ends) {
        if (end == start) continue;
        const Vec middle = from + (to - from) * ((start + end) / 2);
        Grounds grounds;
        for (const Area* area : near) {
            if (area->outline.contains(middle)) grounds.add(area->ground);
        }
        parts.push_back({end - start, grounds});
        start = end;
    }
    return parts;
}

Grounds Terrain::grounds_along(Vec from, Vec to) const {
    Grounds grounds;
    for (const Stretch& stretch : stretches(from, to)) grounds.add(stretch.grounds);
    return grounds;
}

bool Terrain::crosses(Ground ground, Vec from, Vec to) const {
    bool is_near = false;
    areas.for_each_in(Box::between(from, to),
                      [&](const Area& area) { is_near |= area.ground == ground; });
    return is_near && grounds_along(from, to).has(ground);
}

bool Terrain::follows_road(Vec from, Vec to) const {
    const int steps = 1 + static_cast<int>(norm(to - from));  // A look at every inch.
    for (int step = 0; step <= steps; ++step) {
        const Vec point = from + (to - from) * (static_cast<double>(step) / steps);
        if (std::ranges::none_of(roads, [&](const Road& road) { return road.contains(point); })) {
            return false;
        }
    }
    return true;
}

const Area* Terrain::impassable_under(const Base& base, Grounds barred) const {
    const Area* found = nullptr;
    if (!areas.has_any(barred)) return found;
    areas.for_each_in(bounds_of(base), [&](const Area& area) {
        if (found == nullptr && barred.has(area.ground) && area.outline.overlaps(base))
            found = &area;
    });
    return found;
}

double Terrain::fraction_passable(const Base& base, Vec travel, Grounds barred) const {
    double fraction = 1;
    if (!areas.has_any(barred)) return fraction;
    // Most edges lie beside the base's lane, behind it, or beyond what it has already met.
    const double far = norm(travel);
    const Vec ahead = direction_of(travel);
    const Vec half{base.extent(right_of(ahead)), base.extent(ahead)};
    const auto is_off_the_lane = [&](Vec centre, double radius) {
        const Vec seen{cross(centre - base.centre, ahead), dot(centre - base.centre, ahead)};
        const double reach = radius + tolerance.value();
        return std::abs(seen.x) > half.x + reach || seen.y < -half.y - reach ||
               seen.y > far * fraction + half.y + reach;
    };
    const Box swept = bounds_of(base.shifted(travel * 0.5), length(travel) * 0.5);
    areas.for_each_in(swept, [&](const Area& area) {
        const auto [low, high] = area.outline.bounds();
        if (!barred.has(area.ground) || is_off_the_lane((low + high) * 0.5, norm(high - low) / 2))
            return;
        for (const Base& edge : area.outline.edges()) {
            if (is_off_the_lane(edge.centre, edge.radius)) continue;
            if (const auto met = crossing(base, travel, edge))
                fraction = std::clamp(met->enter, 0.0, fraction);
        }
    });
    return fraction;
}

bool Terrain::is_on_table(const Base& base, Inches overhang) const {
    const auto fits = [&](double centre, double extent, Inches size) {
        const double reach = extent - overhang.value();
        return centre >= reach && centre + reach <= size.value();
    };
    return fits(base.centre.x, base.extent({1, 0}), width) &&
           fits(base.centre.y, base.extent({0, 1}), depth);
}

double Terrain::fraction_on_table(const Base& base, Vec travel) const {
    if (is_on_table(base.shifted(travel), most_graze)) return 1;
    const auto fraction = [](double centre, double extent, double step, Inches size) {
        if (std::abs(step) < tolerance.value() / 100) return 1.0;
        const double room = (step > 0 ? size.value() - centre : centre) - extent;
        return std::clamp(room / std::abs(step), 0.0, 1.0);
    };
    return std::min(fraction(base.centre.x, base.extent({1, 0}), travel.x, width),
                    fraction(base.centre.y, base.extent({0, 1}), travel.y, depth));
}

}  // namespace astragal

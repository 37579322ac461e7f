#include "armies/side_ground.hpp"

#include <cmath>

namespace astragal {
namespace {

using Corners = std::vector<Point>;

template <class T>
T needed_to_deploy(const Tree& table, std::string_view key) {
    const Tree* value = table.find(key);
    if (value == nullptr) refuse("the army cannot be deployed while `{}` is missing", key);
    return from_tree<T>(*value, std::string(key));
}

/// Its size alone. Areas that are half drawn must not stop an army being loaded.
TableEntry bare_table(const Tree& scenario) {
    const Tree* given = scenario.find("table");
    const Tree table = given != nullptr ? *given : Tree{};
    return {needed_to_deploy<Inches>(table, "width"), needed_to_deploy<Inches>(table, "depth")};
}

Corners corners_between(Vec low, Vec high) {
    return {Point::at(low), Point::at({high.x, low.y}), Point::at(high),
            Point::at({low.x, high.y})};
}

Corners corners_of(const TableEntry& table) {
    return corners_between({0, 0}, {table.width.value(), table.depth.value()});
}

std::optional<Corners> outline_at(const Tree& table, std::string_view key) {
    auto corners = sound_value<Corners>(table, key);
    return corners && corners->size() >= 3 ? corners : std::nullopt;
}

/// The least and the greatest reach of some corners in a direction.
std::pair<double, double> reach_along(std::span<const Vec> corners, Vec direction) {
    const auto along = [&](Vec corner) { return dot(corner, direction); };
    const auto [least, most] = std::ranges::minmax(corners, {}, along);
    return {along(least), along(most)};
}

Corners corners_round(std::span<const Vec> points) {
    const auto [west, east] = reach_along(points, {1, 0});
    const auto [south, north] = reach_along(points, {0, 1});
    return corners_between({west, south}, {east, north});
}

/// Its zone; or else its city or castle; or else the third of the table at its own edge.
Corners ground_of(const Tree& side, const TableEntry& table, Bearing facing) {
    if (auto zone = outline_at(side, "zone")) return *zone;
    if (const Tree* race = side.find("race")) {
        if (auto city = outline_at(*race, "city")) return *city;
    }
    std::vector<Vec> towers;
    for (const Tree& work : items_at(side, "works")) {
        if (const auto at = sound_value<Point>(work, "at")) towers.push_back(at->vec());
    }
    if (towers.size() >= 3) return corners_round(towers);

    const Polygon whole(corners_of(table));
    const Vec ahead = facing.direction();
    const Vec right = right_of(ahead);
    const auto [back, far] = reach_along(whole.corners(), ahead);
    const auto [left_end, right_end] = reach_along(whole.corners(), right);
    const double front = back + (far - back) / 3;
    return {Point::at(ahead * back + right * left_end), Point::at(ahead * back + right * right_end),
            Point::at(ahead * front + right * right_end),
            Point::at(ahead * front + right * left_end)};
}

/// No finer than half an inch, and coarse enough to be searched for each of 500 units.
Corners grid_over(const Polygon& ground) {
    constexpr double most_spots = 6000;
    const auto [west, east] = reach_along(ground.corners(), {1, 0});
    const auto [south, north] = reach_along(ground.corners(), {0, 1});
    const double area = std::max(east - west, 1.0) * std::max(north - south, 1.0);
    const double step = std::ceil(2 * std::sqrt(area / most_spots)) / 2;
    Corners spots;
    for (int column = 0; west + column * step <= east; ++column) {
        for (int row = 0; south + row * step <= north; ++row)
            spots.push_back(
                Point::at({std::floor(west) + column * step, std::floor(south) + row * step}));
    }
    return spots;
}

bool is_vessel(const Recruit& unit) {
    return unit.emblem == Emblem::warship || unit.emblem == Emblem::barge;
}

}  // namespace

SideGround::SideGround(const Tree& scenario, const Tree& side)
    : facing_(needed_to_deploy<Bearing>(side, "edge").reversed()),
      table_(bare_table(scenario)),
      whole_(corners_of(table_)),
      ground_(ground_of(side, table_, facing_)),
      has_zone_(outline_at(side, "zone").has_value()),
      spots_(grid_over(ground_)) {
    const Tree& table = *scenario.find("table");
    for (const Tree& area : items_at(table, "areas")) {
        const auto ground = sound_value<Ground>(area, "ground");
        const auto outline = outline_at(area, "outline");
        if (ground && outline) patches_.push_back({*ground, Polygon(*outline)});
    }
    if (side.find("race") == nullptr) return;
    // Its fugitives start on the road.
    for (const Tree& road : items_at(table, "roads")) {
        const Corners route = sound_value<Corners>(road, "route").value_or(Corners{});
        for (std::size_t leg = 1; leg < route.size(); ++leg)
            keep_clear_of(Base::line(route[leg - 1].vec(), route[leg].vec()), 1);
    }
}

void SideGround::keep_clear_of(Base base, double margin) {
    base.half_width += margin;
    base.half_depth += margin;
    base.radius += 2 * margin;
    obstacles_.push_back(base);
}

void SideGround::keep_clear_of_works(const Tree& side) {
    for (const Tree& work : items_at(side, "works")) {
        const auto at = sound_value<Point>(work, "at");
        const auto from = sound_value<Point>(work, "from");
        const auto to = sound_value<Point>(work, "to");
        // These are more than the usual thickness of any work.
        const Inches thickness = sound_value<Inches>(work, "thickness").value_or(at ? 5_in : 3_in);
        if (at) {
            const Stance stance{*at, sound_value<Bearing>(work, "facing").value_or(Bearing{})};
            keep_clear_of(Base::of(stance, {}, {}), thickness.value() / 2);
        } else if (from && to && *from != *to) {
            keep_clear_of(Base::line(from->vec(), to->vec()), thickness.value() / 2);
        }
    }
}

Vec SideGround::front() const {
    const Vec ahead = facing_.direction();
    const auto [left, right] = reach_along(ground_.corners(), right_of(ahead));
    return ahead * (reach_along(ground_.corners(), ahead).second - 0.5) +
           right_of(ahead) * ((left + right) / 2);
}

bool SideGround::claim(const Recruit& unit, Point at) {
    if (!has_room(unit, at, false)) return false;
    occupy(unit, at);
    return true;
}

std::optional<Point> SideGround::claim_near(const Recruit& unit, Point wanted) {
    Corners spots = is_vessel(unit) && !has_zone_ ? grid_over(whole_) : spots_;
    std::ranges::stable_sort(spots, {}, [&](Point spot) {
        const Vec apart = spot.vec() - wanted.vec();
        return dot(apart, apart);
    });
    for (const bool takes_bad_going : {false, true}) {
        const auto spot = std::ranges::find_if(
            spots, [&](Point each) { return has_room(unit, each, takes_bad_going); });
        if (spot == spots.end()) continue;
        occupy(unit, *spot);
        return *spot;
    }
    return std::nullopt;
}

bool SideGround::has_room(const Recruit& unit, Point at, bool takes_bad_going) const {
    const Base base = Base::of({at, facing_}, unit.width, unit.depth);
    const auto is_in_the_way = [&](const Base& other) {
        return may_be_within(base, other, {}) && overlap(base, other);
    };
    return whole_.contains(base) && (ground_.contains(base) || (is_vessel(unit) && !has_zone_)) &&
           std::ranges::none_of(obstacles_, is_in_the_way) &&
           suits(base, is_vessel(unit), takes_bad_going);
}

bool SideGround::suits(const Base& base, bool floats, bool takes_bad_going) const {
    const auto any = [&](std::initializer_list<Ground> grounds, bool must_hold_it) {
        return std::ranges::any_of(patches_, [&](const Patch& patch) {
            return std::ranges::count(grounds, patch.ground) > 0 &&
                   (must_hold_it ? patch.outline.contains(base) : patch.outline.overlaps(base));
        });
    };
    using enum Ground;
    if (any({impassable, building, mountain}, false)) return false;
    if (floats) return any({water, harbour}, true) && !any({island, shoals}, false);
    if (any({harbour}, false) || (any({water}, false) && !any({island}, true))) return false;
    return takes_bad_going || !any({woods, rough}, false);
}

void SideGround::occupy(const Recruit& unit, Point at) {
    keep_clear_of(Base::of({at, facing_}, unit.width, unit.depth), 0.25);
    const Base& taken = obstacles_.back();
    std::erase_if(spots_, [&](Point spot) {
        const Vec seen = taken.local(spot.vec());
        return std::abs(seen.x) < taken.half_width && std::abs(seen.y) < taken.half_depth;
    });
}

}  // namespace astragal

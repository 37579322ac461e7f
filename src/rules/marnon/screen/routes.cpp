#include "rules/marnon/screen/routes.hpp"

namespace astragal::marnon {
namespace {

constexpr Inches stride = 0.5_in;

Inches longest_way(const Siege& siege) {
    return (siege.setup().terrain.width + siege.setup().terrain.depth) * 2;
}

/// Men go in file where they must. An engine needs a wider way.
Obstacles fixed_obstacles(const Siege& siege, UnitId id, bool is_frozen) {
    const Terrain& terrain = siege.setup().terrain;
    const bool is_hauling = siege.unit(id).engine.has_value();
    Obstacles obstacles{
        {}, is_hauling ? 0.95 : 0.5, {terrain.width.value(), terrain.depth.value()}};
    for (const Fortification& work : siege.setup().works) {
        const bool bars = work.part == Part::moat
                              ? is_hauling && !is_frozen
                              : work.is_high() && !(work.is_gate() && siege.is_garrison(id));
        if (bars) std::ranges::copy(stretches_of(siege, work), std::back_inserter(obstacles.bases));
    }
    for (const Area& area : terrain.areas) {
        // Men whom the flood finds in a ford may wade out of it.
        const bool is_unfordable = area.ground == Ground::water && siege.is_flooded() &&
                                   !is_frozen &&
                                   !area.outline.contains(footprint(siege, id).centre);
        if (area.ground == Ground::impassable || is_unfordable)
            std::ranges::copy(area.outline.edges(), std::back_inserter(obstacles.bases));
    }
    return obstacles;
}

/// How far a way runs before it meets a base.
std::optional<Inches> distance_before(const Way& way, const Base& base) {
    constexpr double half_a_man = 0.4;
    Inches gone;
    for (std::size_t i = 1; i < way.points.size(); ++i) {
        const Vec leg = way.points[i] - way.points[i - 1];
        const Base man{way.points[i - 1], direction_of(leg), half_a_man, half_a_man,
                       2 * half_a_man};
        if (may_be_within(man, base, length(leg))) {
            if (const auto met = crossing(man, leg, base))
                return gone + length(leg) * std::max(met->enter, 0.0);
        }
        gone = gone + length(leg);
    }
    return std::nullopt;
}

/// On the way or just beside it, if there is room.
std::optional<Stage> stage_after(const Siege& siege, const Room& room, const Base& base,
                                 const Way& way, Inches gone, std::optional<Bearing> facing) {
    const Terrain& terrain = siege.setup().terrain;
    const Way::Spot spot = way.after(gone);
    const Bearing heading =
        facing && way.length() - gone < 2_in ? *facing : Bearing::along(spot.heading);
    const double widest = std::max(2.0, std::ceil(base.half_width));
    // Men in file need only their way, so at a pinch their base overhangs the ground beside it.
    for (const bool is_in_file : {false, true}) {
        if (is_in_file && !terrain.areas.has_any({Ground::impassable})) break;
        for (const double aside : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5}) {
            if (std::abs(aside) > widest) break;
            const Vec centre = spot.at + right_of(heading.direction()) * aside;
            const Stance stance = stance_about(centre, heading, base);
            const Base there = base.in(stance);
            if ((is_in_file ? room.is_vacant(there) : room.is_free(there)) &&
                !work_across(siege, spot.at, centre) &&
                (aside == 0 || !terrain.crosses(Ground::impassable, spot.at, centre)))
                return Stage{stance, gone};
        }
    }
    return std::nullopt;
}

}  // namespace

bool is_in_castle(const Siege& siege, UnitId id) {
    const auto on = siege.is_unit(id) ? siege.unit(id).on : siege.engine(id).on;
    return on || is_inside(siege, base_of(siege, id).centre);
}

bool has_way(const Siege& siege, UnitId id, bool to_inside) {
    return is_in_castle(siege, id) == to_inside || siege.setup().is_unwalled ||
           (siege.is_garrison(id) &&
            std::ranges::any_of(siege.setup().works, &Fortification::is_gate)) ||
           siege.is_breached();
}

Objection water_in_the_way(const Siege& siege, UnitId id, Vec to) {
    const bool may_meet_moat =
        siege.unit(id).engine &&
        std::ranges::count(siege.setup().works, Part::moat, &Fortification::part) > 0;
    if (!(may_meet_moat || siege.is_flooded()) || !has_way(siege, id, is_inside(siege, to)) ||
        !fixed_obstacles(siege, id, true).way(footprint(siege, id).centre, to, longest_way(siege)))
        return std::nullopt;
    if (may_meet_moat)
        return Refusal{"{unit} can bring its engine over the moat only where that is filled",
                       ma(36)};
    return Refusal{"{unit} cannot ford a river in flood", ma(34)};
}

std::optional<Course> course_to(const Siege& siege, UnitId id, Vec to,
                                std::optional<UnitId> quarry) {
    if (!has_way(siege, id, is_inside(siege, to))) return std::nullopt;
    const Vec from = footprint(siege, id).centre;
    Obstacles obstacles = fixed_obstacles(siege, id, siege.calendar().is_frozen);
    const std::optional<Way> way = obstacles.way(from, to, longest_way(siege));
    if (!way) return std::nullopt;

    Course course{*way, way->length()};
    for (const UnitId enemy : siege.present(opponent(siege.side_of(id)))) {
        if (enemy == quarry || siege.unit(enemy).on) continue;
        const auto met =
            distance_before(*way, obstacles.bases.emplace_back(footprint(siege, enemy)));
        if (met && *met < course.clear) course = {*way, *met, enemy};
    }
    // A way round the enemy is taken unless it is far longer.
    constexpr Inches longest_detour = 12_in;
    if (course.barred_by) {
        const auto detour = obstacles.way(from, to, way->length() + longest_detour);
        if (detour) course = {*detour, detour->length()};
    }
    for (const Flame& flame : siege.open().flames) {
        const auto met = distance_before(course.way, base_of_cell(siege.setup(), flame.cell));
        if (!met || *met >= course.clear || is_burning(siege, from)) continue;
        course.clear = *met;
        course.barred_by.reset();
    }
    return course;
}

std::optional<Stage> stage_along(const Siege& siege, UnitId id, const Course& course, Inches far,
                                 std::optional<Bearing> facing) {
    const Room room(siege, id);
    const Base base = footprint(siege, id);
    const auto stage_at = [&](Inches gone) {
        return stage_after(siege, room, base, course.way, gone, facing);
    };
    far = std::min(far, course.clear);
    std::optional<Stage> stage = stage_at(far);
    for (Inches gone = far - stride; !stage && gone >= stride; gone = gone - stride)
        stage = stage_at(gone);
    if (stage && stage->gone >= std::min(far, 2_in)) return stage;

    // A unit too slow to clear a gap in one turn would never pass it, so it files right through.
    constexpr Inches deepest_gap = 8_in;
    const auto is_beyond = [&](Vec point) {
        return is_inside(siege, point) != is_inside(siege, base.centre);
    };
    std::optional<Inches> mouth;
    for (Inches gone = far; gone <= std::min(far + deepest_gap, course.clear);
         gone = gone + stride) {
        if (!is_beyond(course.way.after(gone).at)) continue;
        if (const auto through = stage_at(gone)) return through;
        mouth = mouth.value_or(gone);
    }
    if (stage && stage->gone >= touching) return stage;

    // So does one that is too slow to clear the friends in front of it.
    const Inches furthest =
        std::min(far + deepest_gap + 1_in * (2 * base.half_depth), course.clear);
    for (Inches gone = far; far >= touching && gone <= furthest; gone = gone + stride) {
        if (const auto through = stage_at(gone)) return through;
    }
    if (!mouth) return stage;

    // With no room on its way, it forms up wherever there is some.
    const Way::Spot spot = course.way.after(*mouth);
    const auto aside = room.near(stance_about(spot.at, Bearing::along(spot.heading), base), base,
                                 [&](const Base& there) { return is_beyond(there.centre); });
    return aside ? Stage{*aside, std::min(far, *mouth)} : stage;
}

Objection what_stops(const Siege& siege, UnitId id, const Course& course, Inches far, Inches gone) {
    const Inches hoped = std::min(far, course.way.length());
    if (is_within(hoped, gone + stride)) return std::nullopt;
    if (course.clear < hoped && !course.barred_by)
        return Refusal{"fire is in the way of {unit}", ma(38)};
    const auto blocked_by = [](UnitId other) {
        return Refusal{"{other} is in the way of {unit}", ma(38), other};
    };
    if (course.clear < hoped) return blocked_by(*course.barred_by);
    const Base base = footprint(siege, id);
    const Base there = base.shifted(course.way.after(hoped).at - base.centre);
    for (const Side side : both_sides) {
        for (const UnitId other : siege.present(side)) {
            if (other != id && !siege.unit(other).on && overlap(there, footprint(siege, other)))
                return blocked_by(other);
        }
    }
    return Refusal{"{unit} has no room to stand further on", ma(38)};
}

}  // namespace astragal::marnon

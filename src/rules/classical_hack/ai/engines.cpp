#include "rules/classical_hack/ai/engines.hpp"

#include "rules/classical_hack/ai/appraisal.hpp"
#include "rules/classical_hack/ai/shortlist.hpp"

namespace astragal::classical_hack {
namespace {

bool is_standing(const Battle& battle, UnitId work) {
    return battle.muster(work).is_masonry() && battle.unit(work).is_present();
}

/// A wall of the compound that a piece ashore can come at without breaking through another.
bool is_exposed_to(const Battle& battle, UnitId id, UnitId wall) {
    if (!battle.muster(wall).is_objective || !is_standing(battle, wall) ||
        !is_open_to_foot(battle, wall))
        return false;
    const Base& face = battle.base(wall);
    const Vec outside = face.front() + face.forward * 3;
    return !battle.setup().race.city->contains(outside) ||
           !battle.masonry_across(battle.place(id).centre, outside, [](UnitId) { return false; });
}

std::vector<UnitId> rams_of(const Battle& battle) {
    std::vector<UnitId> rams;
    for (const UnitId id : battle.army(battle.setup().besiegers())) {
        if (battle.muster(id).is(Kind::ram) && battle.unit(id).is_present()) rams.push_back(id);
    }
    return rams;
}

/// Where a ram that must make two breaches alone can reach both `wall` and the next.
std::optional<Stance> place_at_joint(const Battle& battle, UnitId ram, UnitId wall) {
    const int wanted = battle.rules().victory.breaches - Gains(battle.forces(), {}).breaches;
    if (!battle.muster(wall).is_objective || std::ssize(rams_of(battle)) >= wanted)
        return std::nullopt;
    const Base& face = battle.base(wall);
    const auto next = nearest_work(battle, ram, [&](UnitId other) {
        return other != wall && battle.are_in_touch(wall, other) &&
               is_exposed_to(battle, ram, other);
    });
    if (!next) return std::nullopt;
    const double along = std::copysign(face.half_width - battle.base(ram).half_width / 2,
                                       face.local(battle.base(*next).centre).x);
    const Stance stance{Point::at(face.front() + face.right() * along),
                        Bearing::along(-face.forward)};
    return battle.is_clear_ground(battle.base(ram).in(stance)) ? std::optional(stance)
                                                               : std::nullopt;
}

std::optional<Course> course_to_joint(const Battle& battle, UnitId ram, UnitId wall) {
    const auto stance = place_at_joint(battle, ram, wall);
    if (!stance || *stance == battle.stance(ram)) return std::nullopt;
    const Base& base = battle.base(ram);
    if (battle.why_no_room(ram, base.in(*stance))) return std::nullopt;
    auto way = battle.obstacles(ram).way(base.centre, base.in(*stance).centre, longest_length);
    return way ? std::optional(Course{std::move(*way), stance}) : std::nullopt;
}

std::optional<Order> move_along(const Battle& battle, UnitId id, const Course& course) {
    const auto end = furthest_on(battle, id, course, battle.forces().move_of(id) * 0.99);
    return end ? if_legal(battle, Move{id, end->at, end->facing}) : std::nullopt;
}

/// A vessel whose work is done may be lying across the breach.
std::optional<Order> stand_off(const Battle& battle, UnitId id) {
    const auto breach =
        nearest_work(battle, id, [&](UnitId work) { return battle.forces().is_breach(work); });
    if (!breach || !battle.are_within(id, *breach, 3_in)) return std::nullopt;
    return move_along(
        battle, id,
        course_from(battle, id, battle.base(*breach).centre, battle.forces().move_of(id)));
}

}  // namespace

std::optional<UnitId> way_in_for(const Battle& battle, UnitId id) {
    const auto is_exposed = [&](UnitId wall) { return is_exposed_to(battle, id, wall); };
    if (const auto wall = nearest_work(battle, id, is_exposed)) return wall;
    return nearest_work(battle, id, [&](UnitId wall) {
        return is_standing(battle, wall) && is_open_to_foot(battle, wall);
    });
}

std::optional<UnitId> wall_for(const Battle& battle, UnitId engine) {
    const Unit& unit = battle.unit(engine);
    if (unit.mark && battle.muster(*unit.mark).work && battle.unit(*unit.mark).is_present())
        return unit.mark;
    const bool is_afloat = battle.forces().is_afloat(engine);
    const bool is_shut_out = !is_afloat && !has_way_in(battle, engine) &&
                             !battle.setup().race.city->contains(battle.place(engine).centre);
    if (!is_shut_out && !wants_breaches(battle)) return std::nullopt;

    const auto is_wanted = [&](UnitId wall) {
        if (is_shut_out) return is_exposed_to(battle, engine, wall);
        return battle.muster(wall).is_objective && is_standing(battle, wall) &&
               (is_afloat ? is_open_to_ships(battle, wall) : is_open_to_foot(battle, wall));
    };
    // Two rams at one wall would make one breach.
    const auto rivals =
        battle.muster(engine).is(Kind::ram) ? rams_of(battle) : std::vector<UnitId>{};
    const auto is_free = [&](UnitId wall) {
        return is_wanted(wall) && std::ranges::none_of(rivals, [&](UnitId ram) {
                   return battle.unit(ram).mark == wall;
               });
    };
    if (const auto wall = nearest_work(battle, engine, is_free)) return wall;
    return is_shut_out ? way_in_for(battle, engine) : nearest_work(battle, engine, is_wanted);
}

bool is_too_soon_to_breach(const Battle& battle, UnitId wall) {
    const Setup& setup = battle.setup();
    if (!battle.muster(wall).is_masonry() || battle.side_of(wall) != setup.race.garrison ||
        battle.roster().is_alarmed || 2 * battle.clock().turn > setup.turn_limit)
        return false;
    const Base& face = battle.base(wall);
    return std::ranges::none_of(battle.army(setup.besiegers()), [&](UnitId id) {
        if (!battle.muster(id).is(Kind::troops) || !battle.unit(id).is_steady()) return false;
        if (battle.unit(id).on) return battle.are_within(id, wall, battle.rules().movement.warship);
        const Inches move = battle.forces().move_of(id);
        const Vec from = battle.base(id).centre;
        return battle.are_within(id, wall, move) &&
               battle.obstacles(id, true).way(from, face.nearest_point(from) + face.forward, move);
    });
}

std::optional<Order> bring_to_bear(const Battle& battle, UnitId id, UnitId engine) {
    const auto wall = wall_for(battle, engine);
    if (!wall) return battle.muster(id).is_vessel() ? stand_off(battle, id) : std::nullopt;
    if (battle.muster(engine).weapon())
        return close_on(battle, id, wall, range_of(battle.forces(), engine) * 0.9);
    if (battle.muster(id).is(Kind::ram)) {
        const auto course = course_to_joint(battle, id, *wall);
        if (auto order = course ? move_along(battle, id, *course) : std::nullopt) return order;
    }
    return close_on(battle, id, wall, battle.rules().movement.touch);
}

std::vector<Base> lanes_of_rams(const Battle& battle) {
    std::vector<Base> lanes;
    for (const UnitId ram : rams_of(battle)) {
        const auto wall = battle.unit(ram).on ? std::nullopt : wall_for(battle, ram);
        if (!wall) continue;
        const auto joint = place_at_joint(battle, ram, *wall);
        if (joint) lanes.push_back(battle.base(ram).in(*joint));
        if (battle.are_in_touch(ram, *wall)) {
            // It is waiting for the troops, so they must not wait for the other rams.
            if (is_too_soon_to_breach(battle, *wall)) return {};
            continue;
        }
        auto course = course_to_joint(battle, ram, *wall);
        if (!course) course = course_toward(battle, ram, *wall);
        if (course->end) lanes.push_back(battle.base(ram).in(*course->end));
        const Way& way = course->way;
        for (std::size_t leg = 1; leg < way.points.size(); ++leg) {
            Base& lane = lanes.emplace_back(Base::line(way.points[leg - 1], way.points[leg]));
            lane.half_width = battle.base(ram).half_width + least_move.value();
            lane.half_depth += battle.base(ram).half_depth;
            lane.radius = norm({lane.half_width, lane.half_depth});
        }
    }
    return lanes;
}

}  // namespace astragal::classical_hack

#include "rules/classical_hack/actions/shoot.hpp"
#include "rules/classical_hack/actions/works.hpp"
#include "rules/classical_hack/ai/appraisal.hpp"
#include "rules/classical_hack/ai/doctrine.hpp"
#include "rules/classical_hack/ai/engines.hpp"
#include "rules/classical_hack/ai/shortlist.hpp"
#include "rules/classical_hack/screen/assault.hpp"
#include "rules/classical_hack/screen/race.hpp"

namespace astragal::classical_hack {
namespace {

std::optional<Order> vessel_move(const Battle& battle, UnitId id, Tactic tactic) {
    const Forces forces = battle.forces();
    for (const Kind kind : {Kind::ram, Kind::ballista}) {
        if (const auto engine = cargo_of(battle, id, kind))
            return bring_to_bear(battle, id, *engine);
    }
    const Inches charge = forces.move_of(id, true);
    // One that is diverted leaves its landing, and guards the fleet.
    if (cargo_of(battle, id, Kind::troops) && tactic != Tactic::divert) {
        if (!battle.roster().is_alarmed && tactic == Tactic::doctrine) return std::nullopt;
        const bool has_ladders = assault_unit(forces, id, true).has_value();
        return close_on(battle, id,
                        nearest_work(battle, id,
                                     [&](UnitId work) {
                                         const Muster& place = battle.muster(work);
                                         return (forces.is_breach(work) ||
                                                 place.work == Work::beach ||
                                                 (has_ladders && place.is_masonry())) &&
                                                is_open_to_ships(battle, work);
                                     }),
                        charge * 0.5);
    }
    if (!battle.muster(id).is(Kind::warship)) return std::nullopt;
    const auto is_at_sea = [&](UnitId enemy) {
        return battle.muster(enemy).is_vessel() && battle.unit(enemy).is_present() &&
               (tactic != Tactic::doctrine || !battle.ground_under(enemy).has(Ground::harbour));
    };
    return close_on(battle, id, nearest_of(battle, id, battle.enemies_of(id), is_at_sea), charge);
}

/// The fugitives are running, and nobody is in their way.
bool is_race_open(const Battle& battle) {
    return battle.roster().is_alarmed && quarry_of(battle) && !foothold_in(battle).is_on_route;
}

/// Round the enemy if there is a way, and otherwise up to him.
Way way_to(const Battle& battle, UnitId id, Vec goal) {
    const Vec start = starting_point(battle, id);
    const Inches move = battle.forces().move_of(id);
    const Obstacles ground = battle.obstacles(id, true);
    const auto way = ground.way(start, goal, longest_length);
    if (!way) return ground.straight(start, goal);
    return battle.obstacles(id).way(start, goal, way->length() + move).value_or(*way);
}

/// A move as far along a way as it can get, to either side of it if friends are crowding it. It
/// does not stop where it would hold up a ram, unless the race is more pressing.
std::optional<Order> march(const Battle& battle, UnitId id, const Way& way) {
    const Base& base = battle.base(id);
    const Inches move = battle.forces().move_of(id) * 0.99;
    const std::vector<Base> lanes =
        is_race_open(battle) ? std::vector<Base>{} : lanes_of_rams(battle);
    const auto is_in_lane = [&](const Base& place) {
        return std::ranges::any_of(lanes, [&](const Base& lane) { return overlap(place, lane); });
    };
    const Inches least = is_in_lane(base) ? 0_in : 0.5_in;
    for (Inches far = std::min(way.length(), move); far >= least; far = far - 0.5_in) {
        const auto [at, heading] = way.after(far);
        for (const double widths : {0.0, 0.4, -0.4, 1.05, -1.05}) {
            const Vec centre = at + right_of(heading) * (2 * base.half_width * widths);
            if (length(centre - way.points.front()) > move) continue;
            for (const int turn : {0, 90}) {
                const Bearing facing = Bearing::along(heading).turned(turn);
                const Move order{id, Point::at(centre + facing.direction() * base.half_depth),
                                 facing};
                if (!is_in_lane(base.in({order.to, facing})) && is_legal(battle, order))
                    return order;
            }
        }
    }
    return std::nullopt;
}

/// The nearest part of the route that it can reach before its quarry does.
Vec place_on_route(const Battle& battle, UnitId id) {
    const Forces forces = battle.forces();
    const Inches from = quarry_of(battle).value_or(0_in);
    const Way& route = battle.setup().race.route;
    const Vec start = starting_point(battle, id);
    const Inches move = forces.move_of(id);
    const Inches pace = forces.move_of(battle.setup().race.king()) +
                        Inches::of(battle.rules().movement.flight_die / 2.0);

    Vec goal = route.after(route.length() - 2_in).at;
    for (Inches along = from + 2_in; along < route.length(); along = along + 2_in) {
        const Vec spot = route.after(along).at;
        const bool is_in_time = length(spot - start) / move < (along - from) / pace;
        if (is_in_time && norm(spot - start) < norm(goal - start)) goal = spot;
    }
    return goal;
}

std::optional<Order> cut_the_route(const Battle& battle, UnitId id) {
    const auto from = quarry_of(battle);
    const bool is_placed =
        from ? stands_on_route(battle, battle.base(id), *from) : is_in_the_city(battle, id);
    if (is_placed && !battle.unit(id).on) return std::nullopt;
    return march(battle, id, way_to(battle, id, place_on_route(battle, id)));
}

/// To the foot of a wall, where it guards the rams and can go in as soon as there is a breach.
std::optional<Order> wait_before(const Battle& battle, UnitId id, UnitId wall) {
    if (battle.are_in_touch(id, wall) && lanes_of_rams(battle).empty()) return std::nullopt;
    const Base& face = battle.base(wall);
    const Vec foot = face.nearest_point(battle.base(id).centre + face.forward * longest_length);
    return march(battle, id,
                 way_to(battle, id,
                        foot + face.forward * (battle.base(id).half_depth + least_move.value())));
}

std::optional<Order> troops_move(const Battle& battle, UnitId id) {
    const Forces forces = battle.forces();
    if (is_in_the_city(battle, id)) return cut_the_route(battle, id);
    if (battle.unit(id).on) return std::nullopt;
    const Inches touch = battle.rules().movement.touch;
    if (battle.unit(id).fascines > 0) {
        const auto is_ditch = [&](UnitId work) {
            return battle.muster(work).work == Work::ditch && battle.unit(work).is_present();
        };
        if (const auto ditch = nearest_work(battle, id, is_ditch)) {
            const auto filling = if_legal(battle, Fill{id, *ditch});
            return filling ? filling : close_on(battle, id, ditch, touch);
        }
    }
    if (has_way_in(battle, id)) return cut_the_route(battle, id);
    const auto wall = way_in_for(battle, id);
    if (!wall) return std::nullopt;
    if (battle.unit(id).ladders) return close_on(battle, id, wall, forces.move_of(id, true));
    return wait_before(battle, id, *wall);
}

/// CH-33
std::optional<Order> commander_move(const Battle& battle, UnitId id) {
    if (!battle.muster(id).has(Trait::alexander)) return std::nullopt;
    const auto is_fighting = [&](UnitId other) {
        return battle.muster(other).is(Kind::troops) && battle.forces().is_engaged(other);
    };
    const auto host = nearest_of(battle, id, battle.army(battle.side_of(id)), is_fighting);
    return host ? if_legal(battle, Attach{id, *host}) : std::nullopt;
}

}  // namespace

bool is_running_for_the_route(const Battle& battle, UnitId id) {
    if (!is_race_open(battle)) return false;
    const Vec start = starting_point(battle, id);
    const Vec goal = place_on_route(battle, id);
    const auto is_ahead = [&](UnitId other) {
        return battle.muster(other).is(Kind::troops) && battle.forces().is_solid(other) &&
               !battle.forces().why_not_free(other) &&
               !battle.unit(other).deeds.has(Deed::declared) &&
               norm(goal - battle.base(other).centre) < norm(goal - start);
    };
    return std::ranges::none_of(battle.army(battle.side_of(id)), is_ahead) &&
           battle.obstacles(id).way(start, goal,
                                    length(goal - start) + battle.forces().move_of(id));
}

std::optional<Order> besieger_move(const Battle& battle, UnitId id, Tactic tactic) {
    const Muster& muster = battle.muster(id);
    if (muster.is(Kind::commander)) return commander_move(battle, id);
    if (why_no_move(battle.forces(), id)) return std::nullopt;
    if (muster.is_vessel()) return vessel_move(battle, id, tactic);

    const auto is_unfinished = [&](UnitId work) {
        return is_unfinished_ramp(battle.forces(), work);
    };
    if (!is_in_the_city(battle, id) && std::ranges::any_of(battle.setup().works, is_unfinished))
        return std::nullopt;
    if (muster.is(Kind::troops)) return troops_move(battle, id);
    if (!muster.is(Kind::shed) && !muster.is(Kind::mantlet)) return bring_to_bear(battle, id, id);
    const auto is_sheltered = [&](UnitId other) {
        return battle.forces().is_solid(other) &&
               battle.muster(other).is(muster.is(Kind::shed) ? Kind::ram : Kind::ballista);
    };
    return close_on(battle, id, nearest_of(battle, id, battle.army(muster.side), is_sheltered),
                    battle.rules().movement.touch);
}

}  // namespace astragal::classical_hack

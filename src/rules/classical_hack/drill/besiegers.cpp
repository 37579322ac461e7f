#include "rules/classical_hack/drill/besiegers.hpp"

#include "rules/classical_hack/assault.hpp"
#include "rules/classical_hack/drill/appraisal.hpp"
#include "rules/classical_hack/drill/shortlist.hpp"
#include "rules/classical_hack/labour.hpp"
#include "rules/classical_hack/race.hpp"
#include "rules/classical_hack/volleys.hpp"

namespace astragal::classical_hack {
namespace {

template <class Counts>
std::optional<UnitId> nearest_work(const Battle& battle, UnitId id, Counts counts) {
    return nearest_of(battle, id, battle.setup().works,
                      [&](UnitId work) { return !battle.are_friends(id, work) && counts(work); });
}

/// A breach that can be reached on foot.
bool has_way_in(const Battle& battle, UnitId id) {
    const auto is_way_in = [&](UnitId work) {
        return battle.forces().is_breach(work) && is_open_to_foot(battle, work);
    };
    return nearest_work(battle, id, is_way_in).has_value();
}

/// Nothing if there is no goal, or it is near enough.
std::optional<Order> close_on(const Battle& battle, UnitId id, std::optional<UnitId> goal,
                              Inches near_enough) {
    if (!goal || battle.are_within(id, *goal, near_enough)) return std::nullopt;
    return if_legal(battle, Approach{id, *goal});
}

/// The wall that an engine should work on, from the water or from the land.
std::optional<UnitId> wall_for(const Battle& battle, UnitId engine) {
    const Unit& unit = battle.unit(engine);
    if (unit.mark && battle.muster(*unit.mark).work && battle.unit(*unit.mark).is_present())
        return unit.mark;
    const bool is_afloat = battle.forces().is_afloat(engine);
    const bool is_outside =
        !is_afloat && !battle.setup().race.city->contains(battle.place(engine).centre);
    const auto can_reach = [&](UnitId wall) {
        if (!battle.muster(wall).is_masonry() || !battle.unit(wall).is_present()) return false;
        return is_afloat ? is_open_to_ships(battle, wall) : is_open_to_foot(battle, wall);
    };
    if (is_outside && !has_way_in(battle, engine)) return nearest_work(battle, engine, can_reach);
    if (!wants_breaches(battle)) return std::nullopt;

    // Two rams at one wall would make one breach.
    const auto is_taken = [&](UnitId wall) {
        return battle.muster(engine).is(Kind::ram) &&
               std::ranges::any_of(battle.army(battle.side_of(engine)), [&](UnitId other) {
                   return other != engine && battle.muster(other).is(Kind::ram) &&
                          battle.unit(other).is_present() && battle.are_in_touch(other, wall);
               });
    };
    const auto is_wanted = [&](UnitId wall) {
        return battle.muster(wall).is_objective && can_reach(wall);
    };
    const auto free = nearest_work(battle, engine,
                                   [&](UnitId wall) { return is_wanted(wall) && !is_taken(wall); });
    return free ? free : nearest_work(battle, engine, is_wanted);
}

/// `id` is the engine, or the vessel under it.
std::optional<Order> bring_to_bear(const Battle& battle, UnitId id, UnitId engine) {
    const bool shoots = battle.muster(engine).weapon().has_value();
    const auto wall = wall_for(battle, engine);
    if (wall)
        return close_on(
            battle, id, wall,
            shoots ? range_of(battle.forces(), engine) * 0.9 : battle.rules().movement.touch);
    // Its work is done, and it may be lying across the breach.
    const auto breach =
        nearest_work(battle, id, [&](UnitId work) { return battle.forces().is_breach(work); });
    if (!breach || !battle.muster(id).is_vessel() || !battle.are_within(id, *breach, 3_in))
        return std::nullopt;
    const Course away =
        course_from(battle, id, battle.base(*breach).centre, battle.forces().move_of(id));
    const auto end = furthest_on(battle, id, away, battle.forces().move_of(id));
    return end ? if_legal(battle, Move{id, end->at, end->facing}) : std::nullopt;
}

std::optional<Order> vessel_move(const Battle& battle, UnitId id, Tactic tactic) {
    const Forces forces = battle.forces();
    for (const Kind kind : {Kind::ram, Kind::ballista}) {
        if (const auto engine = cargo_of(battle, id, kind))
            return bring_to_bear(battle, id, *engine);
    }
    const Inches charge = forces.move_of(id);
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

/// To the nearest part of the route that it can reach before the fugitives do.
std::optional<Order> cut_the_route(const Battle& battle, UnitId id) {
    const Forces forces = battle.forces();
    const auto from = hindmost(forces);
    if (!from || (!battle.unit(id).on && stands_on_route(battle, battle.base(id), *from)))
        return std::nullopt;
    const Way& route = battle.setup().race.route;
    const Vec start = starting_point(battle, id);
    const Inches move = forces.move_of(id);
    const UnitId fugitive = battle.setup().race.fugitives.front();
    const Inches pace =
        forces.move_of(fugitive) + Inches::of(battle.rules().movement.flight_die / 2.0);

    Vec goal = route.after(route.length() - 2_in).at;
    for (Inches along = *from + 2_in; along < route.length(); along = along + 2_in) {
        const Vec spot = route.after(along).at;
        const bool is_in_time = length(spot - start) / move < (along - *from) / pace;
        if (is_in_time && norm(spot - start) < norm(goal - start)) goal = spot;
    }
    const Obstacles obstacles = battle.obstacles(id, true);
    const auto way = obstacles.way(start, goal, length(goal - start) * 2 + move);
    const Course course{way.value_or(obstacles.straight(start, goal))};
    for (const double share : {0.99, 0.5}) {
        const auto end = furthest_on(battle, id, course, move * share);
        if (!end) break;
        if (auto order = if_legal(battle, Move{id, end->at, end->facing})) return order;
    }
    return std::nullopt;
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
    const auto wall = nearest_work(battle, id, [&](UnitId work) {
        return battle.muster(work).is_masonry() && is_open_to_foot(battle, work);
    });
    if (has_way_in(battle, id)) return cut_the_route(battle, id);
    return close_on(battle, id, wall,
                    battle.muster(id).weapon() ? range_of(forces, id) : forces.move_of(id));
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

std::optional<Order> besieger_move(const Battle& battle, UnitId id, Tactic tactic) {
    const Muster& muster = battle.muster(id);
    if (muster.is(Kind::commander)) return commander_move(battle, id);
    if (why_no_move(battle, id)) return std::nullopt;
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

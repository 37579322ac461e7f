#include "rules/hail_caesar/screen/movement.hpp"

#include "field/halts.hpp"
#include "field/line_up.hpp"
#include "field/route.hpp"
#include "rules/hail_caesar/actions/disorder.hpp"
#include "rules/hail_caesar/screen/touch.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-29, HC-45
struct Manners {
    const Battle* battle;
    UnitId unit;
    std::optional<UnitId> target;

    [[nodiscard]] bool passes(UnitId other) const {
        return other == target || (battle->are_friends(unit, other) && !battle->is_engaged(other));
    }
    [[nodiscard]] Inches widest() const {
        return target ? 0_in : battle->rules().movement.keep_from_enemy;
    }
    [[nodiscard]] Objection keeps_from(UnitId other) const {
        if (battle->are_friends(unit, other)) return std::nullopt;
        return Refusal{"{unit} would come within {limit} of {other}", hc(45), other, 0_in,
                       widest()};
    }
};

Route<Manners> route_of(const Battle& battle, UnitId id,
                        std::optional<UnitId> target = std::nullopt) {
    return {battle.field(), id, {&battle, id, target}};
}

Inches allowance(const Battle& battle, UnitId id, int moves, Vec to, Gait gait = Gait::ordinary) {
    const Grounds crossed = battle.terrain().grounds_along(battle.base(id).centre, to);
    const bool is_slow = crossed.has(Ground::rough) || crossed.has(Ground::mountain);
    return move_of(battle, id, gait) *
           (moves * (is_slow ? battle.rules().movement.rough_percent / 100.0 : 1));
}

struct Stop {
    Stance at;
    Objection why;  ///< If it comes before the end of the move.
};

Stop stop_along(const Battle& battle, UnitId id, Bearing way, int moves, Inches most,
                Gait gait = Gait::ordinary) {
    const Base& from = battle.base(id);
    const Inches hoped = std::min(move_of(battle, id, gait) * moves, most);
    const Inches allowed =
        std::min(allowance(battle, id, moves, from.centre + way.direction() * hoped, gait), most);
    const Vec travel = way.direction() * allowed;
    Halt halt = route_of(battle, id).room(from, travel);
    if (is_within(allowed, allowed * halt.fraction)) halt.why.reset();
    if (!halt.why && allowed < hoped) halt.why = Refusal{"the ground slows {unit}", hc(35)};
    return {shifted(battle.stance(id), travel * halt.fraction), halt.why};
}

/// For one of some `units` that slide together.
Halt halt_in_slide(const Battle& battle, std::span<const UnitId> units, UnitId id, Vec travel) {
    Halt halt = battle.field().first_obstacle(id, battle.base(id), travel, [&](UnitId other) {
        return std::ranges::count(units, other) == 0;
    });
    battle.field().halt_at_table_edge(halt, battle.base(id), travel);
    return halt;
}

// HC-46
bool is_by_woods(const Battle& battle, UnitId id) {
    const Base& base = battle.base(id);
    // A square has no move of its own.
    const Inches reach = move_of(battle.profile(id), Formation::line, battle.rules());
    const auto is_near = [&](const Base& edge) { return is_within(gap(base, edge), reach); };
    bool found = false;
    battle.terrain().areas.for_each_in(bounds_of(base, reach), [&](const Area& area) {
        if (area.ground == Ground::woods && std::ranges::any_of(area.outline.edges(), is_near))
            found = true;
    });
    return found;
}

}  // namespace

Objection why_out_of_reach(const Battle& battle, UnitId id, Stance to, int moves,
                           std::optional<UnitId> target) {
    const Base end = battle.base(id).in(to);
    const Inches cost = corner_travel(battle.base(id), end);
    const Gait gait = target ? Gait::charging : Gait::ordinary;
    if (const Inches most = allowance(battle, id, moves, end.centre, gait);
        !is_within(cost, most)) {
        return Refusal{"that takes {measured}, and {unit} can go {limit} at most", hc(35), id, cost,
                       most};
    }
    if (battle.terrain().impassable_under(end, barred_to(battle.unit(id).formation)) != nullptr) {
        return Refusal{"{unit} is not in open order, so it cannot enter woods", hc(35)};
    }
    if (auto objection = route_of(battle, id, target).why_no_way(to)) return objection;
    if (const auto enemy =
            !target && battle.is_engaged(id) ? enemy_met(battle, id, end) : std::nullopt)
        return Refusal{"{unit} would not be clear of {other}", hc(62), *enemy};
    // One that touches the enemy already could edge along it into a fight.
    if (const auto enemy = battle.is_shaken(id) ? enemy_met(battle, id, end) : std::nullopt)
        return Refusal{"{unit} is shaken, and cannot move into a fight with {other}", hc(7),
                       *enemy};
    return std::nullopt;
}

Objection why_not_form(const Battle& battle, UnitId id, Formation formation) {
    if (auto objection = why_not_formation(battle.profile(id), formation)) return objection;
    if (formation == battle.unit(id).formation)
        return Refusal{"{unit} is in that formation already", hc(46)};
    if (formation == Formation::open && !opens_at_will(battle.profile(id)) &&
        !is_by_woods(battle, id))
        return Refusal{"{unit} opens its order only within a move of woods", hc(46)};
    const Base base = base_of(battle.profile(id), formation, battle.stance(id), battle.rules());
    if (battle.terrain().impassable_under(base, barred_to(formation)) != nullptr) {
        return Refusal{"only troops in open order can stand in woods", hc(35)};
    }
    if (auto objection = battle.field().why_no_room(id, base)) return objection;
    return route_of(battle, id).why_too_near(base);
}

void mark_hauled(Battle& battle, UnitId id, bool is_far) {
    const Clock& clock = battle.clock();
    if (!battle.profile(id).is_artillery() || clock.acting != battle.side_of(id) ||
        clock.phase != Phase::command)
        return;
    battle.roster().units[id].deeds.add(is_far ? Deed::hauled_far : Deed::hauled);
}

Stance furthest(const Battle& battle, UnitId id, Bearing way, int moves, Inches most, Gait gait) {
    return stop_along(battle, id, way, moves, most, gait).at;
}

Stance on_the_way_to(const Battle& battle, UnitId id, Stance to, int moves) {
    if (!why_out_of_reach(battle, id, to, moves)) return to;
    const Stance from = battle.stance(id);
    const Base end = battle.base(id).in(to);
    const Vec travel = to.at.vec() - from.at.vec();
    // A corner swings a little further part-way round than its share of the whole.
    for (const double care : {1.0, 0.85, 0.6}) {
        const double share = care * std::min(allowance(battle, id, moves, end.centre) /
                                                 corner_travel(battle.base(id), end),
                                             1.0);
        const Stance part{
            shifted(from, travel * share).at,
            from.facing.turned(static_cast<int>(from.facing.turn_to(to.facing) * share))};
        if (!why_out_of_reach(battle, id, part, moves)) return part;
    }
    return furthest(battle, id, Bearing::along(travel), moves, length(travel));
}

void pass_to(Battle& battle, UnitId id, Stance to, Dice& dice, Log& log, Gait gait) {
    const Base from = battle.base(id);
    const Vec travel = from.in(to).centre - from.centre;
    bool passes_any = false;
    bool all_drilled = battle.profile(id).has(Special::drilled);
    battle.field().for_each_along(id, from, travel, {}, [&](UnitId other) {
        if (!battle.are_friends(id, other) || battle.is_open(other)) return;
        // It may turn at either end, and takes whichever way keeps it clear.
        if (!crossing(from, travel, battle.base(other)) ||
            !crossing(from.in(to).shifted(-travel), travel, battle.base(other))) {
            return;
        }
        passes_any = true;
        all_drilled = all_drilled && battle.profile(other).has(Special::drilled);
    });
    battle.forces().tell_of_pace(id, gait, log);
    if (battle.profile(id).is_artillery()) {
        const Inches one_move = allowance(battle, id, 1, from.centre + travel, gait);
        mark_hauled(battle, id, !is_within(corner_travel(from, from.in(to)), one_move));
    }
    battle.move_to(id, to);
    battle.mark_moved(id);
    if (!passes_any || battle.is_open(id) || battle.unit(id).disordered) return;
    if (all_drilled) {
        log.note({hc(29)}, "{} passes through drilled friends in good order.", battle.name(id));
    } else {
        battle.act(action::Pass{id}, dice, log);
    }
}

void go(Battle& battle, UnitId id, Stance to, Dice& dice, Log& log, Gait gait) {
    const Stance from = battle.stance(id);
    const Vec travel = to.at.vec() - from.at.vec();
    if (length(travel) < least_move && to.facing == from.facing) {
        log.note({hc(45)}, "{} has no room to move.", battle.name(id));
        return;
    }
    log.note({hc(35)}, "{} moves {} {}{}{}.", battle.name(id), length(travel),
             Bearing::along(travel).compass_point(), to.facing == from.facing ? "" : ", and faces ",
             to.facing == from.facing ? "" : to.facing.compass_point());
    pass_to(battle, id, to, dice, log, gait);
}

void go_along(Battle& battle, UnitId id, Bearing way, int moves, Inches most, Dice& dice,
              Log& log) {
    const Stop stop = stop_along(battle, id, way, moves, most);
    go(battle, id, stop.at, dice, log);
    tell_of_halt(id, stop.why, battle.setup().names, log);
}

Inches slide_together(Battle& battle, std::span<const UnitId> units, Bearing way, Inches distance) {
    const Vec travel = way.direction() * distance;
    double fraction = 1;
    for (const UnitId id : units)
        fraction = std::min(fraction, halt_in_slide(battle, units, id, travel).fraction);
    for (const UnitId id : units) {
        battle.move_to(id, shifted(battle.stance(id), travel * fraction));
        if (distance * fraction >= least_move) battle.mark_moved(id);
    }
    return distance * fraction;
}

void tell_what_stops(const Battle& battle, std::span<const UnitId> units, Bearing way, Log& log) {
    if (!log.is_heard()) return;
    const Vec step = way.direction() * 0.25;
    for (const UnitId id : units) {
        Objection why = halt_in_slide(battle, units, id, step).why;
        if (!why) why = route_of(battle, id).why_too_near(battle.base(id).shifted(step));
        tell_of_halt(id, why, battle.setup().names, log);
        if (why) return;
    }
}

Inches free_reach(const Battle& battle, UnitId id, Bearing way, Inches most) {
    const Base& from = battle.base(id);
    const Inches reach =
        std::min(allowance(battle, id, 1, from.centre + way.direction() * most), most);
    const Vec travel = way.direction() * reach;
    const Inches apart = battle.rules().movement.keep_from_enemy;
    double fraction = 1;
    battle.field().for_each_along(id, from, travel, apart, [&](UnitId other) {
        if (battle.are_friends(id, other)) return;
        fraction =
            std::min(fraction, fraction_keeping_away(from, travel, battle.base(other), apart));
    });
    return reach * fraction;
}

void retreat(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const Stance from = battle.stance(id);
    const Bearing back = from.facing.reversed();
    const auto [to, halt] = stop_along(battle, id, back, 1, longest_length);
    const Inches gone = length(to.at.vec() - from.at.vec());
    const Vec whole_way = battle.base(id).centre + back.direction() * move_of(battle, id);
    const bool is_short = !is_within(allowance(battle, id, 1, whole_way), gone);
    log.note(RuleIds{hc(35)}.add_if(is_short, hc(50)), "{} goes back {}{}.", battle.name(id), gone,
             is_short ? ", and stops short in disorder" : "");
    tell_of_halt(id, halt, battle.setup().names, log);
    if (is_short) battle.roster().units[id].disordered = true;
    pass_to(battle, id, to, dice, log);
}

}  // namespace astragal::hail_caesar

#include "rules/successors/screen/flight.hpp"

#include "field/line_up.hpp"
#include "rules/successors/screen/formation.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/route.hpp"

namespace astragal::successors {
namespace {

enum class Haste : std::uint8_t {
    orderly,  ///< Stops short of friends in its way, and of the table's edge.
    fleeing,  ///< Runs on until it is clear of friends, but stops at the edge.
    routing,  ///< Stops for neither.
};

Vec run_toward(const Battle& battle, UnitId id, Bearing heading, Inches allowance, Haste haste) {
    const Base& from = battle.base(id);
    // Twice the run is looked at, since friends may carry it further.
    const Vec twice = travel_for(battle, id, heading.direction(), allowance) * 2;
    Halt halt = battle.field().first_obstacle(
        id, from, twice, [&](UnitId other) { return !battle.are_friends(id, other); });
    if (haste != Haste::routing) battle.field().halt_at_table_edge(halt, from, twice);
    const double wanted = std::min(halt.fraction, 0.5);
    const double most = haste == Haste::orderly ? wanted : halt.fraction;
    return twice * battle.field().standing_room(id, from, twice, wanted, most);
}

/// Straight away if that is open, and otherwise the swerve that gains most ground.
Vec best_run(const Battle& battle, UnitId id, Bearing away, Inches allowance, Haste haste) {
    const Vec straight = run_toward(battle, id, away, allowance, haste);
    // SU-45: the table's edge is not something to swerve round.
    const Vec whole = travel_for(battle, id, away.direction(), allowance);
    const double on_table =
        haste == Haste::routing ? 1 : battle.terrain().fraction_on_table(battle.base(id), whole);
    if (is_within(length(whole * on_table), length(straight))) return straight;

    const auto gain = [&](Vec run) { return norm(run) + dot(run, away.direction()); };
    Vec best = straight;
    for (const int swerve : {30, -30, 60, -60, 90, -90}) {
        const Vec run = run_toward(battle, id, away.turned(swerve), allowance, haste);
        if (gain(run) > gain(best)) best = run;
    }
    return best;
}

Vec orderly_run(const Battle& battle, UnitId id, Bearing away, Inches allowance) {
    return allowance > tolerance ? best_run(battle, id, away, allowance, Haste::orderly) : Vec{};
}

Pace flight_pace(const Battle& battle, UnitId id, Grounds grounds) {
    return pace_of(battle.troop(id), battle.unit(id).formation, Purpose::flight, {grounds},
                   battle.rules());
}

void run_away(Battle& battle, const Step& step, Bearing away, RuleId cause, Log& log) {
    const UnitId id = step.unit;
    const bool is_routing = battle.unit(id).status == Status::routing;
    const Vec run = best_run(battle, id, away, flight_pace(battle, id, {}).allowance,
                             is_routing ? Haste::routing : Haste::fleeing);
    if (is_halted(battle, step, last_on_table(battle, id, run), log)) return;
    const Base from = battle.base(id);
    RuleIds rules{cause, su(45)};
    if (!battle.terrain().is_on_table(from.shifted(run))) {
        battle.set_status(id, Status::fled);
        log.note(rules, "{} runs off the table.", battle.name(id));
        return;
    }
    battle.move_to(id, shifted(battle.stance(id), run));
    if (is_routing && dot(run, from.forward) < 0) turn_about(battle, id);
    if (length(run) < least_move) {
        log.note(rules, "{} has nowhere to run.", battle.name(id));
        return;
    }
    const Grounds crossed = battle.terrain().grounds_along(from.centre, from.centre + run);
    log.note(rules.add(flight_pace(battle, id, crossed).rules), "{} {} {} {}.", battle.name(id),
             is_routing ? "runs" : "flees", length(run), Bearing::along(run).compass_point());
    name_move_rules(battle, id, Purpose::flight, log);
}

}  // namespace

std::optional<RuleId> why_it_flees(const Battle& battle, UnitId target, UnitId charger) {
    const Troop& troop = battle.troop(target);
    if (battle.unit(target).status == Status::routing) return su(45);
    if (battle.is_engaged(target)) return std::nullopt;
    if (troop.is(Card::psiloi) && !is_rough(battle.ground_under(target))) return su(25);
    if (troop.is(Card::cavalry) && battle.troop(charger).is(Card::elephant)) return su(30);
    return std::nullopt;
}

bool may_evade(const Battle& battle, UnitId id) {
    return battle.troop(id).is_light_cavalry() && !battle.why_not_free(id);
}

void flee(Battle& battle, const Step& step, Log& log) {
    const UnitId id = step.unit;
    battle.record(id, Deed::committed);
    battle.end_hold(id);
    // Those on hold are asked about the flight, and need not be asked again at its end.
    std::erase(battle.agenda().steps, Step{Step::Kind::pause, id});
    const RuleId cause = why_it_flees(battle, id, step.other).value_or(su(4));
    run_away(battle, step, battle.bearing(step.other, id), cause, log);
}

void rout(Battle& battle, const Step& step, Log& log) {
    run_away(battle, step, battle.setup().homeward[battle.side_of(step.unit)], su(12), log);
}

void run_back(Battle& battle, const Step& step, Log& log) {
    const UnitId id = step.unit;
    const Vec run = orderly_run(battle, id, step.way, step.inches);
    const Stance to = shifted(battle.stance(id), run);
    if (is_halted(battle, step, to, log)) return;
    battle.move_to(id, to);
    if (length(run) >= least_move) log.note({}, "{} runs back {}.", battle.name(id), length(run));
}

void shy_from_elephants(Battle& battle, const Step& step, Log& log) {
    const UnitId id = step.unit;
    if (battle.why_not_free(id)) return;
    const Inches wanted = battle.rules().movement.keep_from_elephants;
    std::optional<UnitId> nearest;
    Inches apart = wanted - tolerance;
    battle.field().for_each_near(id, battle.base(id), wanted, [&](UnitId other) {
        if (battle.are_friends(id, other) || !battle.troop(other).is(Card::elephant)) return;
        if (battle.gap_between(id, other) >= apart) return;
        apart = battle.gap_between(id, other);
        nearest = other;
    });
    if (!nearest) return;

    const Bearing away = apart > tolerance
                             ? Bearing::along(separation(battle.base(*nearest), battle.base(id)))
                             : battle.bearing(*nearest, id);
    const Vec from = battle.base(id).centre;
    const Inches cost =
        journey_of(battle, id, from, from + away.direction() * (wanted - apart)).cost;
    const Vec run = orderly_run(battle, id, away, std::min(cost, battle.basic_move(id)));
    const Stance to = shifted(battle.stance(id), run);
    if (length(run) < least_move || is_halted(battle, step, to, log)) return;
    battle.move_to(id, to);
    log.note({su(30)}, "{} backs {} away from {}.", battle.name(id), length(run),
             battle.name(*nearest));
}

}  // namespace astragal::successors

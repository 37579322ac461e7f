#include "rules/successors/screen/manoeuvre.hpp"

#include "field/halts.hpp"
#include "field/line_up.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/route.hpp"

namespace astragal::successors {
namespace {

/// `grounds` are those of the line.
Pace pace_between(const Battle& battle, UnitId id, Vec from, Vec to, Grounds grounds) {
    const Formation formation = battle.unit(id).formation;
    const Going going{grounds,
                      formation == Formation::column && battle.terrain().follows_road(from, to)};
    return pace_of(battle.troop(id), formation, Purpose::manoeuvre, going, battle.rules());
}

// SU-39: the share of its speed that a unit keeps when it does not go the way that it faces.
double sideways_speed(const Battle& battle, UnitId id, Bearing heading, Bearing facing) {
    const MovementData& rules = battle.rules().movement;
    const int off = std::min(std::abs(heading.turn_to(facing)),
                             std::abs(heading.turn_to(battle.stance(id).facing)));
    const bool is_free = off <= rules.ahead_degrees || battle.troop(id).is_skirmisher();
    return is_free ? 1 : rules.sideways_percent / 100.0;
}

// SU-8: where a road bends away, a column may get further by stopping on it than by leaving it.
Inches worth_going(const Battle& battle, UnitId id, Vec way, Inches wanted) {
    constexpr Inches step = 0.5_in;
    const Vec from = battle.base(id).centre;
    if (battle.unit(id).formation != Formation::column) return wanted;
    if (!battle.terrain().follows_road(from, from)) return wanted;
    const Pace off_road =
        pace_of(battle.troop(id), Formation::column, Purpose::manoeuvre, {}, battle.rules());
    const Inches across_country = length(travel_for(battle, id, way, off_road.allowance));
    for (Inches far = wanted; far > across_country; far = far - step) {
        if (battle.terrain().follows_road(from, from + way * far)) return far;
    }
    return wanted;
}

/// The facing nearest to `wanted` that swings the front corners by no more than `budget`.
Bearing wheel_toward(const Base& base, Bearing facing, Bearing wanted, Inches budget) {
    constexpr double radians_in_a_degree = 0.01746;  // Rounded up, to stay within the budget.
    const double most = std::min(budget.value() / (base.half_width * radians_in_a_degree), 180.0);
    const auto limit = static_cast<int>(most);
    return facing.turned(std::clamp(facing.turn_to(wanted), -limit, limit));
}

Checked<Manoeuvre> measure_move(const Battle& battle, UnitId id, Stance to) {
    const Base& start = battle.base(id);
    const Base end = start.in(to);
    const Journey journey = journey_of(battle, id, start.centre, end.centre);
    Pace pace = pace_between(battle, id, start.centre, end.centre, journey.grounds);

    // SU-39: the corner's inches, at the pace of the ground under the centre.
    double cost = corner_travel(start, end).value();
    const double covered = norm(end.centre - start.centre);
    if (!pace.ignores_ground) {
        cost *= covered > least_move.value()
                    ? journey.cost.value() / covered
                    : 1 / speed_on(battle.troop(id), journey.grounds, battle.rules());
    }
    if (const Vec ahead = end.front() - start.front(); length(ahead) > tolerance) {
        const double speed = sideways_speed(battle, id, Bearing::along(ahead), to.facing);
        cost /= speed;
        pace.rules.add_if(speed != 1, su(39));
    }
    if (!is_within(Inches::of(cost), pace.allowance)) {
        return Refusal{"that move takes {measured}, and {unit} has {limit}", su(39), id,
                       Inches::of(cost), pace.allowance};
    }
    if (const auto objection = route_of(battle, id).why_no_way(to)) return *objection;
    return Manoeuvre{to, pace.rules};
}

void take_move(Battle& battle, const Step& step, const Manoeuvre& move, Log& log) {
    if (is_halted(battle, step, move.to, log)) return;
    const UnitId id = step.unit;
    const Stance from = battle.stance(id);
    const bool is_march = battle.clock().phase == Phase::march;
    battle.move_to(id, move.to);
    if (!log.is_heard()) return;

    const Vec travel = move.to.at.vec() - from.at.vec();
    const int turn = from.facing.turn_to(move.to.facing);
    const RuleIds limits = route_of(battle, id).limits_reached();
    const RuleIds rules = RuleIds{is_march ? su(34) : su(10)}.add(move.rules).add(limits);
    if (length(travel) < least_move) {
        log.note(rules, "{} turns {}° {}.", battle.name(id), std::abs(turn),
                 turn > 0 ? "right" : "left");
        return;
    }
    const std::string wheel =
        turn == 0 ? ""
                  : fmt::format(", wheeling {}° {}", std::abs(turn), turn > 0 ? "right" : "left");
    log.note(rules, "{} {} {} {}{}{}.", battle.name(id), is_march ? "marches" : "moves",
             length(travel), Bearing::along(travel).compass_point(), wheel,
             limits.empty() ? "" : ", as near to the enemy as it may go");
    name_move_rules(battle, id, Purpose::manoeuvre, log);
    if (limits.empty()) tell_of_halt(id, move.halt, battle.setup().names, log);
}

}  // namespace

Objection why_no_move(const Battle& battle, UnitId id) {
    if (battle.clock().phase == Phase::march) {
        if (battle.unit(id).formation != Formation::column) {
            return Refusal{"{unit} is not in column, so it cannot march", su(34)};
        }
        if (battle.has(id, Deed::marched)) return Refusal{"{unit} has already marched", su(34)};
    } else if (battle.has(id, Deed::moved)) {
        return Refusal{"{unit} has already moved", su(10)};
    }
    if (battle.has(id, Deed::committed)) {
        return Refusal{"{unit} charged, fled or went on hold this turn", su(42)};
    }
    if (auto objection = battle.why_not_free(id)) return objection;
    if (battle.troop(id).move == 0_in && battle.unit(id).formation != Formation::limbered) {
        return Refusal{"{unit} cannot move as it stands", su(17)};
    }
    return std::nullopt;
}

Inches move_of(const Battle& battle, UnitId id) {
    const Vec centre = battle.base(id).centre;
    return pace_between(battle, id, centre, centre, battle.ground_under(id)).allowance;
}

Checked<Manoeuvre> plan_move(const Battle& battle, UnitId id, Stance to) {
    if (const auto objection = why_no_move(battle, id)) return *objection;
    return measure_move(battle, id, to);
}

Checked<Manoeuvre> plan_course(const Battle& battle, UnitId id, Course course) {
    if (const auto objection = why_no_move(battle, id)) return *objection;
    const Base& start = battle.base(id);
    const Stance stance = battle.stance(id);
    const Vec way = course.heading.direction();

    // 1. The allowance: a road counts only if the whole move stays on it.
    const Inches distance =
        worth_going(battle, id, way, std::min(course.distance, move_of(battle, id)));
    const Vec furthest = start.centre + way * distance;
    const Grounds grounds = battle.terrain().grounds_along(start.centre, furthest);
    const Pace pace = pace_between(battle, id, start.centre, furthest, grounds);

    // 2. The wheel, which is paid for first.
    Stance turned = stance;
    Inches spent;
    double sideways = sideways_speed(battle, id, course.heading, stance.facing);
    if (course.facing != stance.facing) {
        const double speed =
            pace.ignores_ground ? 1 : speed_on(battle.troop(id), grounds, battle.rules());
        turned.facing =
            wheel_toward(start, stance.facing, course.facing, pace.allowance * (speed / 2));
        spent = corner_travel(start, start.in(turned)) * (1 / speed);
        sideways = sideways_speed(battle, id, course.heading, turned.facing);
    }

    // 3. As far as the rest of the allowance and the room permit.
    const Inches left = std::max(pace.allowance * sideways - spent, 0_in);
    const Vec afforded = pace.ignores_ground ? way * left : travel_for(battle, id, way, left);
    const Vec travel = way * std::min(distance, length(afforded));
    const bool can_turn_here =
        turned == stance || !battle.field().why_no_room(id, start.in(turned));
    const Halt halt = route_of(battle, id).room(can_turn_here ? start.in(turned) : start, travel);
    if (turned == stance && length(travel * halt.fraction) < least_move) {
        return halt.why.value_or(Refusal{"{unit} would not move at all", su(10)});
    }
    const auto move = measure_move(battle, id, shifted(turned, travel * halt.fraction));
    if (!move || length(travel * (1 - halt.fraction)) < least_move) return move;
    return Manoeuvre{move->to, move->rules, halt.why};
}

void make_move(Battle& battle, UnitId id, const Manoeuvre& move, Log& log) {
    battle.record(id, battle.clock().phase == Phase::march ? Deed::marched : Deed::moved);
    take_move(battle, {.kind = Step::Kind::manoeuvre, .unit = id, .to = move.to}, move, log);
}

void finish_move(Battle& battle, const Step& step, Log& log) {
    // Losses shift a unit's centre, and so its measure. The move was legal, and stays so.
    const auto move = measure_move(battle, step.unit, step.to);
    take_move(battle, step, move ? *move : Manoeuvre{step.to, {}}, log);
}

Objection advance(Battle& battle, UnitId id, Inches inches, Log& log) {
    const Bearing ahead = battle.stance(id).facing;
    const auto move = plan_course(battle, id, {ahead, ahead, inches});
    if (!move) return move.refusal();
    make_move(battle, id, *move, log);
    return std::nullopt;
}

}  // namespace astragal::successors

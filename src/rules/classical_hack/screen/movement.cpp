#include "rules/classical_hack/screen/movement.hpp"

#include "field/halts.hpp"

namespace astragal::classical_hack {
namespace {

constexpr Grounds treacherous{Ground::shoals, Ground::harbour};

Stance stance_about(const Base& base, Vec centre, Bearing facing) {
    return {Point::at(centre + facing.direction() * base.half_depth), facing};
}

/// Troops file closer to an obstacle than they can stand, so they may spend the last of a move on
/// stepping aside. They still cover a point of the way, so nothing can lie between it and them.
std::optional<Stance> halt_beside(const Battle& battle, UnitId id, const Way& way, Inches far) {
    const Base& base = battle.base(id);
    const double aside = base.half_width - battle.rules().movement.clearance.value() / 2;
    if (aside <= 0 || far < Inches::of(aside) + least_move) return std::nullopt;
    const auto [at, heading] = way.after(far - Inches::of(aside));
    for (const double offset : {aside, -aside}) {
        const Stance stance =
            stance_about(base, at + right_of(heading) * offset, Bearing::along(heading));
        if (!battle.why_no_room(id, base.in(stance))) return stance;
    }
    return std::nullopt;
}

/// The furthest place with room, and how far along the way it is.
std::optional<std::pair<Stance, Inches>> halt_on(const Battle& battle, UnitId id,
                                                 const Course& course, Inches distance) {
    constexpr Inches step = 0.5_in;
    const Inches whole = course.way.length();
    if (course.end && is_within(whole, distance)) return std::pair(*course.end, whole);
    const Base& base = battle.base(id);
    const Inches least = battle.unit(id).on ? 0_in : least_move;
    for (Inches far = std::min(distance, whole); far >= least; far = far - step) {
        const auto [at, heading] = course.way.after(far);
        const Bearing ahead = Bearing::along(heading);
        for (const Bearing facing : {ahead, battle.stance(id).facing, ahead.turned(90)}) {
            const Stance stance = stance_about(base, at, facing);
            if (!battle.why_no_room(id, base.in(stance))) return std::pair(stance, far);
        }
        if (!battle.muster(id).is(Kind::troops)) continue;
        if (const auto stance = halt_beside(battle, id, course.way, far))
            return std::pair(*stance, far);
    }
    return std::nullopt;
}

// CH-31
bool enters_shoals(const Terrain& terrain, const Way& way, Inches distance) {
    const auto is_treacherous = [&](Inches far) {
        return (terrain.grounds_at(way.after(far).at).bits() & treacherous.bits()) != 0;
    };
    bool was_in = is_treacherous(0_in);
    for (Inches far = 0_in; far < distance;) {
        far = std::min(far + 0.5_in, distance);
        if (!std::exchange(was_in, is_treacherous(far)) && was_in) return true;
    }
    return false;
}

bool is_on_ramp(const Battle& battle, const Base& base) {
    return std::ranges::any_of(battle.setup().works, [&](UnitId work) {
        return battle.muster(work).work == Work::ramp && battle.unit(work).progress > 0_in &&
               overlap(battle.ramp(work), base);
    });
}

/// CH-23: at any point of the way that it has just gone.
bool has_crossed_ramp(const Battle& battle, UnitId id, const Way& way, Inches gone) {
    const Base& base = battle.base(id);
    for (Inches far = gone; far > 0_in; far = far - 0.5_in) {
        if (is_on_ramp(battle, base.shifted(way.after(far).at - base.centre))) return true;
    }
    return false;
}

/// A move by order, in phase C.
void go(Battle& battle, UnitId id, const Course& course, bool dashes, Dice& dice, Log& log) {
    const Forces forces = battle.forces();
    const Muster& muster = battle.muster(id);
    Inches distance;
    if (muster.is_engine()) {
        // Only after the push is it known whether a tower has been on a ramp.
        distance = battle.act(action::Push{id}, dice, log);
    } else if (dashes) {
        distance =
            battle.act(action::Reach{.unit = id, .is_charging = false, .dashes = true}, dice, log);
    } else {
        distance = battle.scene(dice, log).tell_move(id);
    }
    const Base start = battle.base(id);
    const Inches gone = travel(battle, id, course, distance, dice, log);
    const Stance stance = battle.stance(id);
    log.note(RuleIds{muster.is_engine() ? ch(23) : ch(3)}.add_if(forces.is_laden(id), ch(25)),
             "{} moves {}, to {}, {}.", battle.name(id), gone, stance.at.x, stance.at.y);
    tell_what_stops(battle, id, course, distance, gone, log);
    if (battle.unit(id).deeds.has(Deed::entered_shoals))
        battle.act(action::EnterShoals{id}, dice, log);
    if (muster.is(Kind::tower) && gone > 0_in &&
        (is_on_ramp(battle, start) || has_crossed_ramp(battle, id, course.way, gone)))
        battle.act(action::Sway{id}, dice, log);
}

}  // namespace

Vec foot_of_steps(const Battle& battle, UnitId wall, Vec from) {
    const Base& base = battle.base(wall);
    const double span = std::max(base.half_width - 2.5, 0.0);
    const auto at = [&](double along) {
        return base.centre + base.right() * along - base.forward * (base.half_depth + 1);
    };
    const double nearest = std::clamp(base.local(from).x, -span, span);
    // In a corner, the next wall takes up part of the inner face.
    const double half = base.half_width / 2;
    const double beyond = base.half_width + 1;
    for (const double along : {nearest, half, -half, beyond, -beyond}) {
        constexpr double room = 0.75;
        if (battle.is_clear_ground({at(along), base.forward, room, room, 2 * room}))
            return at(along);
    }
    return at(nearest);
}

Vec starting_point(const Battle& battle, UnitId id) {
    const Base& place = battle.place(id);
    return battle.muster(battle.footing(id)).is_masonry()
               ? foot_of_steps(battle, battle.footing(id), place.centre)
               : place.centre;
}

std::optional<Course> course_to(const Battle& battle, UnitId id, UnitId target,
                                EnumSet<Facing> sides, Inches longest) {
    const Vec start = starting_point(battle, id);
    const Base mover = battle.base(id).shifted(start - battle.base(id).centre);
    std::optional<Obstacles> obstacles;
    SmallList<Bearing, 4> tried;
    for (const Berth& berth : berths_against(mover, battle.place(target), sides)) {
        const Base end = mover.in(berth.stance);
        if (tried.contains(berth.stance.facing) || !is_within(length(end.centre - start), longest))
            continue;
        if (battle.why_no_room(id, end)) continue;
        // Another place on the same side would be no easier to reach.
        tried.push_back(berth.stance.facing);
        if (!obstacles) obstacles = battle.obstacles(id);
        if (auto way = obstacles->way(start, end.centre, longest))
            return Course{std::move(*way), berth.stance, berth.side};
    }
    return std::nullopt;
}

Course course_toward(const Battle& battle, UnitId id, UnitId target) {
    EnumSet<Facing> sides{Facing::front, Facing::rear};
    sides.set(Facing::flank, !battle.muster(battle.footing(target)).work);
    const Inches longest = battle.terrain().width + battle.terrain().depth;
    if (auto course = course_to(battle, id, target, sides, longest)) return std::move(*course);
    const Vec start = starting_point(battle, id);
    return {battle.obstacles(id).straight(start, battle.place(target).nearest_point(start))};
}

Course course_from(const Battle& battle, UnitId id, Vec danger, Inches distance) {
    const Vec start = starting_point(battle, id);
    const Obstacles obstacles = battle.obstacles(id);
    const Bearing away = Bearing::along(start - danger);
    Course best{{{start, start}}};
    double furthest = 0;
    for (const int turn : {0, 45, -45, 90, -90}) {
        Course course{obstacles.straight(start, start + away.turned(turn).direction() * distance)};
        const auto halt = halt_on(battle, id, course, distance);
        const double clear = halt ? norm(course.way.after(halt->second).at - danger) : 0;
        if (clear <= furthest) continue;
        furthest = clear;
        best = std::move(course);
    }
    return best;
}

std::optional<Stance> furthest_on(const Battle& battle, UnitId id, const Course& course,
                                  Inches distance) {
    const auto halt = halt_on(battle, id, course, distance);
    return halt ? std::optional(halt->first) : std::nullopt;
}

Inches travel(Battle& battle, UnitId id, const Course& course, Inches distance, Dice& dice,
              Log& log) {
    Unit& unit = battle.scene(dice, log).amend(id);
    unit.deeds.add(Deed::moved);
    const auto halt = halt_on(battle, id, course, distance);
    if (!halt) return 0_in;
    const auto [stance, gone] = *halt;
    battle.set_down(id, stance);
    if (battle.muster(id).is_vessel() && enters_shoals(battle.terrain(), course.way, gone))
        unit.deeds.add(Deed::entered_shoals);
    return gone;
}

void tell_what_stops(const Battle& battle, UnitId id, const Course& course, Inches distance,
                     Inches gone, Log& log) {
    const Inches hoped = std::min(distance, course.way.length());
    if (!log.is_heard() || is_within(hoped, gone)) return;
    const auto [at, heading] = course.way.after(hoped);
    const Base& base = battle.base(id);
    const Base there = base.in(stance_about(base, at, Bearing::along(heading)));
    tell_of_halt(id, battle.why_no_room(id, there), battle.setup().names, log);
}

bool may_dash(const Battle& battle, UnitId id, UnitId target) {
    return battle.forces().is_breach(target) && can_dash(battle.forces(), id);
}

Checked<Course> plan(const Battle& battle, const Move& order) {
    const UnitId id = order.unit;
    if (auto objection = why_no_move(battle.forces(), id)) return *objection;
    const Stance stance{order.to, order.facing.value_or(battle.stance(id).facing)};
    const Base end = battle.base(id).in(stance);
    if (auto objection = battle.why_no_room(id, end)) return *objection;
    const Vec start = starting_point(battle, id);
    const Inches move = battle.forces().move_of(id);
    const RuleId rule = battle.muster(id).is_engine()  ? ch(23)
                        : battle.forces().is_laden(id) ? ch(25)
                                                       : ch(3);
    if (const Inches far = length(end.centre - start); !is_within(far, move))
        return Refusal{"that is {measured} away, and {unit} moves {limit}", rule, {}, far, move};
    if (auto way = battle.obstacles(id).way(start, end.centre, move))
        return Course{std::move(*way), stance};
    return Refusal{"{unit} has no way there within its {limit}", ch(39), {}, {}, move};
}

void carry_out(Battle& battle, const Move& order, const Course& course, Dice& dice, Log& log) {
    go(battle, order.unit, course, false, dice, log);
}

Checked<Course> plan(const Battle& battle, const Approach& order) {
    const auto [id, target] = order;
    if (auto objection = why_no_move(battle.forces(), id)) return *objection;
    if (!battle.unit(target).is_present() && !battle.muster(target).work)
        return Refusal{"{other} is out of the battle", ch(39), target};
    if (battle.footing(target) == battle.footing(id))
        return Refusal{"{unit} is with {other} already", ch(39), target};
    Course course = course_toward(battle, id, target);
    const auto end = furthest_on(battle, id, course, battle.forces().move_of(id));
    if (!end || (!battle.unit(id).on && *end == battle.stance(id)))
        return Refusal{"{unit} can get no nearer to {other}", ch(39), target};
    return course;
}

void carry_out(Battle& battle, const Approach& order, const Course& course, Dice& dice, Log& log) {
    go(battle, order.unit, course, may_dash(battle, order.unit, order.target), dice, log);
}

}  // namespace astragal::classical_hack

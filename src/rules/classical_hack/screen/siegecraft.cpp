#include "rules/classical_hack/screen/siegecraft.hpp"

namespace astragal::classical_hack {
namespace {

// CH-40
Objection why_unseen(const Battle& battle, UnitId id, UnitId target) {
    const UnitId own = battle.footing(id);
    const UnitId theirs = battle.footing(target);
    const Base& from = battle.base(own);
    const Base& mark = battle.base(theirs);
    // From a wall he can look past the next section.
    const auto is_ignored = [&](UnitId wall) {
        return wall == own || wall == theirs ||
               (battle.muster(own).is_masonry() && battle.are_in_touch(own, wall));
    };
    Refusal refusal;
    for (const Vec point : {mark.nearest_point(from.centre), mark.centre}) {
        const Vec eye = from.nearest_point(point);
        if (const auto wall = battle.masonry_across(eye, point, is_ignored)) {
            refusal = {"{other} blocks the sight of {unit}", ch(40), *wall};
        } else if (battle.terrain().crosses(Ground::building, eye, point)) {
            refusal = {"a building blocks the sight of {unit}", ch(40)};
        } else {
            return std::nullopt;
        }
    }
    return refusal;
}

// CH-44
Cover shelter_of(const Battle& battle, UnitId id) {
    Cover best = Cover::none;
    if (battle.muster(id).work || battle.muster(id).is_vessel()) return best;
    for (const UnitId other : battle.army(battle.side_of(id))) {
        const Muster& screen = battle.muster(other);
        if (!screen.is(Kind::shed) && !screen.is(Kind::mantlet)) continue;
        if (battle.unit(other).is_present() && battle.are_in_touch(id, other))
            best = std::max(best, screen.is(Kind::shed) ? Cover::hard : Cover::soft);
    }
    return best;
}

template <std::derived_from<action::Shot> Shot>
Checked<Shot> plan_shot(const Battle& battle, UnitId id, UnitId target) {
    const Forces forces = battle.forces();
    Shot shot{{id, target}};
    if (auto objection = check(shot, forces)) return *objection;
    const Inches range = range_of(forces, id);
    const bool is_battery = battle.muster(id).has(Trait::battery);
    if (!battle.are_within(id, target, range)) {
        return Refusal{"{other} is {measured} away, and {unit} reaches {limit}",
                       is_battery ? ch(6) : ch(5), target, battle.distance(id, target), range};
    }
    if (is_battery) {
        const Bearing line = Bearing::along(battle.place(target).centre - battle.place(id).centre);
        if (std::abs(battle.stance(id).facing.turn_to(line)) >
            battle.rules().shooting.battery_degrees)
            return Refusal{"{other} is not in the one direction that {unit} shoots", ch(28),
                           target};
    }
    if (auto objection = why_unseen(battle, id, target)) return *objection;
    shot.is_stationary = has_stood_still(forces, id);
    shot.cover = std::max(cover_of(forces, target), shelter_of(battle, target));
    return shot;
}

template <Action Facts>
Checked<Facts> if_allowed(const Battle& battle, const Facts& facts) {
    if (auto objection = check(facts, battle.forces())) return *objection;
    return facts;
}

template <Action Facts>
Checked<Facts> if_in_touch(const Battle& battle, const Facts& facts, RuleId rule) {
    if (auto objection = check(facts, battle.forces())) return *objection;
    if (battle.are_in_touch(facts.unit, facts.target)) return facts;
    return Refusal{"{unit} is {measured} from {other}, and must be within {limit}", rule,
                   facts.target, battle.distance(facts.unit, facts.target),
                   battle.rules().movement.touch};
}

}  // namespace

Checked<action::Shoot> plan(const Battle& battle, const Shoot& order) {
    return plan_shot<action::Shoot>(battle, order.unit, order.target);
}

Checked<action::Bombard> plan(const Battle& battle, const Bombard& order) {
    return plan_shot<action::Bombard>(battle, order.unit, order.target);
}

Checked<action::Batter> plan(const Battle& battle, const Batter& order) {
    return if_in_touch(battle, action::Batter{{order.unit, order.target}}, ch(20));
}

Checked<action::Drop> plan(const Battle& battle, const Drop& order) {
    return if_in_touch(battle, action::Drop{{order.unit, order.target}}, ch(20));
}

Checked<action::Fill> plan(const Battle& battle, const Fill& order) {
    return if_in_touch(battle, action::Fill{order.unit, order.target}, ch(27));
}

Checked<action::Barricade> plan(const Battle& battle, const Barricade& order) {
    return if_allowed(battle, action::Barricade{order.unit});
}

Checked<action::Pad> plan(const Battle& battle, const Pad& order) {
    return if_allowed(battle, action::Pad{order.unit});
}

void tell_of_range(const Battle& battle, const action::Shot& shot, Log& log) {
    const Muster& shooter = battle.muster(shot.unit);
    if (!shooter.has(Trait::battery) || !log.is_heard()) return;
    const Inches far = battle.distance(shot.unit, shot.target);
    const Inches usual = battle.rules().of(*shooter.weapon()).range;
    log.note(RuleIds{ch(28)}.add_if(!is_within(far, usual), ch(6)), "{} bears on {}, at {}.",
             battle.name(shot.unit), battle.name(shot.target), far);
}

void build_ramps(Battle& battle, Side side, Dice& dice, Log& log) {
    for (const UnitId id : battle.setup().works) {
        if (battle.side_of(id) != side || !is_unfinished_ramp(battle.forces(), id)) continue;
        const Inches left = battle.muster(id).depth - battle.unit(id).progress;
        const Base built = battle.ramp(id);
        const Halt halt = battle.field().first_obstacle(
            id, built, built.forward * left,
            [&](UnitId other) { return battle.muster(other).is_vessel(); });
        action::Build build{id};
        if (halt.why) build.clear = left * halt.fraction;
        battle.act(build, dice, log);
        battle.chart_coast();
    }
}

}  // namespace astragal::classical_hack

#include "rules/classical_hack/siegecraft.hpp"

#include "rules/classical_hack/labour.hpp"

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

Checked<Volley> plan_shot(const Battle& battle, UnitId id, UnitId target, bool is_ball) {
    const Forces forces = battle.forces();
    if (auto objection = why_no_shot(forces, id, target, is_ball)) return *objection;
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
    Volley volley = volley_at(forces, id, target, is_ball);
    volley.cover = std::max(volley.cover, shelter_of(battle, target));
    return volley;
}

void loose(Battle& battle, UnitId id, UnitId target, const Volley& volley, Dice& dice, Log& log) {
    if (battle.muster(id).has(Trait::battery) && log.is_heard()) {
        const Inches far = battle.distance(id, target);
        log.note(
            RuleIds{ch(28)}.add_if(!is_within(far, battle.rules().of(volley.weapon).range), ch(6)),
            "{} bears on {}, at {}.", battle.name(id), battle.name(target), far);
    }
    fire(battle.scene(dice, log), id, target, volley);
}

Checked<Allowed> if_in_touch(const Battle& battle, UnitId id, UnitId target, RuleId rule,
                             const Objection& objection) {
    if (objection) return *objection;
    if (battle.are_in_touch(id, target)) return Allowed{};
    return Refusal{"{unit} is {measured} from {other}, and must be within {limit}", rule, target,
                   battle.distance(id, target), battle.rules().movement.touch};
}

}  // namespace

Checked<Volley> plan(const Battle& battle, const Shoot& order) {
    return plan_shot(battle, order.unit, order.target, false);
}

void carry_out(Battle& battle, const Shoot& order, const Volley& volley, Dice& dice, Log& log) {
    loose(battle, order.unit, order.target, volley, dice, log);
}

Checked<Volley> plan(const Battle& battle, const Bombard& order) {
    return plan_shot(battle, order.unit, order.target, true);
}

void carry_out(Battle& battle, const Bombard& order, const Volley& volley, Dice& dice, Log& log) {
    loose(battle, order.unit, order.target, volley, dice, log);
}

Checked<Allowed> plan(const Battle& battle, const Batter& order) {
    const auto [id, target] = order;
    return if_in_touch(battle, id, target, ch(20), why_no_batter(battle.forces(), id, target));
}

void carry_out(Battle& battle, const Batter& order, Allowed /*plan*/, Dice& dice, Log& log) {
    batter(battle.scene(dice, log), order.unit, order.target);
}

Checked<Allowed> plan(const Battle& battle, const Drop& order) {
    const auto [id, target] = order;
    return if_in_touch(battle, id, target, ch(20), why_no_stones(battle.forces(), id, target));
}

void carry_out(Battle& battle, const Drop& order, Allowed /*plan*/, Dice& dice, Log& log) {
    batter(battle.scene(dice, log), order.unit, order.target);
}

Checked<Allowed> plan(const Battle& battle, const Fill& order) {
    const auto [id, ditch] = order;
    return if_in_touch(battle, id, ditch, ch(27), why_no_fill(battle.forces(), id, ditch));
}

void carry_out(Battle& battle, const Fill& order, Allowed /*plan*/, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    scene.amend(order.unit).deeds.add(Deed::moved);
    fill(scene, order.unit, order.target);
}

Checked<Allowed> plan(const Battle& battle, const Barricade& order) {
    return allowed_unless(why_no_barricade(battle.forces(), order.unit));
}

void carry_out(Battle& battle, const Barricade& order, Allowed /*plan*/, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    scene.amend(order.unit).deeds.add(Deed::moved);
    barricade(scene, order.unit);
}

Checked<Allowed> plan(const Battle& battle, const Pad& order) {
    return allowed_unless(why_no_fenders(battle.forces(), order.unit));
}

void carry_out(Battle& battle, const Pad& order, Allowed /*plan*/, Dice& dice, Log& log) {
    pad(battle.scene(dice, log), order.unit);
}

void build_ramps(Battle& battle, Side side, Dice& dice, Log& log) {
    for (const UnitId id : battle.setup().works) {
        if (battle.side_of(id) != side || !is_unfinished_ramp(battle.forces(), id)) continue;
        const Inches left = battle.muster(id).depth - battle.unit(id).progress;
        const Base built = battle.ramp(id);
        const Halt halt = battle.field().first_obstacle(
            id, built, built.forward * left,
            [&](UnitId other) { return battle.muster(other).is_vessel(); });
        extend_ramp(battle.scene(dice, log), id,
                    battle.unit(id).progress + (halt.why ? left * halt.fraction : left));
        battle.chart_coast();
    }
}

}  // namespace astragal::classical_hack

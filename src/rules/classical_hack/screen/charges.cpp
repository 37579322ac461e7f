#include "rules/classical_hack/screen/charges.hpp"

#include "rules/classical_hack/actions/distance.hpp"
#include "rules/classical_hack/screen/assault.hpp"

namespace astragal::classical_hack {
namespace {

Checked<Onset> by_course(const Battle& battle, const action::Charge& charge, EnumSet<Facing> sides,
                         Inches reach) {
    const UnitId target = charge.target;
    const Inches far = battle.distance(charge.unit, target);
    if (!is_within(far, reach))
        return Refusal{"{other} is {measured} away, and {unit} can charge {limit} at most", ch(3),
                       target, far, reach};
    Onset onset{charge, course_to(battle, charge.unit, target, sides, reach)};
    if (!onset.course) {
        constexpr auto text = "{unit} has no way to {other} within {limit}, or no room against it";
        return Refusal{text, ch(39), target, {}, reach};
    }
    // A vessel has no ranks to be turned, and nor has a wall.
    if (!battle.muster(target).is_vessel() && !battle.muster(target).work)
        onset.charge.facing = onset.course->side;
    return onset;
}

Checked<Onset> plan_by_sea(const Battle& battle, const action::Charge& charge, Inches reach) {
    const Forces forces = battle.forces();
    if (battle.muster(charge.target).is_vessel())
        return by_course(battle, charge, {Facing::front, Facing::flank, Facing::rear}, reach);
    if (charge.is_landing(forces) && !has_ground_for(battle, charge.party(forces), charge.target))
        return Refusal{"there is too little ground at {other} for the troops of {unit}", ch(42),
                       charge.target};
    return by_course(battle, charge, {Facing::front}, reach);
}

Checked<Onset> plan_at_wall(const Battle& battle, action::Charge charge, Inches reach) {
    const UnitId id = charge.unit;
    const UnitId wall = charge.target;
    if (battle.unit(id).on && battle.are_in_touch(id, wall)) return Onset{charge};
    const bool is_outside = battle.base(wall).local(starting_point(battle, id)).y > 0;
    if (!is_outside) return by_course(battle, charge, {Facing::rear}, reach);
    if (!battle.unit(id).ladders)
        return Refusal{"{unit} has no ladders to climb {other}", ch(25), wall};
    charge.by_ladders = true;
    return by_course(battle, charge, {Facing::front}, reach);
}

}  // namespace

Inches charge_reach(const Battle& battle, UnitId id, UnitId target) {
    const MovementData& data = battle.rules().movement;
    return battle.forces().move_of(id, true) +
           Inches::of(data.charge_die + (may_dash(battle, id, target) ? data.dash_die.value : 0));
}

Checked<Onset> plan_onset(const Battle& battle, UnitId id, UnitId target, Inches reach) {
    const Forces forces = battle.forces();
    if (battle.muster(id).is(Kind::troops) && forces.is_afloat(id))
        return Refusal{"{unit} goes in when {other} charges", ch(29), battle.footing(id)};
    if (auto objection = check(action::Charge{id, target}, forces)) return *objection;
    const action::Charge charge{id, battle.footing(target)};
    if (battle.muster(id).is_vessel()) return plan_by_sea(battle, charge, reach);
    if (forces.is_wall(charge.target)) return plan_at_wall(battle, charge, reach);
    // The front can always be struck; a flank or the rear only from there.
    const Facing nearest = facing_struck(battle.base(charge.target), starting_point(battle, id));
    return by_course(battle, charge, {Facing::front, nearest}, reach);
}

std::optional<UnitId> charger_of(const Battle& battle, UnitId id) {
    for (const UnitId enemy : battle.enemies_of(id)) {
        if (battle.unit(enemy).deeds.has(Deed::declared) && battle.unit(enemy).foe == id)
            return enemy;
    }
    return std::nullopt;
}

Checked<Onset> plan(const Battle& battle, const Charge& order) {
    const auto [id, target] = order;
    // A work has no move, and so no reach.
    if (auto objection = battle.forces().why_not_steady(id)) return *objection;
    if (battle.unit(id).deeds.has(Deed::declared))
        return Refusal{"{unit} has declared its charge", ch(1)};
    const Unit& enemy = battle.unit(target);
    if (battle.clock().step == Step::reply && (!enemy.deeds.has(Deed::declared) || enemy.foe != id))
        return Refusal{"now {unit} can only charge back at its charger", ch(42)};
    return plan_onset(battle, id, target, charge_reach(battle, id, target));
}

void carry_out(Battle& battle, const Charge& order, const Onset& onset, Dice& dice, Log& log) {
    Unit& unit = battle.scene(dice, log).amend(order.unit);
    unit.deeds.add(Deed::declared);
    unit.foe = onset.charge.target;
    log.note(RuleIds{ch(1)}.add_if(battle.muster(order.unit).is_vessel(), ch(29)),
             "{} declares a charge at {}, {} away.", battle.name(order.unit),
             battle.name(onset.charge.target), onset.course ? onset.course->way.length() : 0_in);
}

std::vector<Forecast> rolls_of(const Battle& battle, const Onset& onset) {
    const Forces forces = battle.forces();
    const action::Charge charge = on_arrival(battle, onset.charge);
    std::vector<Forecast> rolls =
        forecast_of(forces, [&](const Scene& scene) { foresee_first_round(charge, {}, scene); });
    for (Forecast& each : rolls) each.title.insert(0, "If it arrives as things stand: ");

    const Inches way = onset.course ? onset.course->way.length() : 0_in;
    Distance dice{.stride = Stride::charge, .needs = way - forces.move_of(charge.unit, true)};
    if (*dice.needs <= tolerance) return rolls;
    if (may_dash(battle, charge.unit, charge.target)) dice.plus = Stride::dash;
    rolls.insert(rolls.begin(), {fmt::format("It needs {} beyond its move", *dice.needs),
                                 call_for(dice, battle.rules()), "far-enough"});
    return rolls;
}

Checked<Allowed> plan(const Battle& battle, const Evade& order) {
    const UnitId id = order.unit;
    if (auto objection = battle.forces().why_not_free(id)) return *objection;
    if (!battle.muster(id).is(Kind::troops) || battle.muster(id).troop->order == Array::close ||
        battle.unit(id).on)
        return Refusal{"only troops on the ground, and not in close order, can evade", ch(42)};
    if (battle.unit(id).deeds.has(Deed::declared))
        return Refusal{"{unit} has declared a charge", ch(42)};
    if (!charger_of(battle, id)) return Refusal{"nobody is charging {unit}", ch(42)};
    return Allowed{};
}

void carry_out(Battle& battle, const Evade& order, Allowed /*plan*/, Dice& dice, Log& log) {
    Unit& unit = battle.scene(dice, log).amend(order.unit);
    unit.status = Status::evading;
    unit.foe = charger_of(battle, order.unit);
    log.note({ch(1), ch(42)}, "{} will evade {}.", battle.name(order.unit), battle.name(*unit.foe));
}

}  // namespace astragal::classical_hack

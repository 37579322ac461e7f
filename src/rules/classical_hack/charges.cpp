#include "rules/classical_hack/charges.hpp"

#include "rules/classical_hack/assault.hpp"

namespace astragal::classical_hack {
namespace {

using Manner = Onset::Manner;

Checked<Onset> by_course(const Battle& battle, UnitId id, Onset onset, EnumSet<Facing> sides,
                         Inches reach) {
    const Inches far = battle.distance(id, onset.target);
    if (!is_within(far, reach))
        return Refusal{"{other} is {measured} away, and {unit} can charge {limit} at most", ch(3),
                       onset.target, far, reach};
    onset.course = course_to(battle, id, onset.target, sides, reach);
    if (onset.course) return onset;
    return Refusal{"{unit} has no way to {other} within {limit}, or no room against it",
                   ch(39),
                   onset.target,
                   {},
                   reach};
}

/// The front can always be struck; a flank or the rear only from there.
EnumSet<Facing> sides_open(const Battle& battle, UnitId id, UnitId target) {
    return {Facing::front, facing_struck(battle.base(target), starting_point(battle, id))};
}

/// Why nobody can be put on a wall by force.
Objection why_no_storm(const Battle& battle, UnitId id, UnitId wall) {
    const auto holder = battle.forces().holder(wall);
    if (holder && battle.are_friends(id, *holder))
        return Refusal{"{other} is there already", ch(40), *holder};
    if (!holder && battle.are_friends(id, wall))
        return Refusal{"no enemy holds {other}", ch(40), wall};
    if (!battle.muster(id).is_foot())
        return Refusal{"only foot can stand on {other}", ch(40), wall};
    return std::nullopt;
}

Checked<Onset> plan_by_sea(const Battle& battle, UnitId id, UnitId target, Inches reach) {
    const Muster& mark = battle.muster(target);
    if (mark.is_vessel()) {
        // Any side will do: a vessel has no ranks to be turned.
        return by_course(battle, id, {Manner::ramming, target},
                         {Facing::front, Facing::flank, Facing::rear}, reach);
    }
    if (!mark.is_masonry() && mark.work != Work::beach)
        return Refusal{"a vessel charges a vessel, wall, breach or beach, and {other} is none",
                       ch(29), target};
    const bool needs_ladders = mark.is_masonry() && battle.unit(target).is_present();
    const auto party = assault_unit(battle.forces(), id, needs_ladders);
    if (!party)
        return Refusal{needs_ladders ? "{unit} has no troops with ladders aboard"
                                     : "{unit} has no troops to land",
                       ch(29)};
    if (needs_ladders) {
        if (auto objection = why_no_storm(battle, *party, target)) return *objection;
    } else if (!has_ground_for(battle, *party, target)) {
        return Refusal{"there is too little ground at {other} for the troops of {unit}", ch(42),
                       target};
    }
    return by_course(battle, id, {needs_ladders ? Manner::ladders : Manner::landing, target},
                     {Facing::front}, reach);
}

Checked<Onset> plan_at_wall(const Battle& battle, UnitId id, UnitId wall, Inches reach) {
    if (!battle.unit(wall).is_present())
        return Refusal{"{other} no longer stands, so move through it", ch(40), wall};
    if (auto objection = why_no_storm(battle, id, wall)) return *objection;
    if (battle.unit(id).on && battle.are_in_touch(id, wall)) return Onset{Manner::level, wall};
    const bool is_outside = battle.base(wall).local(starting_point(battle, id)).y > 0;
    if (!is_outside) return by_course(battle, id, {Manner::level, wall}, {Facing::rear}, reach);
    if (!battle.unit(id).ladders)
        return Refusal{"{unit} has no ladders to climb {other}", ch(25), wall};
    return by_course(battle, id, {Manner::ladders, wall}, {Facing::front}, reach);
}

}  // namespace

Inches charge_reach(const Battle& battle, UnitId id, UnitId target) {
    const MovementData& data = battle.rules().movement;
    return battle.forces().move_of(id) +
           Inches::of(data.charge_die + (may_dash(battle, id, target) ? data.dash_die.value : 0));
}

Checked<Onset> plan_onset(const Battle& battle, UnitId id, UnitId target, Inches reach) {
    const Forces forces = battle.forces();
    if (!battle.muster(target).work) {
        if (auto objection = forces.why_no_target(id, target)) return *objection;
    }
    target = battle.footing(target);
    const Muster& mark = battle.muster(target);
    if (battle.muster(id).is_vessel()) return plan_by_sea(battle, id, target, reach);
    if (forces.is_afloat(id))
        return Refusal{"{unit} goes in when {other} charges", ch(29), battle.footing(id)};
    if (mark.is_vessel())
        return Refusal{"{other} is afloat, and {unit} cannot go into the water", ch(39), target};
    if (mark.is_masonry()) return plan_at_wall(battle, id, target, reach);
    if (mark.work) return Refusal{"there is nobody to charge in {other}", ch(42), target};
    return by_course(battle, id, {Manner::level, target}, sides_open(battle, id, target), reach);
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
    if (auto objection = battle.forces().why_not_free(id)) return *objection;
    if (!battle.muster(id).is(Kind::troops) && !battle.muster(id).is_vessel())
        return Refusal{"only troops and vessels charge", ch(42)};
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
    unit.foe = onset.target;
    log.note(RuleIds{ch(1)}.add_if(battle.muster(order.unit).is_vessel(), ch(29)),
             "{} declares a charge at {}, {} away.", battle.name(order.unit),
             battle.name(onset.target), onset.course ? onset.course->way.length() : 0_in);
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

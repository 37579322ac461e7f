#include "rules/successors/screen/charge.hpp"

#include "field/line_up.hpp"
#include "rules/successors/screen/flight.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/route.hpp"

namespace astragal::successors {
namespace {

Pace charge_pace(const Battle& battle, UnitId id, Charging charging, Grounds grounds) {
    const Purpose purpose = charging == Charging::ordered ? Purpose::charge : Purpose::pounce;
    return pace_of(battle.troop(id), battle.unit(id).formation, purpose, {grounds}, battle.rules());
}

// SU-5, SU-47: whether `target` has been halted in full charge at `id`.
bool is_bearing_down(const Battle& battle, UnitId target, UnitId id) {
    const Agenda& agenda = battle.agenda();
    if (!agenda.halted) return false;
    const Step& step = agenda.steps.back();
    if (step.kind != Step::Kind::charge || step.other != id) return false;
    const Base& base = battle.base(target);
    const Grounds crossed =
        battle.terrain().grounds_along(base.in(agenda.halted->from).centre, base.centre);
    return !charge_pace(battle, target, step.charging, crossed).is_hindered;
}

// SU-3, SU-5, SU-43
Checked<Onset> find_way_in(const Battle& battle, UnitId id, UnitId target, Charging charging) {
    action::Charge charge = charge_between(battle, id, target);
    charge.countercharge = charging == Charging::countercharge && charge.facing == Facing::front;
    if (const Objection objection = charge.check_facts(battle.forces())) return *objection;

    const Base& start = battle.base(id);
    const Inches apart = battle.gap_between(id, target);
    if (const Inches reach = charge_pace(battle, id, charging, {}).allowance;
        !is_within(apart, reach)) {
        return Refusal{"{other} is {measured} away, and {unit} charges {limit}",
                       charging == Charging::ordered ? su(3) : su(7), target, apart, reach};
    }
    Objection objection;
    const Inches one_figure = Inches::of_millimetres(battle.troop(id).base.width);
    for (const Stance to :
         places_to_line_up(battle.field(), id, target, battle.stance(target).facing, one_figure)) {
        const Vec end = start.in(to).centre;
        auto [grounds, cost] = journey_of(battle, id, start.centre, end);
        if (charge.rough) grounds.add(Ground::rough);
        const Pace pace = charge_pace(battle, id, charging, grounds);
        if (!is_within(cost, pace.allowance)) {
            objection =
                Refusal{"it takes {measured} to line up against {other}, and {unit} has {limit}",
                        pace.is_hindered ? su(5) : su(43), target, cost, pace.allowance};
            continue;
        }
        objection = route_of(battle, id, target).why_no_way(to);
        if (objection) continue;
        // A melee in rough ground denies the bonus by itself, and says so.
        charge.is_unhindered = !pace.is_hindered || charge.rough;
        return Onset{charge, to, length(end - start.centre), pace.rules, charging};
    }
    return objection.value_or(Refusal{"{unit} cannot line up against {other}", su(43), target});
}

Checked<Onset> find_way_in(const Battle& battle, const Step& step) {
    return find_way_in(battle, step.unit, step.other, step.charging);
}

/// The target of a charge runs first, and the charger after it.
void put_to_flight(Battle& battle, Step charge) {
    const Step flight{Step::Kind::flight, charge.other, charge.unit};
    charge.kind = Step::Kind::pursuit;
    if (charge.charging == Charging::countercharge) charge.charging = Charging::from_hold;
    battle.put_off(std::move(charge));
    battle.put_off(flight);
}

void close_in(Battle& battle, Step step, const Onset& onset, Dice& dice, Log& log) {
    if (step.kind == Step::Kind::charge) {
        if (is_halted(battle, step, onset.to, log)) return;
        step.to = onset.to;
        step.gone = onset.distance;
        if (why_it_flees(battle, step.other, step.unit)) {
            put_to_flight(battle, std::move(step));
            return;
        }
        if (may_evade(battle, step.other)) {
            battle.agenda().charged = step.other;
            step.kind = Step::Kind::impact;
            battle.put_off(std::move(step));
            return;
        }
    }
    battle.move_to(step.unit, onset.to);
    battle.act(onset.charge, dice, log);
}

}  // namespace

Objection why_no_charge(const Battle& battle, UnitId id) {
    if (const Objection objection = why_not_ready(battle.forces(), id)) return objection;
    return action::Charge{id}.check_turn(battle.forces());
}

Inches charge_reach(const Battle& battle, UnitId id) {
    const bool from_hold = battle.clock().is_reaction() && battle.has(id, Deed::holding);
    return charge_pace(battle, id, from_hold ? Charging::from_hold : Charging::ordered, {})
        .allowance;
}

Checked<Onset> plan_charge(const Battle& battle, UnitId id, UnitId target) {
    const action::Charge charge{id, target};
    if (const auto objection = charge.check_units(battle.forces())) return *objection;
    // SU-29: berserk elephants charge, but not to order.
    if (battle.forces().is_berserk(id)) return *battle.why_not_free(id);
    if (const auto objection = charge.check_turn(battle.forces())) return *objection;
    if (const auto objection = battle.why_no_answer(target)) return *objection;
    if (!battle.clock().is_reaction()) return find_way_in(battle, id, target, Charging::ordered);
    const bool is_met = is_bearing_down(battle, target, id);
    return find_way_in(battle, id, target, is_met ? Charging::countercharge : Charging::from_hold);
}

void make_charge(Battle& battle, const Onset& onset, Dice& dice, Log& log) {
    const UnitId id = onset.charge.unit;
    const UnitId target = onset.charge.target;
    const bool from_hold = onset.charging != Charging::ordered;
    const bool is_met = onset.charge.countercharge;
    battle.record(id, Deed::committed);
    battle.end_hold(id);
    log.note(RuleIds(onset.rules).add(su(43)).add_if(is_met, su(47)),
             "{} charges {}{} into the {} of {}{}{}.", battle.name(id),
             from_hold ? "from hold, " : "", onset.distance, name_of(onset.charge.facing),
             battle.name(target), is_met ? ", meeting its charge" : "",
             onset.rules.contains(su(5)) ? ", slowed by rough ground" : "");
    name_move_rules(battle, id, Purpose::charge, log);
    if (from_hold) cut_short(battle);
    close_in(battle, {Step::Kind::charge, id, target, onset.charging}, onset, dice, log);
}

void finish_charge(Battle& battle, const Step& step, Dice& dice, Log& log) {
    // Losses on the way in may have left it too narrow to line up within its reach.
    if (const auto onset = find_way_in(battle, step)) {
        close_in(battle, step, *onset, dice, log);
    } else {
        log.note({su(43), su(47)}, "{} is driven back, and its charge fails.",
                 battle.name(step.unit));
    }
}

void evade(Battle& battle) {
    Agenda& agenda = battle.agenda();
    Step charge = std::move(agenda.steps.back());
    agenda.steps.pop_back();
    agenda.charged.reset();
    put_to_flight(battle, std::move(charge));
}

void pursue(Battle& battle, const Step& step, Dice& dice, Log& log) {
    const UnitId id = step.unit;
    const UnitId target = step.other;
    if (battle.unit(target).is_present()) {
        if (const auto caught = find_way_in(battle, step)) {
            if (is_halted(battle, step, caught->to, log)) return;
            battle.move_to(id, caught->to);
            log.note({su(45)}, "{} catches {} after {}.", battle.name(id), battle.name(target),
                     caught->distance);
            battle.act(caught->charge, dice, log);
            return;
        }
    }
    if (battle.field().why_no_room(id, battle.base(id).in(step.to))) {
        log.note({su(45)}, "{} cannot follow, and stands.", battle.name(id));
        return;
    }
    if (is_halted(battle, step, step.to, log)) return;
    battle.move_to(id, step.to);
    log.note({su(45)}, "{} halts where {} stood.", battle.name(id), battle.name(target));
}

action::Charge charge_between(const Battle& battle, UnitId id, UnitId target) {
    return {.unit = id,
            .target = target,
            .facing = facing_struck(battle.base(target), battle.base(id).front()),
            .rough = is_rough(battle.ground_under(target))};
}

Checked<Onset> charge_awaited(const Battle& battle) {
    return find_way_in(battle, battle.agenda().steps.back());
}

}  // namespace astragal::successors

#include "rules/successors/charge.hpp"

#include "field/line_up.hpp"
#include "rules/successors/fighting.hpp"
#include "rules/successors/flight.hpp"
#include "rules/successors/morale.hpp"
#include "rules/successors/route.hpp"

namespace astragal::successors {
namespace {

Pace charge_pace(const Battle& battle, UnitId id, Grounds grounds) {
    const Purpose purpose = battle.clock().is_reaction() && battle.has(id, Deed::holding)
                                ? Purpose::pounce
                                : Purpose::charge;
    return pace_of(battle.troop(id), battle.unit(id).formation, purpose, {grounds}, battle.rules());
}

Contact contact_between(const Battle& battle, UnitId id, UnitId target) {
    return {id, target, facing_struck(battle.base(target), battle.base(id).front()), Round::charge,
            is_rough(battle.ground_under(target))};
}

// SU-3, SU-5, SU-43
Checked<Onset> find_way_in(const Battle& battle, UnitId id, UnitId target) {
    const Base& start = battle.base(id);
    const Inches apart = battle.gap_between(id, target);
    if (const Inches reach = charge_reach(battle, id); !is_within(apart, reach)) {
        return Refusal{"{other} is {measured} away, and {unit} charges {limit}",
                       battle.clock().is_reaction() ? su(7) : su(3), target, apart, reach};
    }
    Contact contact = contact_between(battle, id, target);
    Objection objection;
    const Inches one_figure = Inches::of_millimetres(battle.troop(id).base.width);
    for (const Stance to :
         places_to_line_up(battle.field(), id, target, battle.stance(target).facing, one_figure)) {
        const Vec end = start.in(to).centre;
        auto [grounds, cost] = journey_of(battle, id, start.centre, end);
        if (contact.rough) grounds.add(Ground::rough);
        const Pace pace = charge_pace(battle, id, grounds);
        if (!is_within(cost, pace.allowance)) {
            objection =
                Refusal{"it takes {measured} to line up against {other}, and {unit} has {limit}",
                        pace.is_hindered ? su(5) : su(43), target, cost, pace.allowance};
            continue;
        }
        objection = route_of(battle, id, target).why_no_way(to);
        if (objection) continue;
        // A melee in rough ground denies the bonus by itself, and says so.
        if (pace.is_hindered && !contact.rough) contact.round = Round::first;
        return Onset{contact, to, length(end - start.centre), pace.rules};
    }
    return objection.value_or(Refusal{"{unit} cannot line up against {other}", su(43), target});
}

void strike_home(Battle& battle, const Contact& contact, Log& log) {
    battle.amend(contact.defender, [&](const Setup& setup, Roster& roster) {
        strike_home(setup, roster, contact, log);
    });
}

void pursue(Battle& battle, const Onset& onset, Log& log) {
    const UnitId id = onset.contact.attacker;
    const UnitId target = onset.contact.defender;
    if (battle.unit(target).is_present()) {
        if (const auto caught = find_way_in(battle, id, target)) {
            battle.move_to(id, caught->to);
            log.note({su(45)}, "{} catches {} after {}.", battle.name(id), battle.name(target),
                     caught->distance);
            strike_home(battle, caught->contact, log);
            return;
        }
    }
    if (battle.field().why_no_room(id, battle.base(id).in(onset.to))) {
        log.note({su(45)}, "{} cannot follow, and stands.", battle.name(id));
        return;
    }
    battle.move_to(id, onset.to);
    log.note({su(45)}, "{} halts where {} stood.", battle.name(id), battle.name(target));
}

}  // namespace

Objection why_no_charge(const Battle& battle, UnitId id) {
    if (battle.troop(id).is(Card::engine)) return Refusal{"{unit} cannot fight", su(17)};
    if (battle.clock().is_reaction()) {
        if (!battle.has(id, Deed::holding)) return Refusal{"{unit} is not on hold", su(7)};
    } else if (battle.has(id, Deed::committed)) {
        return Refusal{"{unit} has already acted in this phase", su(42)};
    }
    return battle.why_not_free(id);
}

Inches charge_reach(const Battle& battle, UnitId id) {
    return charge_pace(battle, id, {}).allowance;
}

Checked<Onset> plan_charge(const Battle& battle, UnitId id, UnitId target) {
    if (const auto objection = why_no_charge(battle, id)) return *objection;
    if (const auto objection = battle.why_no_target(id, target)) return *objection;
    if (const auto objection = battle.why_no_answer(target)) return *objection;
    if (battle.troop(id).is(Card::psiloi) && !is_rough(battle.ground_under(target))) {
        return Refusal{"{unit} will fight only in rough ground", su(25)};
    }
    return find_way_in(battle, id, target);
}

void make_charge(Battle& battle, const Onset& onset, Log& log) {
    const UnitId id = onset.contact.attacker;
    const UnitId target = onset.contact.defender;
    battle.record(id, Deed::committed);
    log.note(RuleIds(onset.rules).add(su(43)), "{} charges {}{} into the {} of {}{}.",
             battle.name(id), battle.clock().is_reaction() ? "from hold, " : "", onset.distance,
             name_of(onset.contact.facing), battle.name(target),
             onset.rules.contains(su(5)) ? ", slowed by rough ground" : "");
    if (const auto cause = why_it_flees(battle, target, id)) {
        flee(battle, target, id, *cause, log);
        pursue(battle, onset, log);
    } else {
        battle.move_to(id, onset.to);
        strike_home(battle, onset.contact, log);
    }
    battle.end_hold(id);
}

void rampage(Battle& battle, UnitId id, Dice& dice, Log& log) {
    // A charge that has struck home is fought out first, or its victim would never be trampled.
    const auto is_unfought = [&](const Contact& contact) {
        return contact.involves(id) && contact.round != Round::later;
    };
    if (std::ranges::any_of(battle.contacts(), is_unfought)) return;

    // 1. Break off, and turn the way of the die if there is room to.
    const Bearing way = battle.stance(id).facing.turned(berserk_turn(battle.name(id), dice, log));
    battle.disengage(id);
    const Stance turned = pivoted(battle.base(id), way);
    if (!battle.field().why_no_room(id, battle.base(id).in(turned))) battle.move_to(id, turned);

    // 2. Whoever flees from elephants gets one chance to.
    const Vec travel = travel_for(battle, id, way.direction(), charge_reach(battle, id));
    std::vector<UnitId> fled;
    Halt halt;
    std::optional<UnitId> victim;
    while (true) {
        halt =
            battle.field().first_obstacle(id, battle.base(id), travel, [](UnitId) { return true; });
        victim = halt.why && halt.why->other != id ? std::optional(halt.why->other) : std::nullopt;
        if (!victim || std::ranges::count(fled, *victim) > 0) break;
        const auto cause = why_it_flees(battle, *victim, id);
        if (!cause) break;
        flee(battle, *victim, id, *cause, log);
        fled.push_back(*victim);
    }

    // 3. Go until something is hit.
    const Vec run = travel * halt.fraction;
    if (!battle.terrain().is_on_table(battle.base(id).shifted(run))) {
        battle.set_status(id, Status::fled);
        log.note({su(29), su(45)}, "{} stampedes off the table.", battle.name(id));
        return;
    }
    battle.move_to(id, shifted(battle.stance(id), run));
    log.note({su(29)}, "{} stampedes {} {}{}{}.", battle.name(id), length(run), way.compass_point(),
             victim ? " into " : "", victim ? std::string_view(battle.name(*victim)) : "");
    if (victim) strike_home(battle, contact_between(battle, id, *victim), log);
}

}  // namespace astragal::successors

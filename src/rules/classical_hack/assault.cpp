#include "rules/classical_hack/assault.hpp"

#include "rules/classical_hack/fighting.hpp"
#include "rules/classical_hack/flight.hpp"
#include "rules/classical_hack/hazards.hpp"

namespace astragal::classical_hack {
namespace {

using Manner = Onset::Manner;

/// The first place on or behind a beach or breach for which `has_room`.
template <class HasRoom>
std::optional<Stance> landing_place(const Battle& battle, UnitId id, UnitId work,
                                    HasRoom has_room) {
    const Base& shore = battle.base(work);
    const Base& party = battle.base(id);
    const Bearing inland = Bearing::along(-shore.forward);
    const double span = std::max(shore.half_width - party.half_width, 0.0);
    const double own = std::clamp(shore.local(battle.place(id).centre).x, -span, span);
    for (const double beyond : {0.0, 1.0, 2.5, 4.0, -shore.half_depth}) {
        for (const double offset : {own, 0.0, span, -span}) {
            const Vec edge = shore.front() + shore.right() * offset;
            const double inward =
                shore.half_depth + 2 * party.half_depth + least_move.value() + beyond;
            const Stance stance{Point::at(edge - shore.forward * inward), inland};
            if (has_room(party.in(stance)) && battle.is_clear_line(edge, stance.at.vec(), work))
                return stance;
        }
    }
    return std::nullopt;
}

UnitId party_of(const Battle& battle, UnitId id, const Onset& onset) {
    if (!battle.muster(id).is_vessel() || onset.manner == Manner::ramming) return id;
    return *assault_unit(battle.forces(), id, onset.manner == Manner::ladders);
}

void arrive(Battle& battle, UnitId id, const Onset& onset, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    const UnitId party = party_of(battle, id, onset);
    scene.amend(party).deeds.add({Deed::charged, Deed::moved});
    // Two that charge each other both arrive, whichever is moved to the other.
    if (battle.unit(onset.target).is_charging(id))
        scene.amend(onset.target).deeds.add({Deed::charged, Deed::moved});
    if (!comes_to_grips(scene, party, onset.target, onset.manner == Manner::ladders)) return;

    const auto contact = contact_from(battle, id, onset);
    if (contact && cannot_stand(scene, contact->defender)) overrun(scene, party, contact->defender);
    if (contact && scene.unit(contact->defender).is_present()) {
        scene.amend(contact->defender).status = Status::steady;
        meet(scene, *contact);
    } else if (battle.muster(onset.target).work) {
        take_place(battle, party, onset.target, dice, log);
    }
}

void make_charge(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    const UnitId target = *battle.unit(id).foe;
    // It may have been met on the way.
    if (scene.is_caught_up(id) || battle.unit(id).deeds.has(Deed::charged)) return;
    const Inches most = charge_reach(battle, id, target);
    const auto onset = plan_onset(battle, id, target, most + most);
    if (!onset) {
        // A length in the refusal would be the doubled one.
        const Refusal why = onset.refusal().limit > 0_in
                                ? Refusal{"{unit} has no way there now", ch(39)}
                                : onset.refusal();
        if (log.is_heard())
            log.note({}, "The charge of {} is called off: {}.", battle.name(id),
                     why.explain("it", battle.name(why.other)));
        return;
    }
    if (onset->course) {
        Inches reach = scene.move_of(id) +
                       roll_inches(Stride::charge, battle.name(id), battle.rules(), dice, log);
        if (may_dash(battle, id, target))
            reach = reach + roll_inches(Stride::dash, battle.name(id), battle.rules(), dice, log);
        const Inches gone = travel(battle, id, *onset->course, reach, dice, log);
        if (const Inches whole = onset->course->way.length(); !is_within(whole, reach)) {
            log.note({ch(3), ch(42)}, "{} charges {}, and falls {} short of {}.", battle.name(id),
                     gone, whole - gone, battle.name(target));
            tell_what_stops(battle, id, *onset->course, reach, gone, log);
            return;
        }
    }
    log.note({battle.muster(id).is_vessel() ? ch(29) : ch(42)}, "{} charges home on {}.",
             battle.name(id), battle.name(target));
    arrive(battle, id, *onset, dice, log);
}

}  // namespace

std::optional<UnitId> assault_unit(const Forces& forces, UnitId vessel, bool needs_ladders) {
    for (const UnitId id : forces.riders(vessel)) {
        if (forces.muster(id).is(Kind::troops) && (!needs_ladders || forces.unit(id).ladders))
            return id;
    }
    return std::nullopt;
}

bool has_ground_for(const Battle& battle, UnitId id, UnitId landing) {
    return landing_place(battle, id, landing,
                         [&](const Base& base) { return battle.is_clear_ground(base); })
        .has_value();
}

std::optional<UnitId> defender_of(const Battle& battle, UnitId id, UnitId landing) {
    const Inches near = battle.rules().movement.touch * 2;
    std::optional<UnitId> nearest;
    for (const UnitId enemy : battle.enemies_of(id)) {
        if (!battle.muster(enemy).is(Kind::troops) || !battle.forces().is_solid(enemy)) continue;
        if (!battle.are_within(enemy, landing, near)) continue;
        const Vec middle = battle.base(enemy).centre;
        if (!battle.is_clear_line(battle.base(landing).nearest_point(middle), middle, landing))
            continue;
        if (!nearest || battle.distance(enemy, landing) < battle.distance(*nearest, landing))
            nearest = enemy;
    }
    return nearest;
}

std::optional<Contact> contact_from(const Battle& battle, UnitId id, const Onset& onset) {
    const UnitId party = party_of(battle, id, onset);
    if (!battle.muster(onset.target).work) {
        return Contact{party, onset.target,
                       onset.manner == Manner::ramming ? Facing::front : onset.course->side};
    }
    const auto enemy = onset.manner == Manner::landing ? defender_of(battle, party, onset.target)
                                                       : battle.forces().holder(onset.target);
    if (!enemy) return std::nullopt;
    return Contact{party, *enemy, Facing::front, onset.manner == Manner::ladders, onset.target};
}

void take_place(Battle& battle, UnitId id, UnitId work, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    if (battle.muster(work).is_masonry() && battle.unit(work).is_present()) {
        // A battery whose guard has gone is overrun.
        for (const UnitId rider : scene.riders(work)) {
            if (battle.are_friends(id, rider) || !battle.muster(rider).is_engine() ||
                scene.holder(work) != rider)
                continue;
            log.note({ch(40)}, "{} is overrun.", battle.name(rider));
            scene.remove(rider, Status::destroyed);
        }
        if (scene.why_no_place(id, work)) return;
        scene.put_on(id, work);
        scene.amend(id).ladders = false;
        log.note({ch(40)}, "{} gains the top of {}.", battle.name(id), battle.name(work));
    } else {
        const auto has_room = [&](const Base& base) { return !battle.why_no_room(id, base); };
        const auto place = scene.is_afloat(id) && !defender_of(battle, id, work)
                               ? landing_place(battle, id, work, has_room)
                               : std::nullopt;
        if (!place) {
            log.note({ch(42)}, "{} finds no room at {}.", battle.name(id), battle.name(work));
            return;
        }
        // Alexander goes ashore with the first wave.
        for (const UnitId rider : scene.riders(battle.footing(id))) {
            if (battle.muster(rider).has(Trait::alexander)) scene.put_on(rider, id);
        }
        battle.set_down(id, *place);
        log.note({ch(29)}, "{} lands at {}.", battle.name(id), battle.name(work));
    }
    if (battle.side_of(id) == battle.setup().besiegers()) scene.raise_alarm(Signal::landing);
}

void move_charges(Battle& battle, Dice& dice, Log& log) {
    const std::array sides{battle.clock().first, opponent(battle.clock().first)};
    for (const Side side : sides) {
        for (const UnitId id : battle.army(side)) {
            if (battle.unit(id).status == Status::evading) run_on(battle, id, dice, log);
        }
    }
    for (const Side side : sides) {
        for (const UnitId id : battle.army(side)) {
            if (battle.unit(id).deeds.has(Deed::declared)) make_charge(battle, id, dice, log);
        }
    }
}

}  // namespace astragal::classical_hack

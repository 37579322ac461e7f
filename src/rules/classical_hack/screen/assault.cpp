#include "rules/classical_hack/screen/assault.hpp"

#include "rules/classical_hack/actions/place.hpp"
#include "rules/classical_hack/screen/flight.hpp"

namespace astragal::classical_hack {
namespace {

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

/// CH-42: the enemy who holds a beach or breach against a unit.
std::optional<UnitId> defender_of(const Battle& battle, UnitId id, UnitId landing) {
    const MovementData& data = battle.rules().movement;
    const Inches near = data.touch * (data.guard_percent / 100.0);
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

void make_charge(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const UnitId target = *battle.unit(id).foe;
    // It may have been met on the way.
    if (battle.forces().is_caught_up(id) || battle.unit(id).deeds.has(Deed::charged)) return;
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
        const Inches reach =
            battle.act(action::Reach{id, true, may_dash(battle, id, target)}, dice, log);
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
    const action::Charge charge = on_arrival(battle, onset->charge);
    const UnitId party = charge.party(battle.forces());
    if (battle.act(charge, dice, log)) take_place(battle, party, charge.target, dice, log);
}

}  // namespace

bool has_ground_for(const Battle& battle, UnitId id, UnitId landing) {
    return landing_place(battle, id, landing,
                         [&](const Base& base) { return battle.is_clear_ground(base); })
        .has_value();
}

action::Charge on_arrival(const Battle& battle, action::Charge charge) {
    charge.is_charged_back = battle.unit(charge.target).is_charging(charge.unit);
    if (charge.is_landing(battle.forces()))
        charge.held_by = defender_of(battle, charge.unit, charge.target);
    return charge;
}

void take_place(Battle& battle, UnitId id, UnitId work, Dice& dice, Log& log) {
    const Forces forces = battle.forces();
    if (forces.is_wall(work)) {
        const action::Storm storm{id, work};
        if (!storm.check_units(forces)) battle.act(storm, dice, log);
        return;
    }
    const auto has_room = [&](const Base& base) { return !battle.why_no_room(id, base); };
    const auto place = forces.is_afloat(id) && !defender_of(battle, id, work)
                           ? landing_place(battle, id, work, has_room)
                           : std::nullopt;
    if (!place) {
        log.note({ch(42)}, "{} finds no room at {}.", battle.name(id), battle.name(work));
        return;
    }
    log.note({ch(29)}, "{} lands at {}.", battle.name(id), battle.name(work));
    battle.act(action::SetDown{id}, dice, log);
    battle.move_to(id, *place);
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

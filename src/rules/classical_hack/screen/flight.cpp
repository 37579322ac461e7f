#include "rules/classical_hack/screen/flight.hpp"

#include "rules/classical_hack/actions/melee.hpp"
#include "rules/classical_hack/actions/morale.hpp"
#include "rules/classical_hack/actions/pursuit.hpp"
#include "rules/classical_hack/screen/assault.hpp"

namespace astragal::classical_hack {
namespace {

/// CH-16: the ground that a router covers, in a straight line.
struct Flight {
    UnitId router{};
    Base from;       ///< Where it broke, which may be a wall or vessel.
    Base to = from;  ///< Where it stops.
    Vec run{};

    [[nodiscard]] bool passes_within(const Base& other, Inches limit) const {
        const auto is_near = [&](const Base& base) {
            return overlap(base, other) || is_within(gap(base, other), limit);
        };
        const Base start = to.shifted(-run);
        return is_near(from) || is_near(start) || is_near(to) ||
               fraction_keeping_away(start, run, other, limit + tolerance) < 1;
    }
};

bool has_seen(const Battle& battle, UnitId id, const Flight& flight) {
    return id != flight.router && battle.are_friends(id, flight.router) &&
           flight.passes_within(battle.place(id), battle.rules().morale.rout_distance);
}

/// A friend counts as routing close by if it is there now, or has just come past in `flights`.
Surroundings surroundings_of(const Battle& battle, UnitId id, std::span<const Flight> flights) {
    const RuleData& rules = battle.rules();
    Surroundings around;
    for (const Flight& flight : flights) around.routs += has_seen(battle, id, flight) ? 1 : 0;
    for (const UnitId other : battle.setup().pieces) {
        const Unit& unit = battle.unit(other);
        const bool is_routing = unit.status == Status::routing;
        const bool is_charging = unit.deeds.has(Deed::declared) || unit.deeds.has(Deed::charged);
        if (other == id || (!is_routing && !is_charging) ||
            !battle.are_within(id, other, rules.movement.nearby))
            continue;
        if (!battle.are_friends(id, other)) {
            around.enemy_routing |= is_routing;
        } else if (!is_routing) {
            around.friends_charging |= battle.footing(other) != battle.footing(id);
        } else if (battle.are_within(id, other, rules.morale.rout_distance) &&
                   std::ranges::count(flights, other, &Flight::router) == 0) {
            ++around.routs;
        }
    }
    return around;
}

// CH-16
void shake_witnesses(const Battle& battle, const Scene& scene, const Flight& flight) {
    for (const UnitId id : battle.army(battle.side_of(flight.router))) {
        const Unit& unit = battle.unit(id);
        const bool is_passenger = unit.on && scene.is_afloat(id);
        const bool can_test = battle.muster(id).can_fight() && unit.status < Status::routing &&
                              !is_passenger && !unit.deeds.has(Deed::saw_rout);
        if (can_test && has_seen(battle, id, flight)) scene.amend(id).owe(Test::friend_routed);
    }
}

Vec danger_to(const Battle& battle, UnitId id) {
    const Base& place = battle.place(id);
    if (battle.muster(battle.footing(id)).is_masonry()) return place.front();
    const std::optional<UnitId> foe =
        battle.unit(id).is_steady() ? std::nullopt : battle.unit(id).foe;
    const auto enemy = foe ? foe : battle.nearest_enemy(battle.footing(id), [&](UnitId other) {
        return !battle.muster(other).work || battle.forces().holder(other);
    });
    return enemy ? battle.place(*enemy).nearest_point(place.centre) : place.front();
}

Inches run_away(Battle& battle, UnitId id, Inches distance, Dice& dice, Log& log) {
    return travel(battle, id, course_from(battle, id, danger_to(battle, id), distance), distance,
                  dice, log);
}

// CH-18
void run_in_rout(Battle& battle, Flight& flight, Dice& dice, Log& log) {
    const UnitId id = flight.router;
    const Vec start = starting_point(battle, id);
    const Inches distance = battle.act(action::Run{id}, dice, log);
    const Inches gone = run_away(battle, id, distance, dice, log);
    flight.to = battle.place(id);
    if (!battle.unit(id).on) flight.run = flight.to.centre - start;
    if (gone >= battle.rules().movement.touch) {
        log.note({ch(18)}, "{} runs {}.", battle.name(id), gone);
        return;
    }
    log.note({ch(43)}, "{} has nowhere to run, and scatters.", battle.name(id));
    battle.scene(dice, log).remove(id, Status::scattered);
}

void chase(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const UnitId quarry = *battle.unit(id).foe;
    if (!battle.unit(quarry).is_present()) return;
    const Inches move = battle.scene(dice, log).tell_move(id);
    const Course course = course_toward(battle, id, quarry);
    const Inches gone = travel(battle, id, course, move, dice, log);
    log.note({ch(43)}, "{} pursues {} for {}.", battle.name(id), battle.name(quarry), gone);
    if (course.end && is_within(course.way.length(), move) &&
        battle.unit(quarry).status == Status::routing)
        battle.act(action::Catch{id, quarry}, dice, log);
}

/// After a melee, for each of a pair whose enemy has gone.
void follow_up(Battle& battle, const Contact& old, UnitId id, Dice& dice, Log& log) {
    const Forces forces = battle.forces();
    if (!old.prize) {
        const action::Pursue pursuit{id, old.enemy_of(id)};
        if (!pursuit.applies(forces)) return;
        battle.act(pursuit, dice, log);
        chase(battle, id, dice, log);
    } else if (id == old.attacker && battle.unit(id).is_steady() && !forces.is_engaged(id) &&
               !forces.has(id, Deed::lost)) {
        take_place(battle, id, *old.prize, dice, log);
    }
}

}  // namespace

void run_on(Battle& battle, UnitId id, Dice& dice, Log& log) {
    if (battle.unit(id).status == Status::pursuing) {
        chase(battle, id, dice, log);
        return;
    }
    const Inches gone = run_away(battle, id, battle.scene(dice, log).tell_move(id), dice, log);
    log.note({ch(42)}, "{} evades {}.", battle.name(id), gone);
}

std::vector<UnitId> settle_tests(Battle& battle, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    const std::vector<UnitId>& pieces = battle.setup().pieces;
    const auto owes = [&](UnitId id) { return battle.unit(id).test.has_value(); };
    std::vector<UnitId> retiring;
    std::vector<Flight> flights;
    // Each wave of routs calls for another of tests.
    while (std::ranges::any_of(pieces, owes)) {
        std::vector<Flight> wave;
        for (const UnitId id : pieces) {
            if (!owes(id)) continue;
            const Base place = battle.place(id);
            // Nobody runs until all of this wave have tested.
            const action::MoraleTest test{
                .unit = id, .around = surroundings_of(battle, id, flights), .runs_at_once = false};
            const Upshot upshot = battle.act(test, dice, log);
            if (upshot == Upshot::retires) retiring.push_back(id);
            if (upshot == Upshot::routs) wave.push_back({id, place});
        }
        for (Flight& flight : wave) {
            if (battle.unit(flight.router).is_present()) run_in_rout(battle, flight, dice, log);
            shake_witnesses(battle, scene, flight);
            flights.push_back(flight);
        }
    }
    std::erase_if(retiring, [&](UnitId id) { return battle.unit(id).status >= Status::routing; });
    for (const UnitId id : retiring) {
        const Inches gone = run_away(battle, id, scene.tell_move(id), dice, log);
        log.note({ch(15)}, "{} retires {}.", battle.name(id), gone);
    }
    return retiring;
}

void settle_melees(Battle& battle, Dice& dice, Log& log) {
    const std::vector<Contact> before = battle.roster().contacts;
    for (const Contact& contact : before) {
        const UnitId id = contact.attacker;
        if (battle.forces().has(id, Deed::fought)) continue;
        const std::vector<UnitId> enemies = enemies_in(battle.roster().contacts, id);
        if (!enemies.empty()) battle.act(action::Melee{id, enemies.front()}, dice, log);
    }
    const std::vector<UnitId> retired = settle_tests(battle, dice, log);
    for (const Contact& contact : before) {
        for (const UnitId id : {contact.attacker, contact.defender}) {
            if (std::ranges::count(retired, id) + std::ranges::count(retired, battle.footing(id)) ==
                0)
                follow_up(battle, contact, id, dice, log);
        }
    }
}

Checked<Allowed> plan(const Battle& battle, const Press& order) {
    const Unit& unit = battle.unit(order.unit);
    if (unit.status != Status::pursuing && unit.status != Status::evading)
        return Refusal{"{unit} is neither pursuing nor evading", ch(1)};
    if (unit.deeds.has(Deed::presses_on)) return Refusal{"{unit} is going on already", ch(1)};
    if (!battle.unit(*unit.foe).is_present())
        return Refusal{"{other} is out of the battle", ch(43), *unit.foe};
    return Allowed{};
}

void carry_out(Battle& battle, const Press& order, Allowed /*plan*/, Dice& dice, Log& log) {
    battle.scene(dice, log).amend(order.unit).deeds.add(Deed::presses_on);
    log.note({ch(1)}, "{} will go on {}.", battle.name(order.unit),
             name_of(battle.unit(order.unit).status));
}

}  // namespace astragal::classical_hack

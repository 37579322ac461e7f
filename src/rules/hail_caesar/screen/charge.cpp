#include "rules/hail_caesar/screen/charge.hpp"

#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"
#include "rules/hail_caesar/screen/touch.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-49: the roster knows that a flank is taken, but not which.
bool is_flank_taken(const Battle& battle, UnitId target, Vec from) {
    const Base& base = battle.base(target);
    const auto is_to_the_right = [&](Vec point) { return base.local(point).x > 0; };
    return std::ranges::any_of(battle.roster().contacts, [&](const Contact& contact) {
        return contact.defender == target && contact.facing == Facing::flank &&
               is_to_the_right(battle.base(contact.attacker).centre) == is_to_the_right(from);
    });
}

Checked<Onset> plan_in_question(const Battle& battle) {
    const Question& charge = *battle.question();
    return plan_charge(battle, charge.other, charge.unit, charge.moves);
}

Stance facing_the_charger(const Battle& battle, const Question& charge) {
    return pivoted(battle.base(charge.unit), battle.bearing(charge.unit, charge.other));
}

/// A charge that does not reach goes as far as it can, keeping its place in line if it may.
void fall_short(Battle& battle, const Question& charge, const Refusal& why, Dice& dice, Log& log) {
    const UnitId id = charge.other;
    if (log.is_heard()) {
        log.note({}, "The charge of {} falls short: {}.", battle.name(id),
                 why.explain("it", battle.name(why.other)));
    }
    const Bearing ahead = battle.stance(id).facing;
    const Bearing toward = battle.bearing(id, charge.unit);
    const Bearing way = std::abs(ahead.turn_to(toward)) <= 60 ? ahead : toward;
    const Vec apart = battle.base(charge.unit).centre - battle.base(id).front();
    const Inches level = std::max(
        Inches::of(dot(apart, way.direction()) - battle.base(charge.unit).extent(way.direction())),
        0_in);
    go(battle, id, furthest(battle, id, way, charge.moves, level, Gait::charging), dice, log,
       Gait::charging);
}

// HC-11, HC-49
void make_contact(Battle& battle, const Onset& onset, Response response, Dice& dice, Log& log) {
    const UnitId id = onset.contact.attacker;
    const UnitId target = onset.contact.defender;
    log.note({hc(11)}, "{} charges {} into the {} of {}.", battle.name(id), onset.distance,
             name_of(onset.contact.facing), battle.name(target));
    pass_to(battle, id, onset.to, dice, log, Gait::charging);
    battle.act(action::Charge{.unit = id,
                              .target = target,
                              .facing = onset.contact.facing,
                              .countercharge = response == Response::countercharge,
                              .closes_ranks = response == Response::close_ranks},
               dice, log);
}

action::Evade evasion_of(const Battle& battle, const Question& charge) {
    return {charge.unit, charge.other,
            std::min(distance_from(battle, battle.forces().division(charge.unit), charge.unit),
                     longest_length)};
}

void evade(Battle& battle, const Question& charge, Dice& dice, Log& log) {
    const int moves = battle.act(evasion_of(battle, charge), dice, log);
    go_along(battle, charge.unit, battle.bearing(charge.other, charge.unit), moves, longest_length,
             dice, log);
    const auto pursuit = plan_charge(battle, charge.other, charge.unit, charge.moves);
    if (!pursuit) {
        fall_short(battle, charge, pursuit.refusal(), dice, log);
        return;
    }
    log.note({hc(36)}, "{} catches {}, which is destroyed.", battle.name(charge.other),
             battle.name(charge.unit));
    battle.roster().remove(battle.setup(), charge.unit);
    battle.lift(charge.unit);
    pass_to(battle, charge.other, pursuit->to, dice, log, Gait::charging);
}

}  // namespace

Checked<Onset> plan_charge(const Battle& battle, UnitId id, UnitId target, int moves) {
    if (const auto objection = why_no_charge(battle.forces(), id, target)) return *objection;
    const Base& start = battle.base(id);
    const Inches reach = move_of(battle, id, Gait::charging) * moves;
    if (const Inches apart = battle.gap_between(id, target); !is_within(apart, reach)) {
        return Refusal{"{other} is {measured} away, and {unit} can go {limit} at most", hc(35),
                       target, apart, reach};
    }
    const Facing facing = facing_struck(battle.base(target), start.front());
    if (!is_side_open(battle.forces(), target, facing) ||
        (facing == Facing::flank && is_flank_taken(battle, target, start.front()))) {
        return side_is_taken(target);
    }
    // HC-11: the middle of its front must touch.
    const Inches half_front = Inches::of(start.half_width);
    Objection objection;
    for (Stance to :
         places_to_line_up(battle.field(), id, target, battle.stance(target).facing, half_front)) {
        // A front that is wider than a flank could cover it and still miss with its middle.
        if (!are_at_blows(start.in(to), battle.base(target)))
            to.at = Point::at(battle.base(target).nearest_point(to.at.vec()));
        objection = why_out_of_reach(battle, id, to, moves, target);
        if (!objection) return Onset{{id, target, facing}, to, corner_travel(start, start.in(to))};
    }
    return objection.value_or(Refusal{"{unit} cannot line up against {other}", hc(11), target});
}

std::optional<UnitId> nearest_chargeable(const Battle& battle, UnitId id, int moves) {
    std::optional<Onset> nearest;
    for_each_charge(battle, id, moves, [&](const Onset& onset) {
        if (!nearest || onset.distance < nearest->distance) nearest = onset;
    });
    return nearest ? std::optional(nearest->contact.defender) : std::nullopt;
}

void declare_charge(Battle& battle, UnitId id, UnitId target, int moves) {
    battle.clock().questions.push_back({Matter::charge, target, id, moves});
}

Objection why_not_respond(const Battle& battle, Response response) {
    const Question& charge = *battle.question();
    const Base& base = battle.base(charge.unit);
    const Contact contact{charge.other, charge.unit,
                          facing_struck(base, battle.base(charge.other).front())};
    if (auto objection = why_not_respond(battle.forces(), response, contact)) return objection;
    if (response != Response::turn) return std::nullopt;
    return battle.field().why_no_room(charge.unit, base.in(facing_the_charger(battle, charge)));
}

action::Shoot closing_shots_at(const Question& charge) {
    return {charge.unit, charge.other, {.closing = true}};
}

action::Evade evasion_foreseen(const Battle& battle) {
    const Question& charge = *battle.question();
    action::Evade evasion = evasion_of(battle, charge);
    const Bearing away = battle.bearing(charge.other, charge.unit);
    Battle after = battle;
    for (int moves = 1; moves <= most_moves && !evasion.needs; ++moves) {
        after.move_to(charge.unit, furthest(battle, charge.unit, away, moves));
        if (!plan_in_question(after)) evasion.needs = moves;
    }
    return evasion;
}

bool has_response(const Battle& battle) {
    if (!battle.is_present(battle.question()->other) || !plan_in_question(battle)) return false;
    return std::ranges::any_of(every<Response>, [&](Response each) {
        return each != Response::stand && !why_not_respond(battle, each);
    });
}

void meet_charge(Battle& battle, Response response, Dice& dice, Log& log) {
    const Question charge = *battle.question();
    const std::string& name = battle.name(charge.unit);
    battle.clock().questions.erase(battle.clock().questions.begin());
    if (response == Response::evade) {
        evade(battle, charge, dice, log);
        return;
    }
    if (response == Response::turn) {
        battle.move_to(charge.unit, facing_the_charger(battle, charge));
        log.note({hc(36)}, "{} turns to face {}.", name, battle.name(charge.other));
    }
    const auto onset = plan_charge(battle, charge.other, charge.unit, charge.moves);
    if (!onset) {
        fall_short(battle, charge, onset.refusal(), dice, log);
        return;
    }
    if (response == Response::closing_shots) {
        log.note({hc(36)}, "{} takes closing shots at {}.", name, battle.name(charge.other));
        if (stops_a_charge(take_shot(battle, closing_shots_at(charge), dice, log))) return;
    }
    if (response == Response::parthian_shot) {
        log.note({hc(63)}, "{} takes a Parthian shot at {}.", name, battle.name(charge.other));
        if (!stops_a_charge(take_shot(battle, closing_shots_at(charge), dice, log)))
            evade(battle, charge, dice, log);
        return;
    }
    make_contact(battle, *onset, response, dice, log);
}

}  // namespace astragal::hail_caesar

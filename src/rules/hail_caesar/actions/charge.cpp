#include "rules/hail_caesar/actions/charge.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-49: closing shots that only shake a charger do not stop it.
bool is_too_shaken(const Forces& forces, UnitId id) {
    return forces.is_shaken(id) && !forces.has(id, Deed::closing);
}

Objection why_not_into_a_fight(const Forces& forces, UnitId id) {
    if (forces.roster.is_engaged(id)) return forces.why_not_free(id);
    if (is_too_shaken(forces, id))
        return Refusal{"{unit} is shaken, and cannot move into a fight", hc(7)};
    return std::nullopt;
}

/// Why a unit that has come to touch an enemy cannot have charged it.
Objection why_not_charging(const Forces& forces, UnitId id, UnitId target) {
    if (forces.is_held_in_support(id)) return busy_supporting;
    // HC-23: disorder that it met on the way in does not stop it.
    if (forces.roster.is_engaged(id) || forces.has(id, Deed::began_disordered))
        return forces.why_not_free(id);
    if (const Objection objection = forces.why_retiring(id)) return objection;
    return why_no_charge(forces, id, target);
}

Facing first_open_side(const Forces& forces, UnitId target) {
    for (const Facing facing : every<Facing>) {
        if (is_side_open(forces, target, facing)) return facing;
    }
    return Facing::front;
}

}  // namespace

Objection why_no_charge(const Forces& forces, UnitId id) {
    return why_cannot_charge(is_too_shaken(forces, id), forces.unit(id).formation, Formation::open);
}

Objection why_no_charge(const Forces& forces, UnitId id, UnitId target) {
    if (const Objection objection = forces.why_no_target(id, target)) return objection;
    Objection objection = why_cannot_charge(is_too_shaken(forces, id), forces.unit(id).formation,
                                            forces.unit(target).formation);
    if (objection) objection->other = target;
    return objection;
}

bool is_side_open(const Forces& forces, UnitId target, Facing facing) {
    const auto enemies = std::ranges::count_if(forces.roster.contacts, [&](const Contact& contact) {
        return contact.involves(target) && contact.struck_by(contact.enemy_of(target)) == facing;
    });
    return enemies < (facing == Facing::flank ? 2 : 1) &&
           forces.roster.enemies_fought(target) < forces.rules().melee.most_attackers;
}

Refusal side_is_taken(UnitId target) {
    return {"another unit is already fighting that side of {other}", hc(49), target};
}

bool has_room_to_fight(const Forces& forces, UnitId id, UnitId enemy) {
    const auto [fewer, more] =
        std::minmax({forces.roster.enemies_fought(id), forces.roster.enemies_fought(enemy)});
    return fewer == 0 && more < forces.rules().melee.most_attackers;
}

namespace action {

bool Charge::applies(const Forces& forces) const {
    return find_contact(forces.roster.contacts, unit, target) == nullptr;
}

Objection Charge::check_units(const Forces& forces) const {
    if (const Objection objection = forces.why_no_target(unit, target)) return objection;
    if (forces.unit(unit).broken) return forces.why_not_free(unit);
    if (has_room_to_fight(forces, unit, target)) return std::nullopt;
    if (forces.roster.is_engaged(unit)) return forces.why_not_free(unit);
    return Refusal{"every side of {other} has an enemy on it", hc(49), target};
}

Objection Charge::check_turn(const Forces& forces) const {
    if (forces.clock.phase == Phase::command && forces.clock.acting == forces.side_of(unit))
        return std::nullopt;
    return Refusal{"{unit} charges in its own side's command phase", hc(31)};
}

void Charge::describe(FactList& facts, const Forces& forces) {
    facts.flag("charging", is_charging, "it has charged", !why_not_charging(forces, unit, target))
        .choice("facing", facing, "the side that it strikes", first_open_side(forces, target));
    if (why_not_into_a_fight(forces, unit))
        facts.flag("touches", touches, "it touches the target without having moved against it");
    if (!why_not_respond(forces, Response::countercharge, {unit, target}))
        facts.flag("countercharge", countercharge, "the target charges too");
    if (!why_not_respond(forces, Response::close_ranks, {unit, target}))
        facts.flag("close-ranks", closes_ranks, "the target closes ranks");
}

Objection Charge::check_facts(const Forces& forces) const {
    if (const Objection objection = why_not_into_a_fight(forces, unit); objection && !touches)
        return objection;
    if (is_charging) {
        if (!is_side_open(forces, target, facing)) return side_is_taken(target);
        if (const Objection objection = why_not_charging(forces, unit, target)) return objection;
    }
    if (!countercharge && !closes_ranks) return std::nullopt;
    if (!is_charging) return concerning(target, not_charged_in_front);
    if (forces.has(unit, Deed::closing) && forces.has(target, Deed::shot))
        return Refusal{"{other} has already answered with closing shots", hc(36), target};
    const Response response = countercharge ? Response::countercharge : Response::close_ranks;
    return concerning(target, why_not_respond(forces, response, contact()));
}

bool Charge::comes_late(const Forces& forces) const {
    const Roster& roster = forces.roster;
    return std::ranges::any_of(roster.contacts, [&](const Contact& each) {
        const auto stays_in = [&](UnitId id) {
            return each.involves(id) && !roster.is_one_of_several(id);
        };
        return each.is_fought && (stays_in(unit) || stays_in(target));
    });
}

void Charge::resolve(const Scene& scene) const {
    Roster& roster = scene.roster;
    Contact meeting = contact();
    meeting.is_fought = comes_late(scene);
    for (const UnitId id : {unit, target}) {
        if (roster.is_one_of_several(id)) {
            roster.disengage(id);
            scene.log.note({hc(49)}, "{} leaves its fight to meet the new enemy.", scene.name(id));
        }
        if (roster.is_engaged(id)) continue;
        if (roster.units[id].formation == Formation::testudo) {
            roster.units[id].formation = Formation::line;
            scene.log.note({hc(76)}, "{} leaves its testudo, and fights in line.", scene.name(id));
        }
        const bool charges = id == unit ? is_charging : countercharge;
        roster.units[id].round = charges ? Round::charging : Round::first;
        roster.units[id].closed_ranks = id == target && closes_ranks;
    }
    roster.contacts.push_back(meeting);
    if (countercharge) scene.log.note({hc(36)}, "{} countercharges.", scene.name(target));
    if (closes_ranks) scene.log.note({hc(27)}, "{} closes ranks.", scene.name(target));
}

}  // namespace action

}  // namespace astragal::hail_caesar

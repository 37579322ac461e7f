#include "rules/successors/actions/charge.hpp"

#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/actions/strike.hpp"

namespace astragal::successors {

Objection why_not_ready(const Forces& forces, UnitId id) {
    if (forces.troop(id).is(Card::engine)) return Refusal{"{unit} cannot fight", su(17)};
    return forces.roster.why_not_free(id);
}

Objection why_never_on_hold(const Troop& troop) {
    if (!troop.is(Card::engine)) return std::nullopt;
    return Refusal{"{unit} can neither charge nor shoot from hold", su(13)};
}

namespace action {

bool Charge::applies(const Forces& forces) const {
    return find_contact(forces.roster.contacts, unit, target) == nullptr;
}

Objection Charge::check_units(const Forces& forces) const {
    if (!forces.is_berserk(unit)) {
        if (const Objection objection = why_not_ready(forces, unit)) return objection;
    }
    return forces.why_no_target(unit, target);
}

Objection Charge::check_turn(const Forces& forces) const {
    if (forces.is_berserk(unit)) return std::nullopt;
    if (forces.clock.phase == Phase::charge && !forces.clock.is_reaction()) {
        if (!forces.has(unit, Deed::committed)) return std::nullopt;
        return Refusal{"{unit} has already acted in this phase", su(42)};
    }
    if (forces.has(unit, Deed::holding)) return std::nullopt;
    return Refusal{"{unit} is not on hold, so it can charge only in its own charge phase", su(7)};
}

void Charge::describe(FactList& facts, const Forces& forces) {
    facts.flag("charging", is_unhindered, "it has charged, unhindered", true)
        .choice("facing", facing, "the side that it strikes", Facing::front)
        .flag("rough", rough, "the target is in rough ground or woods");
    // SU-47: it is on hold, or has just set off from hold.
    if (forces.has(unit, Deed::holding) || forces.has(unit, Deed::committed))
        facts.flag("countercharge", countercharge, "the target was charging it, unhindered");
}

// An umpire may still bring any two together, by saying that there was no charge.
Objection Charge::check_facts(const Forces& forces) const {
    if (countercharge && facing != Facing::front) return only_the_front_meets_a_charge;
    return is_unhindered ? why_unwilling(forces) : std::nullopt;
}

Objection Charge::why_unwilling(const Forces& forces) const {
    if (forces.troop(unit).is(Card::psiloi) && !rough)
        return Refusal{"{unit} will fight only in rough ground", su(25)};
    if (forces.troop(unit).is(Card::cavalry) && forces.troop(target).is(Card::elephant))
        return Refusal{"{unit} will not charge elephants", su(30)};
    return std::nullopt;
}

void Charge::resolve(const Scene& scene) const {
    // SU-29, SU-42
    if (scene.is_berserk(unit)) {
        scene.roster.disengage(unit);
    } else {
        scene.deeds(unit).add(Deed::committed);
    }
    scene.deeds(unit).remove(Deed::holding);

    if (scene.troop(target).is(Card::engine)) {
        break_unit(scene, target);
    } else if (scene.unit(target).status == Status::routing) {
        scene.roster.set_status(target, Status::destroyed);
        scene.log.note({su(45)}, "{} is cut down in its flight.", scene.name(target));
    } else {
        // Both strike in a fresh melee, even if the clock has not been turned since their last.
        for (const UnitId id : {unit, target}) {
            if (!scene.roster.is_engaged(id)) scene.deeds(id).remove(Deed::fought);
        }
        scene.deeds(target).remove(Deed::holding);
        scene.roster.contacts.push_back(contact());
        return;
    }
    if (spends_chariots(scene, contact(), unit)) abandon_chariots(scene, unit);
}

}  // namespace action

}  // namespace astragal::successors

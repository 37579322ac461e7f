#include "rules/classical_hack/actions/place.hpp"

#include "rules/classical_hack/actions/hazards.hpp"
#include "rules/classical_hack/actions/move.hpp"

namespace astragal::classical_hack {
namespace {

/// CH-32: those aboard fight with their vessel.
bool is_fighting(const Forces& forces, UnitId id) {
    return forces.is_engaged(id) || forces.is_engaged(forces.footing(id));
}

// CH-2, CH-33
Objection why_no_attachment(const Forces& forces, UnitId commander, UnitId host) {
    if (!forces.unit(commander).is_present()) return forces.why_not_free(commander);
    if (forces.unit(commander).on == host)
        return Refusal{"{unit} is with {other} already", ch(2), host};
    if (forces.is_caught_up(commander)) return Refusal{"{unit} is in a melee", ch(12)};
    if (auto objection = forces.why_no_place(commander, host)) return objection;
    if (is_fighting(forces, host) && !forces.muster(commander).has(Trait::alexander))
        return Refusal{"only Alexander can join a melee in progress", ch(33)};
    return std::nullopt;
}

void attach(const Scene& scene, UnitId commander, UnitId host, const UmpireModifier& umpire) {
    scene.put_on(commander, host);
    if (!is_fighting(scene, host)) {
        scene.log.note({ch(2)}, "{} joins {}.", scene.name(commander), scene.name(host));
        return;
    }
    scene.log.note({ch(2), ch(33)}, "{} joins the melee, in the front rank of {}.",
                   scene.name(commander), scene.name(host));
    risk_commander(scene, commander, umpire);
}

// CH-37
void alarm_if_on_the_walls(const Scene& scene, UnitId id) {
    if (scene.is_besieger(id) && !scene.is_besieger(scene.footing(id)))
        scene.raise_alarm(Signal::landing);
}

}  // namespace

Objection why_not_placed_alone(const Forces& forces, UnitId id) {
    if (forces.muster(id).has(Trait::battery))
        return Refusal{"{unit} is fixed to its tower", ch(28)};
    if (forces.muster(id).is(Kind::commander))
        return Refusal{"{unit} moves by joining another unit", ch(41)};
    return std::nullopt;
}

Objection why_it_stays_aboard(const Forces& forces, UnitId id) {
    if (!forces.unit(id).on || !forces.is_afloat(id)) return std::nullopt;
    if (!forces.muster(id).has(Trait::alexander) && !forces.has_alexander(id)) return std::nullopt;
    return Refusal{"Alexander starts aboard ship", ch(33)};
}

void assault_from_vessel(const Scene& scene, UnitId id) {
    scene.disorder(id, "by its assault from a vessel");
}

namespace action {

bool Place::applies(const Forces& forces) const {
    const Muster& rider = forces.muster(unit);
    const Muster& host = forces.muster(target);
    if (rider.work || !forces.unit(unit).is_present() || forces.unit(unit).on == target)
        return false;
    if (rider.is(Kind::commander)) return true;
    return host.work ? host.is_masonry() && rider.is_foot()
                     : host.troop->holds > 0 && rider.side == host.side;
}

Objection Place::check_units(const Forces& forces) const {
    if (forces.muster(unit).is(Kind::commander)) return why_no_attachment(forces, unit, target);
    if (forces.unit(unit).on == target)
        return Refusal{"{unit} is on {other} already", ch(41), target};
    if (auto objection = forces.why_not_free(unit)) return objection;
    if (auto objection = why_not_placed_alone(forces, unit)) return objection;
    return forces.why_no_place(unit, target);
}

Objection Place::check_turn(const Forces& forces) const {
    if (forces.is_deploying()) {
        if (!forces.are_friends(unit, target))
            return Refusal{"{other} is the enemy's", ch(46), target};
        return forces.is_afloat(target) ? std::nullopt : why_it_stays_aboard(forces, unit);
    }
    if (forces.muster(unit).is(Kind::commander)) return why_not_its_move(forces, unit, ch(2));
    if (auto objection = why_not_its_move(forces, unit, ch(3))) return objection;
    // Troops afloat cannot move, but they can step to another deck.
    if (forces.muster(unit).is_engine() || !forces.muster(target).is_vessel()) {
        if (auto objection = why_it_is_cargo(forces, unit)) return objection;
    }
    if (forces.muster(target).work) return std::nullopt;
    if (forces.muster(unit).is_engine())
        return Refusal{"engines are loaded only before the battle", ch(41)};
    if (forces.why_not_free(target))
        return Refusal{"{other} is not free to take them", ch(41), target};
    return std::nullopt;
}

void Place::describe(FactList& facts, const Forces& forces) {
    if (forces.muster(unit).is(Kind::commander) && is_fighting(forces, target))
        umpire.describe(facts, to_mishaps);
}

void Place::resolve(const Scene& scene) const {
    if (!scene.is_deploying()) scene.amend(unit).deeds.add(Deed::moved);
    if (scene.muster(unit).is(Kind::commander)) {
        attach(scene, unit, target, umpire);
        return;
    }
    scene.put_on(unit, target);
    const bool mans = scene.is_wall(target);
    const RuleId rule = mans ? ch(40) : ch(41);
    scene.log.note({scene.is_deploying() ? ch(46) : rule}, "{} {} {}.", scene.name(unit),
                   mans ? "mans" : "boards", scene.name(target));
    alarm_if_on_the_walls(scene, unit);
}

bool Storm::applies(const Forces& forces) const {
    if (!forces.muster(unit).is_foot() || !forces.unit(unit).is_steady() ||
        !forces.is_wall(target) || forces.unit(unit).on == target)
        return false;
    // A wall of its own side is one that it has just won back.
    return !forces.are_friends(unit, target) || forces.has(unit, Deed::charged) ||
           forces.has(unit, Deed::fought);
}

Objection Storm::check_units(const Forces& forces) const {
    const std::optional<UnitId> holder = forces.holder(target);
    if (!holder || !forces.muster(*holder).is(Kind::troops)) return std::nullopt;
    return Refusal{"{other} is there already", ch(40), *holder};
}

void Storm::resolve(const Scene& scene) const {
    // A battery whose guard has gone is overrun.
    if (const auto battery = scene.holder(target); battery && !scene.are_friends(unit, *battery)) {
        scene.log.note({ch(40)}, "{} is overrun.", scene.name(*battery));
        scene.remove(*battery, Status::destroyed);
    }
    scene.put_on(unit, target);
    scene.amend(unit).ladders = false;
    scene.log.note({ch(40)}, "{} gains the top of {}.", scene.name(unit), scene.name(target));
    alarm_if_on_the_walls(scene, unit);
}

void SetDown::resolve(const Scene& scene) const {
    const UnitId carrier = scene.footing(unit);
    scene.amend(unit).on.reset();
    if (!scene.muster(carrier).is_vessel()) return;
    // CH-33: Alexander goes ashore with the first wave.
    for (const UnitId rider : scene.riders(carrier)) {
        if (scene.muster(rider).has(Trait::alexander)) scene.put_on(rider, unit);
    }
    assault_from_vessel(scene, unit);
    if (scene.is_besieger(unit)) scene.raise_alarm(Signal::landing);
}

}  // namespace action

}  // namespace astragal::classical_hack

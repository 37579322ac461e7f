#include "rules/successors/actions/casualties.hpp"

namespace astragal::successors {

Status status_on_destruction(const Fighter& before, int kills, Log& log) {
    if (kills > before.strength()) {
        log.note({su(2)}, "{} is destroyed: of the {} that land at once, it had only {} to lose.",
                 before.name, Harm::to(*before.troop).count(kills), before.strength());
    } else {
        log.note({}, "{} is destroyed.", before.name);
    }
    return Status::destroyed;
}

Status status_on_breaking(const Fighter& unit, Log& log) {
    if (unit.troop->is(Card::engine)) {
        log.note({su(17)}, "The crew of {} run, and the engine is lost.", unit.name);
        return Status::abandoned;
    }
    if (unit.troop->is(Card::elephant)) {
        log.note({su(29)}, "{} goes berserk.", unit.name);
        return Status::berserk;
    }
    log.note({su(12)}, "{} routs.", unit.name);
    return Status::routing;
}

Status status_when_spent(std::string_view chariots, Log& log) {
    log.note({su(31)}, "{} is abandoned.", chariots);
    return Status::abandoned;
}

int strength_left(const Forces& forces, UnitId id) {
    return std::max(forces.fighter(id).strength() - forces.unit(id).kills_due, 0);
}

void remove_casualties(const Scene& scene, UnitId id, int kills) {
    Unit& unit = scene.roster.units[id];
    if (kills == 0 || !unit.is_present()) return;
    const Fighter before = scene.fighter(id);
    const Fighter rest = before.after(kills);
    unit.figures = rest.figures;
    unit.wounds = rest.wounds;
    unit.must_test = true;
    if (unit.figures == 0)
        scene.roster.set_status(id, status_on_destruction(before, kills, scene.log));
}

void remove_the_dead(const Scene& scene) {
    for (const std::vector<UnitId>& army : scene.setup.armies) {
        for (const UnitId id : army)
            remove_casualties(scene, id, std::exchange(scene.roster.units[id].kills_due, 0));
    }
}

void break_unit(const Scene& scene, UnitId id) {
    scene.roster.set_status(id, status_on_breaking(scene.fighter(id), scene.log));
}

// A trampling by its own side's elephants is no contact with the enemy.
bool spends_chariots(const Forces& forces, const Contact& contact, UnitId id) {
    return forces.troop(id).is_spent_by_contact() && contact.involves(id) &&
           !forces.are_friends(contact.attacker, contact.defender);
}

void abandon_chariots(const Scene& scene, UnitId id) {
    if (!scene.unit(id).is_present()) return;
    scene.roster.set_status(id, status_when_spent(scene.name(id), scene.log));
}

}  // namespace astragal::successors

#include "rules/successors/actions/casualties.hpp"

namespace astragal::successors {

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
    if (unit.figures > 0) return;
    scene.roster.set_status(id, Status::destroyed);
    if (kills > before.strength()) {
        scene.log.note({su(2)},
                       "{} is destroyed: of the {} that land at once, it had only {} to lose.",
                       rest.name, Harm::to(*rest.troop).count(kills), before.strength());
    } else {
        scene.log.note({}, "{} is destroyed.", rest.name);
    }
}

void remove_the_dead(const Scene& scene) {
    for (const std::vector<UnitId>& army : scene.setup.armies) {
        for (const UnitId id : army)
            remove_casualties(scene, id, std::exchange(scene.roster.units[id].kills_due, 0));
    }
}

void break_unit(const Scene& scene, UnitId id) {
    if (scene.troop(id).is(Card::engine)) {
        scene.roster.set_status(id, Status::abandoned);
        scene.log.note({su(17)}, "The crew of {} run, and the engine is lost.", scene.name(id));
    } else if (scene.troop(id).is(Card::elephant)) {
        scene.roster.set_status(id, Status::berserk);
        scene.log.note({su(29)}, "{} goes berserk.", scene.name(id));
    } else {
        scene.roster.set_status(id, Status::routing);
        scene.log.note({su(12)}, "{} routs.", scene.name(id));
    }
}

// A trampling by its own side's elephants is no contact with the enemy.
bool spends_chariots(const Forces& forces, const Contact& contact, UnitId id) {
    return forces.troop(id).is(Card::chariot) && contact.involves(id) &&
           !forces.are_friends(contact.attacker, contact.defender);
}

void abandon_chariots(const Scene& scene, UnitId id) {
    if (!scene.unit(id).is_present()) return;
    scene.roster.set_status(id, Status::abandoned);
    scene.log.note({su(31)}, "{} is abandoned.", scene.name(id));
}

}  // namespace astragal::successors

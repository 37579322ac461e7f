#include "rules/successors/fighting.hpp"

#include "rules/successors/formation.hpp"
#include "rules/successors/procedures.hpp"

namespace astragal::successors {
namespace {

// SU-43
const Contact* melee_of(const Roster& roster, UnitId id) {
    const auto claim = [&](const Contact& contact) {
        if (contact.attacker == id) return 3;
        if (contact.defender != id) return 0;
        return contact.facing == Facing::front ? 2 : 1;
    };
    return &*std::ranges::max_element(roster.contacts, {}, claim);
}

void attack(Battle& battle, UnitId id, const Contact& contact, Dice& dice, Log& log) {
    const Fighter unit = battle.fighter(id);
    const Fighter enemy = battle.fighter(contact.enemy_of(id));
    const Clash clash = contact.clash_for(id);
    const int kills = strike(unit, enemy, clash, battle.rules(), dice, log);
    log.cite(kills, [&] { return strike_call(unit, enemy, clash, battle.rules()); });
    battle.kill_later(contact.enemy_of(id), kills);
}

void break_unit(Battle& battle, UnitId id, Log& log) {
    if (battle.troop(id).is(Card::engine)) {
        battle.set_status(id, Status::abandoned);
        log.note({su(17)}, "The crew of {} run, and the engine is lost.", battle.name(id));
    } else if (battle.troop(id).is(Card::elephant)) {
        battle.set_status(id, Status::berserk);
        log.note({su(29)}, "{} goes berserk.", battle.name(id));
    } else {
        battle.set_status(id, Status::routing);
        log.note({su(12)}, "{} routs.", battle.name(id));
    }
}

void rally_unit(Battle& battle, UnitId id, Log& log) {
    const Bearing homeward = battle.setup().homeward[battle.side_of(id)];
    battle.set_status(id, Status::steady);
    // Elephants that are brought to hand stop trampling their friends.
    std::erase_if(battle.contacts(), [&](const Contact& contact) {
        return contact.attacker == id && battle.are_friends(id, contact.defender);
    });
    if (!battle.is_engaged(id) && std::abs(battle.stance(id).facing.turn_to(homeward)) < 90) {
        turn_about(battle, id);
    }
    log.note({}, "{} rallies.", battle.name(id));
}

}  // namespace

void fight_melees(Battle& battle, Dice& dice, Log& log) {
    std::vector<UnitId> chariots;
    for (const Contact& contact : battle.contacts()) {
        for (const UnitId id : {contact.attacker, contact.defender}) {
            if (melee_of(battle.roster(), id) != &contact) continue;
            attack(battle, id, contact, dice, log);
            if (battle.troop(id).is(Card::chariot)) chariots.push_back(id);
        }
    }
    battle.remove_the_dead(log);
    for (Contact& contact : battle.contacts()) contact.round = Round::later;
    for (const UnitId id : chariots) {
        if (!battle.unit(id).is_present()) continue;
        battle.set_status(id, Status::abandoned);
        log.note({su(31)}, "{} is abandoned.", battle.name(id));
    }
}

void test_morale(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const Unit& unit = battle.unit(id);
    if (!unit.is_present() || (unit.is_steady() && !unit.must_test)) return;
    battle.set_tested(id);
    const Test test = unit.is_steady() ? Test::morale : Test::rally;
    const int present = battle.fighter(id).strength();
    const int lost = battle.fighter(id).strength_lost();
    if (test == Test::morale && !morale_needs(present, lost, battle.rules())) return;

    const bool passed = passes(test, battle.name(id), present, lost, battle.rules(), dice, log);
    log.cite(passed ? 1 : 0, [&] { return morale_call(test, present, lost); });
    if (test == Test::morale) {
        if (!passed) break_unit(battle, id, log);
    } else if (passed) {
        rally_unit(battle, id, log);
    } else {
        battle.set_status(id, Status::fled);
        log.note({}, "{} is removed.", battle.name(id));
    }
}

}  // namespace astragal::successors

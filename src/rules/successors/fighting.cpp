#include "rules/successors/fighting.hpp"

#include "rules/successors/procedures.hpp"
#include "rules/successors/shooting.hpp"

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

void break_unit(const Setup& setup, Roster& roster, UnitId id, Log& log) {
    const std::string& name = setup.names.label(id);
    if (setup.troop(id).is(Card::engine)) {
        roster.set_status(id, Status::abandoned);
        log.note({su(17)}, "The crew of {} run, and the engine is lost.", name);
    } else if (setup.troop(id).is(Card::elephant)) {
        roster.set_status(id, Status::berserk);
        log.note({su(29)}, "{} goes berserk.", name);
    } else {
        roster.set_status(id, Status::routing);
        log.note({su(12)}, "{} routs.", name);
    }
}

// SU-31: a trampling by its own side's elephants is no contact with the enemy.
bool spends_chariots(const Setup& setup, const Contact& contact, UnitId id) {
    return setup.troop(id).is(Card::chariot) && contact.involves(id) &&
           setup.musters[contact.attacker].side != setup.musters[contact.defender].side;
}

void abandon_chariots(const Setup& setup, Roster& roster, UnitId id, Log& log) {
    if (!roster.units[id].is_present()) return;
    roster.set_status(id, Status::abandoned);
    log.note({su(31)}, "{} is abandoned.", setup.names.label(id));
}

void rally_unit(const Setup& setup, Roster& roster, UnitId id, Log& log) {
    roster.set_status(id, Status::steady);
    stop_trampling(setup, roster, id);
    log.note({}, "{} rallies.", setup.names.label(id));
}

}  // namespace

void strike_home(const Setup& setup, Roster& roster, const Contact& contact, Log& log) {
    const UnitId target = contact.defender;
    if (setup.troop(target).is(Card::engine)) {
        break_unit(setup, roster, target, log);
    } else if (roster.units[target].status == Status::routing) {
        roster.set_status(target, Status::destroyed);
        log.note({su(45)}, "{} is cut down in its flight.", setup.names.label(target));
    } else {
        roster.units[target].deeds.remove(Deed::holding);
        roster.contacts.push_back(contact);
        return;
    }
    if (spends_chariots(setup, contact, contact.attacker))
        abandon_chariots(setup, roster, contact.attacker, log);
}

void stop_trampling(const Setup& setup, Roster& roster, UnitId id) {
    std::erase_if(roster.contacts, [&](const Contact& contact) {
        return contact.attacker == id &&
               setup.musters[id].side == setup.musters[contact.defender].side;
    });
}

std::vector<Blow> blows_due(const Roster& roster) {
    std::vector<Blow> blows;
    for (const Contact& contact : roster.contacts) {
        for (const UnitId id : {contact.attacker, contact.defender}) {
            if (melee_of(roster, id) == &contact) blows.push_back({id, contact});
        }
    }
    return blows;
}

Call call_for(const Setup& setup, const Roster& roster, const Blow& blow) {
    return strike_call(fighter_of(setup, roster, blow.unit),
                       fighter_of(setup, roster, blow.contact.enemy_of(blow.unit)),
                       blow.contact.clash_for(blow.unit), *setup.rules);
}

void strike_blows(const Setup& setup, Roster& roster, std::span<const Blow> blows, Dice& dice,
                  Log& log) {
    std::vector<UnitId> spent;
    for (const Blow& blow : blows) {
        const auto spends = [&](const Contact& it) {
            return spends_chariots(setup, it, blow.unit);
        };
        if (std::ranges::any_of(roster.contacts, spends)) spent.push_back(blow.unit);
        const UnitId enemy = blow.contact.enemy_of(blow.unit);
        const int kills =
            strike(fighter_of(setup, roster, blow.unit), fighter_of(setup, roster, enemy),
                   blow.contact.clash_for(blow.unit), *setup.rules, dice, log);
        log.cite(kills, [&] { return call_for(setup, roster, blow); });
        roster.units[enemy].kills_due += kills;
    }
    remove_the_dead(setup, roster, log);
    for (Contact& contact : roster.contacts) {
        if (std::ranges::count(blows, contact, &Blow::contact) > 0) contact.round = Round::later;
    }
    for (const UnitId id : spent) abandon_chariots(setup, roster, id, log);
}

Objection why_never_on_hold(const Troop& troop) {
    if (!troop.is(Card::engine)) return std::nullopt;
    return Refusal{"{unit} can neither charge nor shoot from hold", su(13)};
}

Objection why_no_missiles(const Setup& setup, const Roster& roster, UnitId id) {
    if (!setup.troop(id).shoots()) return Refusal{"{unit} has no missiles", su(15)};
    if (roster.units[id].deeds.has(Deed::shot))
        return Refusal{"{unit} has already shot this turn", su(13)};
    if (roster.units[id].formation == Formation::limbered)
        return Refusal{"{unit} is limbered", su(44)};
    return roster.why_not_free(id);
}

int strength_left(const Setup& setup, const Roster& roster, UnitId id) {
    return std::max(fighter_of(setup, roster, id).strength() - roster.units[id].kills_due, 0);
}

void loose(const Setup& setup, Roster& roster, UnitId id, UnitId target, bool lands_later,
           Dice& dice, Log& log) {
    const Fighter unit = fighter_of(setup, roster, id);
    const int strength = strength_left(setup, roster, target);
    const int kills =
        volley(unit, strength, Harm::to(setup.troop(target)), *setup.rules, dice, log);
    log.cite(kills, [&] { return shoot_call(unit, setup.troop(target), strength, *setup.rules); });
    roster.units[id].deeds.add(Deed::shot);
    if (lands_later) {
        roster.units[target].kills_due += kills;
    } else {
        remove_casualties(setup, roster, target, kills, log);
    }
}

void remove_the_dead(const Setup& setup, Roster& roster, Log& log) {
    for (const std::vector<UnitId>& army : setup.armies) {
        for (const UnitId id : army)
            remove_casualties(setup, roster, id, std::exchange(roster.units[id].kills_due, 0), log);
    }
}

std::optional<Test> test_due(const Setup& setup, const Roster& roster, UnitId id) {
    const Unit& unit = roster.units[id];
    if (!unit.is_present()) return std::nullopt;
    if (!unit.is_steady()) return Test::rally;
    if (!unit.must_test) return std::nullopt;
    const Fighter hurt = fighter_of(setup, roster, id);
    if (!morale_needs(hurt.strength(), hurt.strength_lost(), *setup.rules)) return std::nullopt;
    return Test::morale;
}

bool test_morale(const Setup& setup, Roster& roster, UnitId id, Dice& dice, Log& log) {
    const std::optional<Test> test = test_due(setup, roster, id);
    if (roster.units[id].is_present()) roster.units[id].must_test = false;
    if (!test) return false;

    const Fighter unit = fighter_of(setup, roster, id);
    const bool passed =
        passes(*test, unit.name, unit.strength(), unit.strength_lost(), *setup.rules, dice, log);
    log.cite(passed ? 1 : 0,
             [&] { return morale_call(*test, unit.strength(), unit.strength_lost()); });
    if (test == Test::morale) {
        if (!passed) break_unit(setup, roster, id, log);
    } else if (passed) {
        rally_unit(setup, roster, id, log);
    } else {
        roster.set_status(id, Status::fled);
        log.note({}, "{} is removed.", unit.name);
    }
    return passed && test == Test::rally;
}

}  // namespace astragal::successors

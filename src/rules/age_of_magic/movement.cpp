#include "rules/age_of_magic/movement.hpp"

#include <algorithm>

namespace astragal::age_of_magic {
namespace {

/// The fastest first, and then the best led.
std::vector<UnitId> chargers_in_order(const Battle& battle) {
    std::vector<UnitId> chargers;
    for (const UnitId id : battle.present()) {
        if (battle.unit(id).errand() == Errand::charge) chargers.push_back(id);
    }
    const Side first = battle.record.turn % 2 == 1 ? Side::first : Side::second;
    std::ranges::sort(chargers, {}, [&](UnitId id) {
        return std::tuple(-battle.speed_of(id), -battle.unit(id).leader.tactics,
                          battle.side_of(id) != first, id);
    });
    return chargers;
}

std::optional<UnitId> defender_of(const Battle& battle, UnitId target) {
    for (const UnitId id : battle.present(battle.side_of(target))) {
        const Unit& unit = battle.unit(id);
        if (unit.conduct.plan == Plan{Errand::defend, target} &&
            unit.area == battle.unit(target).area && !battle.is_engaged(id))
            return id;
    }
    return std::nullopt;
}

bool is_about_to_go(const Unit& unit) {
    const Errand errand = unit.errand();
    return (errand == Errand::charge && !unit.has(Deed::charged)) || errand == Errand::move ||
           errand == Errand::retreat;
}

void charge(Battle& battle, UnitId id, UnitId target, Log& log) {
    Unit& charger = battle.unit(id);
    const Unit& quarry = battle.unit(target);
    if (steps_between(charger.area, quarry.area) > battle.rules().reach.charge) {
        charger.conduct.deeds.add(Deed::halted);
        log.note({am(24)}, "{} has gone out of the reach of {}, which stands.", battle.name(target),
                 battle.name(id));
        return;
    }
    const bool is_mutual =
        is_about_to_go(quarry) && quarry.conduct.plan == Plan{Errand::charge, id};
    const std::optional<UnitId> between = is_mutual ? std::nullopt : defender_of(battle, target);
    const UnitId struck = between.value_or(target);
    Unit& defender = battle.unit(struck);
    const Facing facing = is_mutual
                              ? Facing::front
                              : facing_struck(charger.area, defender.area, battle.side_of(struck));

    battle.put(id, defender.area);
    charger.conduct.deeds.add(Deed::charged);
    battle.record.contacts.push_back({id, struck, true, facing});
    if (is_mutual) {
        defender.conduct.deeds.add(Deed::charged);
        log.note({am(15), am(24)}, "{} and {} charge each other.", battle.name(id),
                 battle.name(struck));
        return;
    }
    if (between) {
        defender.conduct.deeds.add(Deed::interposed);
        log.note({am(16)}, "{} comes between {} and {}.", battle.name(struck), battle.name(id),
                 battle.name(target));
    }
    log.note(RuleIds{am(15)}.add_if(facing == Facing::rear, am(23)), "{} charges the {} of {}.",
             battle.name(id), name_of(facing), battle.name(struck));
    if (!is_about_to_go(defender)) return;
    defender.conduct.deeds.add(Deed::halted);
    log.note({am(24)}, "{} is reached before it can set off.", battle.name(struck));
}

bool is_in_old_melee(const Battle& battle, UnitId id) {
    return std::ranges::any_of(battle.record.contacts, [&](const Contact& contact) {
        return contact.involves(id) && !contact.is_new;
    });
}

// AM-26: it can face only one way.
void turn_to_meet(Battle& battle, UnitId id, Log& log) {
    const Contact met = charge_to_meet(battle, id);
    if (met.facing == Facing::front) return;
    const Area from = battle.unit(met.attacker).conduct.from;
    for (Contact& contact : battle.record.contacts) {
        if (contact.defender != id || battle.unit(contact.attacker).conduct.from != from) continue;
        contact.facing = Facing::front;
        log.note({am(26)}, "It turns to meet {}.", battle.name(contact.attacker));
    }
}

/// It leaves its melees, and goes an area toward its reserve.
void fall_back(Battle& battle, UnitId id, RuleId rule, const char* how, Log& log) {
    Unit& unit = battle.unit(id);
    const Area behind = area_behind(unit.area, battle.side_of(id));
    log.note({rule}, "{} {} {} {}.", battle.name(id), how, behind == unit.area ? "within" : "to",
             battle.name(behind));
    battle.part(id);
    battle.put(id, behind);
    unit.conduct.deeds.add(Deed::moved);
}

}  // namespace

void make_charges(Battle& battle, Log& log) {
    for (const UnitId id : chargers_in_order(battle)) {
        const Unit& unit = battle.unit(id);
        if (is_about_to_go(unit)) charge(battle, id, *unit.conduct.plan.target, log);
    }
}

bool may_respond(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    return !unit.conduct.response && !unit.has(Deed::charged) && battle.is_engaged(id) &&
           !is_in_old_melee(battle, id);
}

Objection why_not_respond(const Battle& battle, UnitId id, Response response) {
    const Unit& unit = battle.unit(id);
    if (unit.conduct.response) return Refusal{"{unit} has answered already", am(17)};
    if (!battle.is_engaged(id)) return Refusal{"{unit} has not been charged", am(17)};
    if (!may_respond(battle, id))
        return Refusal{"{unit} is fighting already, and cannot answer a charge", am(26)};
    if (response == Response::brace && unit.is_mounted)
        return Refusal{"only foot can brace, and {unit} is mounted", am(8)};
    if (response == Response::evade && unit.has(Deed::interposed))
        return Refusal{"{unit} has come between a charger and its friend, and cannot now evade",
                       am(24)};
    return std::nullopt;
}

void respond(Battle& battle, UnitId id, Response response, Log& log) {
    constexpr std::array words{"braces", "counter-charges", "tries to evade"};
    battle.unit(id).conduct.response = response;
    log.note({am(17)}, "{} {}.", battle.name(id), words.at(index_of(response)));
    if (response == Response::counter_charge) turn_to_meet(battle, id, log);
}

const Contact& charge_to_meet(const Battle& battle, UnitId id) {
    const std::vector<Contact>& contacts = battle.record.contacts;
    const auto ahead = std::ranges::find_if(contacts, [&](const Contact& each) {
        return each.defender == id && each.facing == Facing::front;
    });
    return *(ahead != contacts.end() ? ahead : std::ranges::find(contacts, id, &Contact::defender));
}

Units marks_of(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    Units marks;
    if (unit.missile == 0 || unit.conduct.response == Response::counter_charge ||
        is_in_old_melee(battle, id))
        return marks;
    const auto add = [&](UnitId mark) {
        if (std::ranges::count(marks, mark) == 0 && battle.unit(mark).is_present() &&
            !is_in_old_melee(battle, mark))
            marks.push_back(mark);
    };
    const Errand errand = unit.errand();
    if (errand == Errand::rally && !battle.is_engaged(id)) return marks;
    if (errand == Errand::shoot || errand == Errand::hit_and_run || errand == Errand::charge)
        add(*unit.conduct.plan.target);
    for (const Contact& contact : battle.record.contacts) {
        const bool comes_at_it =
            contact.defender == id || battle.unit(contact.attacker).conduct.plan.target == id;
        if (contact.attacker == id) add(contact.defender);
        if (contact.is_new && comes_at_it && errand != Errand::charge) add(contact.attacker);
    }
    return marks;
}

bool may_aim(const Battle& battle, UnitId id) {
    return !battle.unit(id).conduct.aim && marks_of(battle, id).size() > 1;
}

void begin_evasions(Battle& battle, Log& log) {
    // An evader may shoot at a charger that never reaches it.
    for (const UnitId id : battle.present()) {
        const Units marks = marks_of(battle, id);
        std::optional<UnitId>& aim = battle.unit(id).conduct.aim;
        aim = marks.empty() ? std::nullopt : std::optional(aim.value_or(marks.front()));
        if (may_respond(battle, id) && !battle.unit(id).is_mounted)
            respond(battle, id, Response::brace, log);
    }
    for (const Contact& contact : std::vector(battle.record.contacts)) {
        if (battle.unit(contact.defender).conduct.response != Response::evade) continue;
        const int lead = battle.speed_of(contact.attacker) - battle.speed_of(contact.defender);
        if (lead == 0) {
            battle.record.rolls.push_back(
                {DueRoll::Kind::chase, contact.attacker, contact.defender});
            continue;
        }
        log.note({am(18)}, "{} is the faster.",
                 battle.name(lead > 0 ? contact.attacker : contact.defender));
        settle_chase(battle, contact.attacker, contact.defender, lead > 0, log);
    }
}

void settle_chase(Battle& battle, UnitId charger, UnitId evader, bool is_caught, Log& log) {
    std::vector<Contact>& contacts = battle.record.contacts;
    const auto contact = std::ranges::find_if(contacts, [&](const Contact& each) {
        return each.involves(charger) && each.involves(evader);
    });
    if (is_caught) {
        contact->facing = Facing::rear;
        log.note({am(18)}, "{} catches {} in the rear.", battle.name(charger), battle.name(evader));
    } else {
        contacts.erase(contact);
        log.note({am(18)}, "{} gets away from {}.", battle.name(evader), battle.name(charger));
    }
}

void finish_movement(Battle& battle, Log& log) {
    for (const UnitId id : battle.present()) {
        Unit& unit = battle.unit(id);
        const bool evades = unit.conduct.response == Response::evade;
        if (evades || unit.errand() == Errand::hit_and_run) unit.conduct.deeds.add(Deed::moved);
        if (battle.is_engaged(id)) continue;
        if (evades) {
            fall_back(battle, id, am(26), "falls back", log);
        } else if (unit.errand() == Errand::retreat) {
            fall_back(battle, id, am(23), "retreats", log);
        } else if (unit.errand() == Errand::move) {
            battle.put(id, *unit.conduct.plan.to);
            unit.conduct.deeds.add(Deed::moved);
            log.note({am(23)}, "{} moves to {}.", battle.name(id), battle.name(unit.area));
        }
    }
}

void finish_disengaging(Battle& battle, Log& log) {
    for (const UnitId id : battle.present()) {
        if (battle.unit(id).errand() == Errand::disengage)
            fall_back(battle, id, am(26), "disengages", log);
    }
}

}  // namespace astragal::age_of_magic

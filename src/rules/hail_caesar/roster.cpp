#include "rules/hail_caesar/roster.hpp"

#include "rules/hail_caesar/procedures.hpp"

namespace astragal::hail_caesar {

Fighter fighter_of(const Setup& setup, UnitId id, const Unit& unit) {
    return {setup.names.label(id), setup.musters[id].profile, unit.formation, unit.casualties,
            unit.disordered};
}

Objection why_not_free(const Setup& setup, const Roster& roster, UnitId id) {
    if (roster.units[id].broken) return Refusal{"{unit} is no longer on the table", hc(21)};
    if (roster.is_engaged(id)) return Refusal{"{unit} is fighting", hc(11)};
    if (roster.units[id].disordered) return Refusal{"{unit} is disordered", hc(23)};
    if (roster.divisions[setup.musters[id].division].broken)
        return Refusal{"the division of {unit} is broken", hc(44)};
    return std::nullopt;
}

Objection why_no_target(const Setup& setup, const Roster& roster, UnitId id, UnitId target) {
    if (setup.musters[id].side == setup.musters[target].side)
        return Refusal{"{other} is not an enemy", hc(11), target};
    if (roster.units[target].broken)
        return Refusal{"{other} is no longer on the table", hc(21), target};
    return std::nullopt;
}

Objection why_no_charge(const Setup& setup, const Roster& roster, UnitId id) {
    const Unit& unit = roster.units[id];
    if (unit.casualties < setup.musters[id].profile.stamina || unit.deeds.has(Deed::closing))
        return std::nullopt;
    return Refusal{"{unit} is shaken, and cannot charge until rallied", hc(7)};
}

Objection why_no_charge(const Setup& setup, const Roster& roster, UnitId id, UnitId target) {
    if (auto objection = why_no_target(setup, roster, id, target)) return objection;
    if (auto objection = why_no_charge(setup, roster, id)) return objection;
    const Unit& unit = roster.units[id];
    if (unit.formation == Formation::open && roster.units[target].formation != Formation::open)
        return Refusal{"{unit} is in open order, and {other} is formed", hc(39), target};
    return std::nullopt;
}

Refusal side_is_taken(UnitId target) {
    return {"another unit is already fighting that side of {other}", hc(49), target};
}

Refusal busy_supporting() {
    return {"{unit} is supporting a fight", hc(12)};
}

Objection why_no_shot(const Setup& setup, const Roster& roster, UnitId id) {
    if (roster.units[id].broken) return why_not_free(setup, roster, id);
    if (roster.is_engaged(id)) return Refusal{"{unit} is fighting", hc(48)};
    if (roster.units[id].deeds.has(Deed::shot))
        return Refusal{"{unit} has already shot this turn", hc(31)};
    return std::nullopt;
}

void disorder(Unit& unit) {
    unit.disordered = true;
    unit.deeds.remove(Deed::began_disordered);
}

void engage(const Setup& setup, Roster& roster, const Contact& contact, Round round, Log& log) {
    for (const UnitId id : {contact.attacker, contact.defender}) {
        if (roster.is_one_of_several(id)) {
            roster.disengage(id);
            log.note({hc(49)}, "{} leaves its fight to meet the new enemy.", setup.names.label(id));
        }
        if (roster.is_engaged(id)) continue;
        roster.units[id].round = id == contact.attacker ? round : Round::first;
        roster.units[id].closed_ranks = false;
    }
    roster.contacts.push_back(contact);
}

Effect loose(const Setup& setup, Roster& roster, UnitId id, UnitId target, Aim aim, Dice& dice,
             Log& log) {
    const Fighter unit = fighter_of(setup, id, roster.units[id]);
    const Fighter victim = fighter_of(setup, target, roster.units[target]);
    const Log::Mark start = log.mark();
    const Volley volley = shoot(unit, victim, aim, *setup.rules, dice, log);
    log.cite_since(start, volley.casualties,
                   [&] { return shoot_call(unit, victim, aim, *setup.rules); });

    roster.units[id].deeds.add(Deed::shot);
    if (aim.closing && !victim.is_shaken()) roster.units[target].deeds.add(Deed::closing);
    const int casualties =
        std::min<int>(victim.casualties + volley.casualties, victim.profile.stamina);
    roster.units[target].casualties = casualties;
    if (casualties == victim.profile.stamina && !victim.is_shaken())
        log.note({hc(7)}, "{} is shaken.", victim.name);
    return volley.effect;
}

void remove_unit(const Setup& setup, Roster& roster, UnitId id, std::optional<UnitId> refuge) {
    roster.units[id].broken = true;
    roster.disengage(id);
    Division& division = roster.divisions[setup.musters[id].division];
    if (division.commander_with != id) return;
    division.attacks = 0;
    division.commander_with = refuge.value_or(id);
}

void judge_divisions(const Setup& setup, Roster& roster, Log& log) {
    const auto is_lost = [&](UnitId id) { return roster.units[id].broken; };
    const auto is_spent = [&](UnitId id) {
        return is_lost(id) || roster.units[id].casualties >= setup.musters[id].profile.stamina;
    };
    for (const Side side : both_sides) {
        for (const DivisionId id : setup.commands[side]) {
            if (roster.divisions[id].broken) continue;
            const DivisionMuster& muster = setup.divisions[id];
            const auto lost = std::ranges::count_if(muster.units, is_lost);
            if (100 * lost > setup.rules->victory.units_lost_percent * std::ssize(muster.units)) {
                log.note({hc(44)}, "The division {} is broken, with {} of its {} lost.",
                         muster.name, lost, Count{std::ssize(muster.units), "unit"});
            } else if (std::ranges::all_of(muster.units, is_spent)) {
                log.note({hc(44)}, "The division {} is broken: all that is left of it is shaken.",
                         muster.name);
            } else {
                continue;
            }
            roster.divisions[id].broken = true;
        }
    }
}

int broken_divisions(const Setup& setup, const Roster& roster, Side side) {
    return static_cast<int>(std::ranges::count_if(
        setup.commands[side], [&](DivisionId id) { return roster.divisions[id].broken; }));
}

int breaking_point(const Setup& setup, Side side) {
    return static_cast<int>(setup.commands[side].size()) *
               setup.rules->victory.divisions_broken_percent / 100 +
           1;
}

}  // namespace astragal::hail_caesar

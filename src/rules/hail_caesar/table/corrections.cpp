#include "rules/hail_caesar/table/corrections.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-77
void describe_general(FactList facts, General& wanted, const General& now, UnitId unit) {
    if (now.commander_with != unit) {
        bool is_here = wanted.commander_with == unit;
        facts.flag("here", is_here, "the general is with this unit");
        if (is_here) {
            wanted.commander_with = unit;
            wanted.attacks = 0;
        }
    }
    facts.flag("deputy", wanted.has_deputy, "the general has fallen", now.has_deputy)
        .flag("silent", wanted.is_silent, "he gives no more orders this turn", now.is_silent);
}

}  // namespace

void UnitCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    const Forces forces = sheet.forces();
    const Profile& profile = forces.profile(unit);
    const Unit& now = forces.unit(unit);
    const Division& its = forces.division(unit);
    if (facts.answers() != nullptr) {
        wanted = now;
        division = its;
    }
    const auto deed = [&](const char* name, Deed which, const char* help) {
        bool is_done = wanted.deeds.has(which);
        facts.flag(name, is_done, help, now.deeds.has(which));
        wanted.deeds.set(which, is_done);
    };

    facts
        .number("casualties", wanted.casualties, "those that it carries", {0, profile.stamina},
                now.casualties)
        .choice("formation", wanted.formation, "its formation", now.formation)
        .flag("disordered", wanted.disordered, "it is disordered", now.disordered)
        .flag("broken", wanted.broken, "it is off the table", now.broken);
    deed("ordered", Deed::ordered, "it has had its order this turn");
    deed("shot", Deed::shot, "it has shot this turn");
    if (now.deeds.has(Deed::supported))
        deed("took-part", Deed::supported, "it has fought or supported this turn");
    facts.under("division")
        .flag("broken", division.broken, "its division is broken", its.broken)
        .flag("deputy", division.has_deputy, "its commander has fallen", its.has_deputy)
        .flag("silent", division.is_silent, "he gives no more orders this turn", its.is_silent);
    if (const General* his = forces.general_of(unit)) {
        if (!general) general = *his;
        describe_general(facts.under("general"), *general, *his, unit);
    }
    if (has_first_fight(profile, forces.rules()))
        facts.flag("wild-spent", wanted.wild_spent, "it has fought before in this game",
                   now.wild_spent);
    if (has_one_reroll(profile, forces.rules()))
        facts.flag("valiant-spent", wanted.valiant_spent,
                   "it has had its one re-roll of a break test", now.valiant_spent);
    if (profile.has(Special::steady))
        deed("steadied", Deed::steadied, "it has ignored a 6 this turn");
    if (!forces.roster.is_engaged(unit)) return;
    facts.choice("round", wanted.round, "how it fights its next", now.round);
    if (profile.is_heavy_infantry())
        facts.flag("closed-ranks", wanted.closed_ranks, "its ranks are closed", now.closed_ranks);
}

Objection UnitCorrection::check_facts(const Scoresheet& sheet) const {
    return why_not_formation(sheet.forces().profile(unit), wanted.formation);
}

void UnitCorrection::resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
    note_correction(*this, sheet, sheet.names().label(unit), log);
    Roster& roster = sheet.record.roster;
    Unit corrected = wanted;
    if (corrected.disordered != roster.units[unit].disordered)
        corrected.deeds.remove(Deed::began_disordered);
    corrected.stampeded = corrected.stampeded && corrected.broken;
    roster.units[unit] = corrected;
    roster.divisions[sheet.forces().division_of(unit)] = division;
    roster.generals[sheet.forces().side_of(unit)] = general;
    if (corrected.broken) roster.remove(*sheet.setup, unit);
    sheet.find_refuges();
}

void TurnCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    ClockCorrection::describe(facts, sheet);
    facts.flag("reroll-used", reroll_used, "the general has had his re-roll this turn",
               sheet.record.clock.reroll_used);
}

void TurnCorrection::resolve(Scoresheet& sheet, Dice& /*dice*/, Log& log) const {
    note_correction(*this, sheet, "the turn", log);
    set(sheet.record.clock);
    sheet.record.clock.reroll_used = reroll_used;
}

}  // namespace astragal::hail_caesar

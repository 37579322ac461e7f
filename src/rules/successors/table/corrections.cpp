#include "rules/successors/table/corrections.hpp"

#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/actions/charge.hpp"
#include "rules/successors/actions/morale.hpp"

namespace astragal::successors {
namespace {

/// Offers those of the unit's own side, if it has any.
void describe_commander(FactList& facts, std::optional<int>& wanted, UnitId id,
                        const Scoresheet& sheet) {
    const Setup& setup = *sheet.setup;
    std::vector<std::optional<int>> places{std::nullopt};
    std::vector<std::string> names{std::string(no_commander)};
    for (int place = 0; place < std::ssize(setup.commanders); ++place) {
        if (setup.commander(place).side != setup.musters[id].side) continue;
        places.emplace_back(place);
        names.push_back(canonical(setup.commander(place).name));
    }
    if (places.size() == 1) return;
    const auto choice_of = [&](std::optional<int> place) {
        return static_cast<int>(std::ranges::find(places, place) - places.begin());
    };
    int choice = choice_of(wanted);
    facts.choice("commander", choice, "the commander who is with it", names,
                 choice_of(sheet.record.roster.units[id].commander));
    wanted = places[static_cast<std::size_t>(choice)];
}

}  // namespace

void UnitCorrection::describe(FactList& facts, const Scoresheet& sheet) {
    const Unit& now = sheet.record.roster.units[unit];
    const Muster& muster = sheet.setup->musters[unit];
    const Troop& troop = *muster.troop;
    facts
        .number("figures", wanted.figures, "figures or models left", {0, muster.figures},
                now.figures)
        .number("front", wanted.front, "its frontage in line", {1, muster.figures}, now.front)
        .choice("formation", wanted.formation, "its formation", now.formation)
        .choice("status", wanted.status, "how it stands", now.status)
        .flag("must-test", wanted.must_test, "it has been hurt since it last tested", now.must_test)
        .flag("on-hold", is_on_hold, "it is on hold", now.deeds.has(Deed::holding));
    describe_commander(facts, wanted.commander, unit, sheet);
    if (troop.wounds > 1)
        facts.number("wounds", wanted.wounds, "on a model still standing", {0, troop.wounds - 1},
                     now.wounds);
    if (troop.shoots())
        facts.flag("shot", has_shot, "it has shot this turn", now.deeds.has(Deed::shot));
    if (now.kills_due > 0 || (now.is_present() && sheet.record.clock.phase == Phase::shooting)) {
        facts.number("kills-due", wanted.kills_due,
                     fmt::format("{} still to come off", Harm::to(troop).plural()),
                     {0, std::max(now.kills_due, most_figures)}, now.kills_due);
    }
}

Objection UnitCorrection::check_facts(const Scoresheet& sheet) const {
    const Forces forces = sheet.forces();
    const Troop& troop = forces.troop(unit);
    if (const Objection objection = why_not_formation(troop, wanted.formation)) return objection;
    if (is_on_hold && !forces.has(unit, Deed::holding)) {
        if (const Objection objection = why_never_on_hold(troop)) return objection;
    }
    if (wanted.status == Status::berserk && !troop.is(Card::elephant))
        return Refusal{"only elephants go berserk", su(29)};
    if (wanted.figures == 0 && wanted.is_present() && !forces.unit(unit).is_present())
        refuse("figures: a unit on the table needs at least one");
    return std::nullopt;
}

void UnitCorrection::resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
    note_correction(*this, sheet, sheet.names().label(unit), log);
    Roster& roster = sheet.record.roster;
    Unit corrected = wanted;
    corrected.deeds = roster.units[unit].deeds;
    corrected.deeds.set(Deed::holding, is_on_hold);
    corrected.deeds.set(Deed::shot, has_shot);
    if (corrected.figures == 0 && corrected.is_present()) corrected.status = Status::destroyed;
    for (Unit& other : roster.units) {
        if (other.commander == corrected.commander) other.commander.reset();
    }
    roster.units[unit] = corrected;
    roster.set_status(unit, corrected.status);
    if (corrected.is_steady()) stop_trampling(sheet.scene(dice, log), unit);
}

void TurnCorrection::resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
    note_correction(*this, sheet, "the turn", log);
    set(sheet.record.clock);
    sheet.record.clock.first = acting;
    remove_the_dead(sheet.scene(dice, log));
}

}  // namespace astragal::successors

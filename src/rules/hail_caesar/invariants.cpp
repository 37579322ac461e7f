#include "rules/hail_caesar/invariants.hpp"

namespace astragal::hail_caesar {
namespace {

bool exists(const Setup& setup, UnitId id) {
    return index_of(id) < setup.musters.size();
}

bool is_between_enemies(const Setup& setup, const Roster& roster, const Contact& contact) {
    const auto stands = [&](UnitId id) { return exists(setup, id) && !roster.units[id].broken; };
    return stands(contact.attacker) && stands(contact.defender) &&
           setup.musters[contact.attacker].side != setup.musters[contact.defender].side;
}

std::optional<std::string> misfit_in_army(const Setup& setup, const Roster& roster, Side side) {
    for (const UnitId id : setup.armies[side]) {
        if (roster.units[id].casualties > setup.musters[id].profile.stamina)
            return fmt::format("{} carries more casualties than its stamina",
                               setup.names.label(id));
    }
    for (const DivisionId id : setup.commands[side]) {
        const Division& division = roster.divisions[id];
        if (std::ranges::count(setup.divisions[id].units, division.commander_with) == 0 ||
            division.attacks > most_commander_attacks) {
            return "a commander is not with his division";
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> misfit(const Setup& setup, const Roster& roster) {
    if (roster.units.size() != setup.musters.size() ||
        roster.divisions.size() != setup.divisions.size()) {
        return "the number of units or divisions is not the scenario's";
    }
    for (const Side side : both_sides) {
        if (auto why = misfit_in_army(setup, roster, side)) return why;
    }
    for (const Contact& contact : roster.contacts) {
        if (!is_between_enemies(setup, roster, contact))
            return "a fight holds a unit that cannot fight";
        const auto [fewer, more] = std::minmax(
            {roster.enemies_fought(contact.attacker), roster.enemies_fought(contact.defender)});
        if (fewer > 1 || std::cmp_greater(more, most_attackers))
            return "a fight is not of one unit against several";
    }
    return std::nullopt;
}

std::optional<std::string> misfit(const Setup& setup, const State& state) {
    if (auto why = misfit(setup, state.roster)) return why;
    if (state.stances.size() != setup.musters.size())
        return "the number of units is not the scenario's";
    const auto is_unit = [&](UnitId id) { return exists(setup, id); };
    for (const Question& question : state.clock.questions) {
        if (!is_unit(question.unit) || !is_unit(question.other) ||
            !std::ranges::all_of(question.supports, is_unit) ||
            (question.contact && !is_between_enemies(setup, state.roster, *question.contact))) {
            return "a question names a unit that does not exist";
        }
    }
    return std::nullopt;
}

std::optional<std::string> fault_in(const Battle& battle) {
    if (auto fault = misfit(battle.setup(), battle.state())) return fault;
    for (const Side side : both_sides) {
        for (const UnitId id : battle.army(side)) {
            if (!battle.is_present(id)) continue;
            const Base base = base_of(battle.profile(id), battle.unit(id).formation,
                                      battle.stance(id), battle.rules());
            if (auto fault = battle.misplaced(id, base)) return fault;
        }
    }
    return std::nullopt;
}

}  // namespace astragal::hail_caesar

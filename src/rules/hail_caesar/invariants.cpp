#include "rules/hail_caesar/invariants.hpp"

namespace astragal::hail_caesar {

std::optional<std::string> misfit(const Setup& setup, const State& state) {
    const Roster& roster = state.roster;
    const std::size_t count = setup.musters.size();
    if (roster.units.size() != count || state.stances.size() != count ||
        roster.divisions.size() != setup.divisions.size()) {
        return "the number of units or divisions is not the scenario's";
    }
    const auto exists = [&](UnitId id) { return index_of(id) < count; };
    const auto is_between_enemies = [&](const Contact& contact) {
        const auto stands = [&](UnitId id) { return exists(id) && !roster.units[id].broken; };
        return stands(contact.attacker) && stands(contact.defender) &&
               setup.musters[contact.attacker].side != setup.musters[contact.defender].side;
    };
    for (const Side side : both_sides) {
        for (const UnitId id : setup.armies[side]) {
            if (roster.units[id].casualties > setup.musters[id].profile.stamina) {
                return fmt::format("{} carries more casualties than its stamina",
                                   setup.names.label(id));
            }
        }
        for (const DivisionId id : setup.commands[side]) {
            const Division& division = roster.divisions[id];
            if (std::ranges::count(setup.divisions[id].units, division.commander_with) == 0 ||
                division.attacks > most_commander_attacks) {
                return "a commander is not with his division";
            }
        }
    }
    for (const Contact& contact : roster.contacts) {
        if (!is_between_enemies(contact)) return "a fight holds a unit that cannot fight";
        const auto [fewer, more] = std::minmax(
            {roster.enemies_fought(contact.attacker), roster.enemies_fought(contact.defender)});
        if (fewer > 1 || std::cmp_greater(more, most_attackers))
            return "a fight is not of one unit against several";
    }
    for (const Question& question : state.clock.questions) {
        if (!exists(question.unit) || !exists(question.other) ||
            !std::ranges::all_of(question.supports, exists) ||
            (question.contact && !is_between_enemies(*question.contact))) {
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

#include "rules/hail_caesar/model/roster.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-77
bool is_general_sound(const Setup& setup, const Roster& roster, Side side) {
    const std::optional<General>& general = roster.generals[side];
    if (!general || !setup.generals[side]) return !general && !setup.generals[side];
    const auto is_his = [&](UnitId id) { return std::ranges::count(setup.armies[side], id) > 0; };
    const UnitId with = general->commander_with;
    return is_his(with) && is_his(general->orders_next.value_or(with)) &&
           general->attacks <= setup.rules->melee.most_commander_attacks &&
           (general->attacks == 0 ||
            roster.divisions[setup.musters[with].division].attacks_for(with) == 0);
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
            division.attacks > setup.rules->melee.most_commander_attacks) {
            return "a commander is not with his division";
        }
    }
    if (!is_general_sound(setup, roster, side)) return "a general does not fit his army";
    return std::nullopt;
}

}  // namespace

bool is_between_enemies(const Setup& setup, const Roster& roster, const Contact& contact) {
    const auto stands = [&](UnitId id) {
        return index_of(id) < setup.musters.size() && !roster.units[id].broken;
    };
    return stands(contact.attacker) && stands(contact.defender) &&
           setup.musters[contact.attacker].side != setup.musters[contact.defender].side;
}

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
        if (fewer > 1 || more > setup.rules->melee.most_attackers)
            return "a fight is not of one unit against several";
    }
    return std::nullopt;
}

}  // namespace astragal::hail_caesar

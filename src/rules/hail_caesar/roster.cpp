#include "rules/hail_caesar/roster.hpp"

namespace astragal::hail_caesar {

Fighter fighter_of(const Setup& setup, UnitId id, const Unit& unit) {
    return {setup.names.label(id), setup.musters[id].profile, unit.formation, unit.casualties,
            unit.disordered};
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

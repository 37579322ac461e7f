#include "rules/hail_caesar/model/roster.hpp"

namespace astragal::hail_caesar {

void Roster::remove(const Setup& setup, UnitId id) {
    units[id].broken = true;
    disengage(id);
    Division& division = divisions[setup.musters[id].division];
    if (division.commander_with == id) division.attacks = 0;
    std::optional<General>& general = generals[setup.musters[id].side];
    if (general && general->commander_with == id) general->attacks = 0;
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

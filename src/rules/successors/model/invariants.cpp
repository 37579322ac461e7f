#include "rules/successors/model/roster.hpp"

namespace astragal::successors {
namespace {

// SU-51
bool are_commanders_in_place(const Setup& setup, const Roster& roster) {
    std::vector<bool> is_placed(setup.commanders.size());
    for (const Side side : both_sides) {
        for (const UnitId id : setup.armies[side]) {
            const std::optional<int> commander = roster.units[id].commander;
            if (!commander) continue;
            const auto place = static_cast<std::size_t>(*commander);
            if (place >= is_placed.size() || is_placed[place] ||
                setup.commanders[place].side != side)
                return false;
            is_placed[place] = true;
        }
    }
    return true;
}

}  // namespace

std::optional<std::string> misfit(const Setup& setup, const Roster& roster) {
    const std::size_t count = setup.musters.size();
    if (roster.units.size() != count) {
        return "the number of units is not the scenario's";
    }
    for (std::size_t i = 0; i < count; ++i) {
        const auto id = static_cast<UnitId>(i);
        const Unit& unit = roster.units[id];
        const Muster& muster = setup.musters[id];
        const bool adds_up = unit.figures >= (unit.is_present() ? 1 : 0) &&
                             unit.figures <= muster.figures && unit.wounds < muster.troop->wounds &&
                             unit.front >= 1 && unit.front <= muster.figures;
        if (!adds_up) return fmt::format("the figures of {} do not add up", setup.names.label(id));
    }
    if (!are_commanders_in_place(setup, roster))
        return "a commander is not with one unit of his own side";
    const auto exists = [&](UnitId id) { return index_of(id) < count; };
    const auto can_fight = [&](UnitId id) {
        return exists(id) &&
               (roster.units[id].is_steady() || roster.units[id].status == Status::berserk);
    };
    for (const Contact& contact : roster.contacts) {
        if (contact.attacker == contact.defender || !can_fight(contact.attacker) ||
            !can_fight(contact.defender)) {
            return "a melee holds a unit that cannot fight";
        }
    }
    return std::nullopt;
}

}  // namespace astragal::successors

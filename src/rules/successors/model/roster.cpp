#include "rules/successors/model/roster.hpp"

namespace astragal::successors {

Objection Roster::why_not_free(UnitId id) const {
    if (!units[id].is_present()) return Refusal{"{unit} is no longer on the table", su(37)};
    if (units[id].status == Status::berserk) return Refusal{"{unit} is berserk", su(29)};
    if (units[id].status == Status::routing) return Refusal{"{unit} is routing", su(12)};
    if (is_engaged(id)) return Refusal{"{unit} is in melee", su(42)};
    return std::nullopt;
}

void Roster::set_status(UnitId unit, Status status) {
    units[unit].status = status;
    if (status != Status::steady && status != Status::berserk) disengage(unit);
}

Fighter fighter_of(const Setup& setup, UnitId id, const Unit& unit) {
    const Muster& muster = setup.musters[id];
    const bool in_column = unit.formation == Formation::column;
    return {setup.names.label(id),
            muster.troop.get(),
            unit.figures,
            in_column ? muster.troop->column_front : unit.front,
            muster.figures - unit.figures,
            unit.wounds,
            in_column,
            unit.has_commander()};
}

Losses losses_of(const Setup& setup, const Roster& roster, Side side) {
    Losses losses{.start = setup.values[side]};
    for (const UnitId id : setup.armies[side]) {
        const Muster& muster = setup.musters[id];
        const Unit& unit = roster.units[id];
        const std::int64_t value = muster.troop->value;
        const int standing = unit.is_steady() ? unit.figures : 0;
        losses.lost += value * std::max(muster.figures_brought() - standing, 0);  // SU-54
    }
    return losses;
}

}  // namespace astragal::successors

#include "rules/successors/roster.hpp"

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

void Roster::disengage(UnitId unit) {
    std::erase_if(contacts, [&](const Contact& contact) { return contact.involves(unit); });
}

Fighter fighter_of(const Setup& setup, UnitId id, const Unit& unit) {
    const Muster& muster = setup.musters[id];
    const bool in_column = unit.formation == Formation::column;
    return {setup.names.label(id),
            muster.troop,
            unit.figures,
            in_column ? muster.troop->column_front : unit.front,
            muster.figures - unit.figures,
            unit.wounds,
            in_column};
}

void remove_casualties(const Setup& setup, Roster& roster, UnitId id, int kills, Log& log) {
    Unit& unit = roster.units[id];
    if (kills == 0 || !unit.is_present()) return;
    const Fighter before = fighter_of(setup, id, unit);
    const Fighter rest = before.after(kills);
    unit.figures = rest.figures;
    unit.wounds = rest.wounds;
    unit.must_test = true;
    if (unit.figures > 0) return;
    roster.set_status(id, Status::destroyed);
    if (kills > before.strength()) {
        log.note({su(2)}, "{} is destroyed: of the {} that land at once, it had only {} to lose.",
                 rest.name, Harm::to(*rest.troop).count(kills), before.strength());
    } else {
        log.note({}, "{} is destroyed.", rest.name);
    }
}

Losses losses_of(const Setup& setup, const Roster& roster, Side side) {
    Losses losses{.start = setup.values[side]};
    for (const UnitId id : setup.armies[side]) {
        const Muster& muster = setup.musters[id];
        const Unit& unit = roster.units[id];
        const std::int64_t value = muster.troop->value;
        losses.lost += value * (muster.figures - (unit.is_steady() ? unit.figures : 0));
    }
    return losses;
}

}  // namespace astragal::successors

#include "rules/classical_hack/model/forces.hpp"

namespace astragal::classical_hack {
namespace {

std::optional<std::string> misfit_of(const Forces& forces, UnitId id) {
    const Unit& unit = forces.unit(id);
    const Muster& muster = forces.muster(id);
    const auto fault = [&](const char* what) {
        return fmt::format("{} {}", forces.name(id), what);
    };
    if (unit.figures > muster.figures || (unit.figures == 0 && unit.is_present() && !muster.work))
        return fault("has figures that do not add up");
    if (unit.test && (!unit.is_present() || !muster.can_fight())) return fault("cannot owe a test");
    if (unit.on &&
        (!unit.is_present() || muster.work || *unit.on == id || forces.why_no_place(id, *unit.on)))
        return fault("is carried by one that cannot carry it");
    const bool needs_carrying = muster.is(Kind::commander) || muster.has(Trait::battery);
    if (needs_carrying && unit.is_present() && !unit.on) return fault("stands alone");
    return std::nullopt;
}

}  // namespace

std::optional<std::string> misfit(const Setup& setup, const Roster& roster) {
    if (roster.units.size() != setup.musters.size())
        return "the number of units is not the scenario's";
    const auto exists = [&](std::optional<UnitId> id) {
        return !id || index_of(*id) < setup.musters.size();
    };
    for (const UnitId id : setup.pieces) {
        const Unit& unit = roster.units[id];
        if (!exists(unit.on) || !exists(unit.foe) || !exists(unit.mark) ||
            (unit.on && setup.musters[id].work))
            return "the roster names a unit that does not exist";
    }
    const Clock any_time;
    const Forces forces{setup, any_time, roster};
    for (const UnitId id : setup.pieces) {
        if (auto why = misfit_of(forces, id)) return why;
    }
    const auto can_fight = [&](UnitId id) {
        return exists(id) && forces.unit(id).is_steady() && forces.muster(id).can_fight();
    };
    for (const Contact& contact : roster.contacts) {
        if (!can_fight(contact.attacker) || !can_fight(contact.defender) ||
            !exists(contact.prize) || forces.are_friends(contact.attacker, contact.defender))
            return "a melee holds a unit that cannot fight";
    }
    return std::nullopt;
}

void upgrade_from(int version, Roster& roster) {
    for (Unit& unit : roster.units) {
        // Version 1 did not record which towers had swayed in the turn, so all keep their counts.
        if (version < 2 && unit.lurches > 0) unit.deeds.add(Deed::swayed);
        // Before version 3 a router could owe a test that it would never take.
        if (version < 3 && unit.status == Status::routing && unit.test != Test::stop_rout)
            unit.test.reset();
    }
}

}  // namespace astragal::classical_hack

#pragma once

#include "game/contacts.hpp"
#include "game/refusal.hpp"
#include "rules/classical_hack/model/clock.hpp"
#include "rules/classical_hack/model/roster.hpp"

namespace astragal::classical_hack {

/// What an action may know: the armies and the time, and nothing of where anyone stands.
struct Forces {
    const Setup& setup;
    const Clock& clock;
    const Roster& roster;

    [[nodiscard]] const RuleData& rules() const { return *setup.rules; }
    [[nodiscard]] const Muster& muster(UnitId id) const { return setup.musters[id]; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return roster.units[id]; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup.names.label(id); }
    [[nodiscard]] const UnitNames& names() const { return setup.names; }
    [[nodiscard]] Army army_of(UnitId id) const {
        return muster(id).army.value_or(setup.nations[muster(id).side]);
    }
    [[nodiscard]] bool has(UnitId id, Deed deed) const { return unit(id).deeds.has(deed); }
    [[nodiscard]] bool is_deploying() const { return clock.phase == Phase::deployment; }
    [[nodiscard]] bool is_besieger(UnitId id) const { return muster(id).side == setup.besiegers(); }
    [[nodiscard]] bool are_friends(UnitId a, UnitId b) const {
        return muster(a).side == muster(b).side;
    }

    /// The piece that stands on the table and carries it, or else itself.
    [[nodiscard]] UnitId footing(UnitId id) const {
        while (unit(id).on) id = *unit(id).on;
        return id;
    }
    [[nodiscard]] bool is_afloat(UnitId id) const { return muster(footing(id)).is_vessel(); }
    /// It takes up room on the table.
    [[nodiscard]] bool is_solid(UnitId id) const {
        return unit(id).is_present() && !unit(id).on &&
               (!muster(id).work || is_barrier(*muster(id).work));
    }
    /// A wall, tower or gate that still stands.
    [[nodiscard]] bool is_wall(UnitId id) const {
        return muster(id).is_masonry() && unit(id).is_present();
    }
    [[nodiscard]] bool is_breach(UnitId id) const {
        return muster(id).is_masonry() && !unit(id).is_present();
    }

    /// CH-36: fugitives who will never reach the temple.
    [[nodiscard]] bool is_taken(UnitId id) const {
        return !unit(id).is_present() && unit(id).status != Status::safe;
    }

    /// Those that it carries itself.
    [[nodiscard]] std::vector<UnitId> riders(UnitId id) const;
    /// The first troops on it, or failing those an engine.
    [[nodiscard]] std::optional<UnitId> holder(UnitId id) const;
    /// The commanders with a unit, or anywhere aboard a vessel.
    [[nodiscard]] std::vector<UnitId> commanders(UnitId id) const;
    [[nodiscard]] bool has_alexander(UnitId id) const;

    [[nodiscard]] bool is_engaged(UnitId id) const { return is_in_contact(roster.contacts, id); }
    /// It is fighting, or so is the vessel or tower that carries it, or one that it carries.
    [[nodiscard]] bool is_caught_up(UnitId id) const;

    /// CH-1: why something that belongs to `phase` cannot be done now.
    [[nodiscard]] Objection why_not_in(Phase phase) const;
    /// Why it could take no order, even if it were not fighting.
    [[nodiscard]] Objection why_not_steady(UnitId id) const;
    /// Why it can take no order.
    [[nodiscard]] Objection why_not_free(UnitId id) const;
    /// Why `target` is not an enemy in the battle.
    [[nodiscard]] Objection why_no_target(UnitId id, UnitId target) const;
    /// CH-40, CH-41: why `carrier` cannot take it, however near it is.
    [[nodiscard]] Objection why_no_place(UnitId id, UnitId carrier) const;

    /// CH-3, CH-25. For an engine, the most that its crew can roll.
    [[nodiscard]] Inches move_of(UnitId id, bool is_charging = false) const;
    /// CH-49: the inches that its special rules add to its move.
    [[nodiscard]] Modifiers move_modifiers(UnitId id, bool is_charging = false) const;
    [[nodiscard]] bool is_laden(UnitId id) const {
        return unit(id).ladders || unit(id).fascines > 0;
    }
};

/// CH-49: a move with those modifiers. They neither halt a piece nor send it beyond all reason.
Inches lengthened(Inches move, const Modifiers& modifiers);

}  // namespace astragal::classical_hack

#pragma once

#include "game/action.hpp"
#include "rules/successors/model/clock.hpp"

namespace astragal::successors {

/// What an action may know: the armies and the time, and nothing of where anyone stands.
struct Forces {
    const Setup& setup;
    const Clock& clock;
    const Roster& roster;

    [[nodiscard]] const RuleData& rules() const { return *setup.rules; }
    [[nodiscard]] const UnitNames& names() const { return setup.names; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup.names.label(id); }
    [[nodiscard]] const Troop& troop(UnitId id) const { return setup.troop(id); }
    [[nodiscard]] const Unit& unit(UnitId id) const { return roster.units[id]; }
    [[nodiscard]] Fighter fighter(UnitId id) const { return fighter_of(setup, id, unit(id)); }
    [[nodiscard]] Inches basic_move(UnitId id, Purpose purpose) const {
        return successors::basic_move(troop(id), unit(id).formation, purpose, rules());
    }
    /// The name of the commander who is with a unit. It must have one.
    [[nodiscard]] const std::string& commander(UnitId id) const {
        return setup.commander(*unit(id).commander).name;
    }
    [[nodiscard]] bool has(UnitId id, Deed deed) const { return unit(id).deeds.has(deed); }
    [[nodiscard]] bool is_berserk(UnitId id) const { return unit(id).status == Status::berserk; }
    [[nodiscard]] bool are_friends(UnitId a, UnitId b) const {
        return setup.musters[a].side == setup.musters[b].side;
    }

    /// Why `target` is not an enemy on the table. Berserk elephants know no friends (SU-29).
    [[nodiscard]] Objection why_no_target(UnitId id, UnitId target) const {
        if (are_friends(id, target) && !is_berserk(id))
            return Refusal{"{other} is not an enemy", su(43), target};
        if (!unit(target).is_present())
            return Refusal{"{other} is no longer on the table", su(37), target};
        return std::nullopt;
    }
};

/// The same, for an action that is being resolved.
struct Scene : Forces {
    Roster& roster;
    Dice& dice;
    Log& log;

    [[nodiscard]] EnumSet<Deed>& deeds(UnitId id) const { return roster.units[id].deeds; }
};

}  // namespace astragal::successors

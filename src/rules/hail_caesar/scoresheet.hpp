#pragma once

#include "game/umpiring.hpp"
#include "rules/hail_caesar/clock.hpp"
#include "rules/hail_caesar/round.hpp"

namespace astragal::hail_caesar {

struct Record {
    Clock clock;
    Roster roster;
    /// As the umpire last gave them, for units that are fighting.
    PerUnit<Footing> footings;
};
BOOST_DESCRIBE_STRUCT(Record, (), (clock, roster, footings))

/// All that an umpire keeps of a real table.
struct Scoresheet {
    std::shared_ptr<const Setup> setup;
    Record record;

    [[nodiscard]] const Roster& roster() const { return record.roster; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return roster().units[id]; }
    [[nodiscard]] const Profile& profile(UnitId id) const { return setup->musters[id].profile; }
    [[nodiscard]] bool is_shaken(UnitId id) const {
        return unit(id).casualties >= profile(id).stamina;
    }
    [[nodiscard]] DivisionId division_of(UnitId id) const { return setup->musters[id].division; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup->names.label(id); }

    [[nodiscard]] Progress progress() const { return record.clock.progress(); }
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] Picture picture(Audience /*audience*/) const { return picture(); }
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const;

    /// As the umpire last gave it, less supports that are `taken` or no longer fit.
    [[nodiscard]] Footing footing_of(UnitId id, std::span<const UnitId> taken = {}) const;
    /// The supports of every fight.
    [[nodiscard]] std::vector<UnitId> supporting() const;
    [[nodiscard]] bool is_supporting(UnitId id) const {
        return std::ranges::count(supporting(), id) > 0;
    }
    /// HC-12: whether it supports a fight that is under way, and so cannot charge.
    [[nodiscard]] bool is_held_in_support(UnitId id) const;

    void require(UnitId id, const Objection& objection) const {
        if (objection) objection->raise(id, setup->names);
    }
    /// HC-21
    void remove(UnitId id);
};

}  // namespace astragal::hail_caesar

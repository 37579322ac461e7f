#pragma once

#include "game/umpiring.hpp"
#include "rules/successors/clock.hpp"
#include "rules/successors/morale.hpp"

namespace astragal::successors {

struct Record {
    Clock clock;
    Roster roster;
};
BOOST_DESCRIBE_STRUCT(Record, (), (clock, roster))

/// All that an umpire keeps of a real table.
struct Scoresheet {
    std::shared_ptr<const Setup> setup;
    Record record;

    [[nodiscard]] const Roster& roster() const { return record.roster; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return roster().units[id]; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup->names.label(id); }

    [[nodiscard]] Progress progress() const { return record.clock.progress(); }
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] Picture picture(Audience /*audience*/) const { return picture(); }
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const;

    /// A unit that has routed in this rally phase does not try to rally until the next.
    [[nodiscard]] std::optional<Test> test_left(UnitId id) const;

    void require(UnitId id, const Objection& objection) const {
        if (objection) objection->raise(id, setup->names);
    }
    void require_target(UnitId id, UnitId target) const;
};

}  // namespace astragal::successors

#pragma once

#include "game/picture.hpp"
#include "game/prompt.hpp"
#include "game/umpiring.hpp"
#include "rules/classical_hack/clock.hpp"
#include "rules/classical_hack/scene.hpp"

namespace astragal::classical_hack {

struct Record {
    Clock clock;
    Roster roster;
    Foothold foothold{};
};
BOOST_DESCRIBE_STRUCT(Record, (), (clock, roster, foothold))

/// All that an umpire keeps of a real table.
struct Scoresheet {
    std::shared_ptr<const Setup> setup;
    Record record;

    [[nodiscard]] Forces forces() const { return {*setup, record.roster}; }
    [[nodiscard]] const RuleData& rules() const { return *setup->rules; }
    [[nodiscard]] const Muster& muster(UnitId id) const { return setup->musters[id]; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return record.roster.units[id]; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup->names.label(id); }

    [[nodiscard]] Progress progress() const { return record.clock.progress(); }
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] Picture picture(Audience /*audience*/) const { return picture(); }
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const;
    void upgrade(int version);

    Scene scene(Dice& dice, Log& log) { return {forces(), record.roster, dice, log}; }

    void require(UnitId id, const Objection& objection) const {
        if (objection) objection->raise(id, setup->names);
    }
};

using SiegeDuty = Duty<Scoresheet>;

}  // namespace astragal::classical_hack

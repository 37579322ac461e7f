#pragma once

#include "game/umpire_modifier.hpp"
#include "game/umpiring.hpp"
#include "rules/classical_hack/model/gains.hpp"
#include "rules/classical_hack/model/scene.hpp"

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

    [[nodiscard]] Forces forces() const { return {*setup, record.clock, record.roster}; }
    Scene scene(Dice& dice, Log& log) { return {forces(), record.clock, record.roster, dice, log}; }
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] const std::vector<Contact>& contacts() const { return record.roster.contacts; }
    std::vector<Contact>& contacts() { return record.roster.contacts; }

    [[nodiscard]] Progress progress() const { return record.clock.progress(); }
    [[nodiscard]] Picture picture(Audience audience) const;
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const;
    void upgrade(int version) { upgrade_from(version, record.roster); }

    void next_phase(Dice& dice, Log& log, const PerSide<UmpireModifier>& on_initiative = {});
};

std::unique_ptr<Game> table_game(Scoresheet start);

}  // namespace astragal::classical_hack

#pragma once

#include "game/umpiring.hpp"
#include "rules/successors/model/forces.hpp"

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

    [[nodiscard]] Forces forces() const { return {*setup, record.clock, record.roster}; }
    Scene scene(Dice& dice, Log& log) { return {forces(), record.roster, dice, log}; }
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] const std::vector<Contact>& contacts() const { return record.roster.contacts; }
    std::vector<Contact>& contacts() { return record.roster.contacts; }

    [[nodiscard]] Progress progress() const { return record.clock.progress(); }
    [[nodiscard]] Picture picture(Audience audience) const;
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const;
};

std::unique_ptr<Game> table_game(Scoresheet start);

}  // namespace astragal::successors

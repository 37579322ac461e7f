#pragma once

#include "game/umpiring.hpp"
#include "rules/hail_caesar/actions/placing.hpp"
#include "rules/hail_caesar/actions/turn.hpp"

namespace astragal::hail_caesar {

struct Record {
    Clock clock;
    Roster roster;
    /// As the umpire last gave them, for units that are fighting.
    PerUnit<Footing> footings;
};
BOOST_DESCRIBE_STRUCT(Record, (), (clock, roster, footings))

struct Scoresheet;

/// A scene on a real table, where an entry may have more to write down than its action has.
struct TableScene : Scene {
    Scoresheet& sheet;
};

/// All that an umpire keeps of a real table.
struct Scoresheet final : Neighbours {
    std::shared_ptr<const Setup> setup;
    Record record;

    Scoresheet(std::shared_ptr<const Setup> start, Clock clock, Roster roster);

    [[nodiscard]] Forces forces() const { return {*setup, record.clock, record.roster, *this}; }
    TableScene scene(Dice& dice, Log& log) {
        return {{forces(), record.clock, record.roster, dice, log}, *this};
    }
    [[nodiscard]] const UnitNames& names() const { return setup->names; }
    [[nodiscard]] const std::vector<Contact>& contacts() const { return record.roster.contacts; }
    std::vector<Contact>& contacts() { return record.roster.contacts; }

    [[nodiscard]] Progress progress() const { return record.clock.progress(); }
    [[nodiscard]] Picture picture(Audience audience) const;
    [[nodiscard]] std::vector<Due> dues() const;
    [[nodiscard]] std::optional<std::string> misfit() const;

    [[nodiscard]] std::vector<UnitId> supports_in_place(UnitId fighter) const override {
        return last_footing(fighter).supports;
    }
    /// Less any supports that are not fit to be.
    [[nodiscard]] Footing last_footing(UnitId fighter) const override;

    /// Keeps their footings. HC-12: they and their supports stop supporting any other unit.
    void remember(std::span<const Placing> placings, Log& log);
    /// HC-47: a commander whose unit is off the table goes to the first that is left to him.
    void find_refuges();
    void next_phase(std::span<const Recovery> said, Dice& dice, Log& log);
};

std::unique_ptr<Game> table_game(Scoresheet start);

}  // namespace astragal::hail_caesar

#pragma once

#include "field/deployment.hpp"
#include "game/army.hpp"
#include "rules/marnon/setup/castle.hpp"

namespace astragal::marnon {

// A scenario as its author writes it.

struct ListedUnit : Listing {
    std::string name;
    Figures figures;
    std::optional<Armour> armour;
    std::optional<Arms> arms;
    std::optional<bool> commander;
    std::vector<Word> rules;
    std::optional<Bounded<0, most_figures>> lost;  ///< MA-47

    /// Refuses a bad entry.
    [[nodiscard]] Muster muster(Side side) const {
        const int gone = lost ? lost->value : 0;
        if (gone >= figures) {
            refuse("{}: with {} of its {} lost, it would start destroyed (MA-47)", name, gone,
                   Count{figures, "figure"});
        }
        return {side,
                figures,
                armour.value_or(Armour::unarmoured),
                arms.value_or(Arms::foot),
                commander.value_or(false),
                gone};
    }
};
BOOST_DESCRIBE_STRUCT(ListedUnit, (),
                      (name, figures, armour, arms, commander, rules, lost, points, unenforced))

struct UnitEntry : ListedUnit {
    std::optional<Point> at;
    std::optional<Bearing> facing;
    std::optional<std::string> on;
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, figures, armour, arms, commander, rules, at, facing, on, lost, points,
                       unenforced))

struct SideEntry {
    std::string name;
    Bearing edge;
    std::vector<Point> zone;
    std::optional<Price> budget;
    std::optional<bool> water;
    std::optional<Relief> relief;
    std::vector<UnitEntry> units;
    std::vector<WorkEntry> works;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, edge, zone, budget, water, relief, units, works))

struct CalendarEntry {
    Month month;
    std::optional<Bounded<1, 31>> day;
    std::optional<Days> days;
    std::optional<Region> region;
    Place place;
};
BOOST_DESCRIBE_STRUCT(CalendarEntry, (), (month, day, days, region))

struct SiegeFile : ScenarioFile<SideEntry> {
    CalendarEntry calendar;
};
BOOST_DESCRIBE_STRUCT(SiegeFile, (), (title, briefing, turns, table, sides, calendar))

inline constexpr Grounds castle_grounds{Ground::woods, Ground::building, Ground::water,
                                        Ground::impassable};

}  // namespace astragal::marnon

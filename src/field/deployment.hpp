#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "field/field.hpp"
#include "field/field_scenario.hpp"
#include "game/turns.hpp"
#include "geometry/terrain_file.hpp"

namespace astragal {

inline constexpr std::size_t most_units_a_side = 500;

inline constexpr Grounds open_country{Ground::rough, Ground::woods, Ground::mountain,
                                      Ground::impassable, Ground::hill};

/// A scenario as its author writes it. Each rule set says what a side holds.
template <class SideEntry>
struct ScenarioFile {
    std::string title;
    std::optional<Prose> briefing;
    std::optional<Turns> turns;
    TableEntry table;
    std::vector<SideEntry> sides;
    Place place;

    BOOST_DESCRIBE_CLASS(ScenarioFile, (), (title, briefing, turns, table, sides), (), ())
};

/// Fills in the table and the sides from a scenario file, but not the units. Refuses at once if
/// there are not two armies to muster. `grounds` are those that the rules know.
template <class SideEntry>
void lay_out(FieldScenario& scenario, const ScenarioFile<SideEntry>& file, Problems& problems,
             Grounds grounds = open_country) {
    scenario.title = file.title;
    scenario.briefing = file.briefing.value_or(Prose{}).text;
    scenario.terrain = make_terrain(file.table, problems);
    for (const AreaEntry& area : file.table.areas) {
        if (grounds.has(area.ground)) continue;
        problems.add(area.place, "these rules have no {}; their grounds are {}",
                     name_of(area.ground), fmt::join(names_in(grounds), ", "));
    }
    if (file.sides.size() != 2) {
        problems.add(file.place, "a scenario has two [[sides]], not {}", file.sides.size());
        problems.raise();
    }
    for (const Side side : both_sides) {
        const auto& entry = file.sides[index_of(side)];
        if (entry.units.empty() || entry.units.size() > most_units_a_side) {
            problems.add(entry.place, "{} has {} units; a side has 1 to {}", entry.name,
                         entry.units.size(), most_units_a_side);
            problems.raise();
        }
        scenario.sides[side] = entry.name;
        scenario.homeward[side] = entry.edge;
        if (entry.zone.empty()) continue;
        scenario.zones[side] = make_outline(entry.zone, file.table, entry.place, problems);
    }
    if (same_name(scenario.sides[Side::first], scenario.sides[Side::second])) {
        problems.add(file.sides.back().place, "the two sides need different names");
    }
    scenario.names = UnitNames(scenario.sides);
}

/// Notes each unit that starts where it may not stand.
void check_deployment(const FieldScenario& scenario, const Field& field,
                      const PerUnit<Place>& places, Problems& problems);

}  // namespace astragal

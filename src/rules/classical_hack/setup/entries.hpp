#pragma once

#include "field/deployment.hpp"
#include "game/army.hpp"
#include "rules/classical_hack/model/setup.hpp"

namespace astragal::classical_hack {

// A scenario as its author writes it.

/// What troops shoot with.
enum class Missile : std::uint8_t { none, bow, sling };
BOOST_DESCRIBE_ENUM(Missile, none, bow, sling)

struct ListedUnit : Listing {
    std::optional<std::string> name;
    std::string troop;
    std::optional<Figures> figures;
    std::optional<Figures> front;
    std::optional<Weight> weight;
    std::optional<bool> ladders;
    std::optional<Bounded<0, most_figures>> fascines;
    std::optional<Bounded<0, most_figures>> lost;  ///< CH-51
    std::optional<Word> army;                      ///< In place of its side's.
    // In place of its type's.
    std::optional<Array> order;
    std::optional<Missile> weapon;
    std::optional<EnumSet<Trait>> traits;
    std::optional<Bounded<0, most_figures>> holds;
    std::optional<std::vector<Word>> rules;
};
BOOST_DESCRIBE_STRUCT(ListedUnit, (),
                      (name, troop, figures, front, weight, ladders, fascines, army, order, weapon,
                       traits, holds, rules, lost, points, unenforced))

struct UnitEntry : ListedUnit {
    std::optional<Point> at;
    std::optional<Bearing> facing;
    std::optional<std::string> on;
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, troop, figures, front, weight, at, facing, on, ladders, fascines, army,
                       order, weapon, traits, holds, rules, lost, points, unenforced))

struct WorkEntry : WorkPlan {
    std::optional<bool> compound;
    std::optional<bool> fenders;
    std::optional<Inches> built;
    Place place;
};
BOOST_DESCRIBE_STRUCT(WorkEntry, (),
                      (name, kind, from, to, at, facing, thickness, compound, fenders, built))

struct RaceEntry {
    std::string road;
    std::vector<Point> city;
    std::optional<Signal> signal;
    Place place;
};
BOOST_DESCRIBE_STRUCT(RaceEntry, (), (road, city, signal))

struct SideEntry {
    std::string name;
    Word army;
    Bearing edge;
    std::optional<Bounded<0, most_figures>> fenders;
    std::vector<Point> zone;
    std::vector<UnitEntry> units;
    std::vector<WorkEntry> works;
    std::optional<RaceEntry> race;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, army, edge, fenders, zone, units, works, race))

inline constexpr Grounds siege_grounds{Ground::water,   Ground::island,   Ground::shoals,
                                       Ground::harbour, Ground::building, Ground::impassable};

/// Refuses a bad entry.
Muster muster_for(const ListedUnit& entry, Side side, const RuleData& rules);

}  // namespace astragal::classical_hack

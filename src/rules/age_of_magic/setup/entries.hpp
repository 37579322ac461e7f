#pragma once

#include "game/army.hpp"
#include "rules/age_of_magic/model/battle.hpp"

namespace astragal::age_of_magic {

// A scenario as its author writes it.

struct LeaderEntry : Leader {
    static constexpr bool has_defaults = true;
    std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(LeaderEntry, (), (name, tactics, specialism, talent, iq))

struct ListedUnit : Listing {
    std::string name;
    Bounded<1, most_in_a_unit> men;
    Value melee;
    std::optional<Value> missile;
    Value defence;
    std::optional<Quality> quality;
    std::optional<Formation> order;
    std::optional<bool> mounted;
    std::optional<Weapon> weapon;
    std::optional<Morale> morale;
    std::optional<Tiredness> tiredness;
    std::optional<Position> position;
    std::optional<LeaderEntry> leader;
    std::vector<Word> rules;
    std::optional<Bounded<0, most_in_a_unit>> lost;  ///< AM-30
};
BOOST_DESCRIBE_STRUCT(ListedUnit, (),
                      (name, men, melee, missile, defence, quality, order, mounted, weapon, morale,
                       tiredness, position, leader, rules, lost, points, unenforced))

struct UnitEntry : ListedUnit {
    Post area{};
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, area, men, melee, missile, defence, quality, order, mounted, weapon,
                       morale, tiredness, position, leader, rules, lost, points, unenforced))

struct SideEntry {
    std::string name;
    std::vector<UnitEntry> units;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, units))

struct BattleFile {
    std::string title;
    std::optional<Prose> briefing;
    std::optional<Turns> turns;
    std::optional<Visibility> visibility;
    std::optional<Wind> wind;
    std::vector<SideEntry> sides;
    Place place;
};
BOOST_DESCRIBE_STRUCT(BattleFile, (), (title, briefing, turns, visibility, wind, sides))

/// Refuses a bad entry.
Unit unit_of(const ListedUnit& entry, Area area);

}  // namespace astragal::age_of_magic

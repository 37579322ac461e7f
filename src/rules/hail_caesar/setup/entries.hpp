#pragma once

#include "field/deployment.hpp"
#include "game/army.hpp"
#include "rules/hail_caesar/screen/battle.hpp"

namespace astragal::hail_caesar {

// A scenario as its author writes it.

/// A troop type, and what differs from it.
struct ProfileEntry : Listing {
    std::optional<std::string> name;
    std::string troop;
    std::optional<Formation> formation;
    std::optional<Size> size;
    std::optional<DiceCount> clash, sustained, long_range;
    std::optional<ShortDice> short_range;
    std::optional<Save> save;
    std::optional<Stamina> stamina;
    std::optional<std::vector<Word>> rules;
    std::optional<Missile> missile;
    std::optional<Bounded<0, most_stamina>> casualties;  ///< HC-78
};

struct ListedUnit : ProfileEntry {
    std::optional<std::string> division;
};
BOOST_DESCRIBE_STRUCT(ListedUnit, (),
                      (name, troop, division, formation, size, clash, sustained, short_range,
                       long_range, save, stamina, rules, missile, casualties, points, unenforced))

struct UnitEntry : ProfileEntry {
    std::string division;
    Point at;
    std::optional<Bearing> facing;
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, troop, division, at, facing, formation, size, clash, sustained,
                       short_range, long_range, save, stamina, rules, missile, casualties, points,
                       unenforced))

/// Its `points` and `unenforced` are its commander's.
struct DivisionEntry : Listing {
    std::string name;
    std::optional<std::string> commander;
    std::optional<Leadership> leadership;
};
BOOST_DESCRIBE_STRUCT(DivisionEntry, (), (name, commander, leadership, points, unenforced))

struct GeneralEntry : Listing {
    std::optional<std::string> name;
    std::optional<Leadership> leadership;

    [[nodiscard]] std::string title() const { return name.value_or("The general"); }
};
BOOST_DESCRIBE_STRUCT(GeneralEntry, (), (name, leadership, points, unenforced))

struct SideEntry {
    std::string name;
    Bearing edge;
    std::optional<Doctrine> doctrine;
    std::vector<Point> zone;
    std::optional<GeneralEntry> general;
    std::vector<DivisionEntry> divisions;
    std::vector<UnitEntry> units;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, edge, doctrine, zone, general, divisions, units))

/// Refuses a bad entry.
Fighter fighter_for(const ProfileEntry& entry, const RuleData& rules);

/// What casts it in a procedure, once a role is put before each.
std::vector<std::string> arguments_for(const Fighter& unit, const RuleData& rules);

}  // namespace astragal::hail_caesar

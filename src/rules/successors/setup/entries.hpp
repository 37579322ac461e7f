#pragma once

#include "field/deployment.hpp"
#include "game/army.hpp"
#include "rules/successors/model/troop_facts.hpp"
#include "rules/successors/screen/battle.hpp"
#include "rules/successors/setup/own_values.hpp"

namespace astragal::successors {

// A scenario as its author writes it.

struct ListedUnit : Listing, OwnValues {
    std::optional<std::string> name;
    std::string troop;
    std::optional<Bounded<1, most_figures>> figures;
    std::optional<Bounded<1, most_figures>> front;
    std::optional<Formation> formation;
    std::optional<bool> divisions;
    // SU-54
    std::optional<Bounded<0, most_figures>> lost;
    std::optional<Bounded<0, most_wounds>> wounds_taken;
};
BOOST_DESCRIBE_STRUCT(ListedUnit, (),
                      (name, troop, figures, front, formation, divisions, rules, front_armour,
                       rear_armour, move, limbered_move, shock, missile, range, least_range,
                       woods_range, kills_on, shooting_ranks, starting_ranks, wounds_each, crew,
                       figure_value, lost, wounds_taken, points, unenforced))

struct UnitEntry : ListedUnit {
    Point at;
    std::optional<Bearing> facing;
    std::optional<std::string> commander;
};
BOOST_DESCRIBE_STRUCT(UnitEntry, (),
                      (name, troop, figures, front, at, facing, formation, divisions, commander,
                       rules, front_armour, rear_armour, move, limbered_move, shock, missile, range,
                       least_range, woods_range, kills_on, shooting_ranks, starting_ranks,
                       wounds_each, crew, figure_value, lost, wounds_taken, points, unenforced))

struct SideEntry {
    std::string name;
    Bearing edge;
    std::vector<Point> zone;
    std::vector<UnitEntry> units;
    Place place;
};
BOOST_DESCRIBE_STRUCT(SideEntry, (), (name, edge, zone, units))

/// The units that one entry makes: itself, or the three divisions of a phalanx (SU-23).
struct Enlistment {
    std::string name;
    Muster muster;  ///< Of each, but for `odd_hurt`.
    Formation formation;
    /// From the middle of one division to that of the next.
    std::optional<Inches> interval;
    /// SU-54: the losses that are left over when the rest are shared among the divisions.
    int odd_hurt = 0;

    [[nodiscard]] int count() const { return interval ? 3 : 1; }
    [[nodiscard]] int hurt() const { return muster.hurt * count() + odd_hurt; }
    /// Counted from the left, which takes the first odd loss.
    [[nodiscard]] Muster division(int place) const {
        Muster own = muster;
        if (place < odd_hurt) ++own.hurt;
        return own;
    }
};

/// Refuses a bad entry.
Enlistment enlistment_of(const ListedUnit& entry, Side side, const RuleData& rules);

/// What casts a unit in a procedure, in line and as it starts, once a role is put before each.
std::vector<std::string> arguments_for(const Muster& muster, EnumSet<Aspect> aspects,
                                       const RuleData& rules);

}  // namespace astragal::successors

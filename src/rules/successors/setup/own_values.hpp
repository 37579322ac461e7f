#pragma once

#include "game/defaults.hpp"
#include "game/quartermaster.hpp"
#include "rules/successors/model/rule_data.hpp"

namespace astragal::successors {

/// What a unit's entry may give in place of its type's.
struct OwnValues {
    std::optional<std::vector<Word>> rules;
    std::optional<Score> front_armour, rear_armour;
    std::optional<Inches> move, limbered_move;
    std::optional<bool> shock;
    std::optional<Missile> missile;
    std::optional<Inches> range, least_range, woods_range;
    std::optional<Score> kills_on;
    std::optional<Bounded<1, 20>> shooting_ranks, starting_ranks, wounds_each;
    std::optional<Bounded<1, 100>> crew, figure_value;
};
// The special rules are left out, since they are shown by their keys.
BOOST_DESCRIBE_STRUCT(OwnValues, (),
                      (front_armour, rear_armour, move, limbered_move, shock, missile, range,
                       least_range, woods_range, kills_on, shooting_ranks, starting_ranks,
                       wounds_each, crew, figure_value))

/// Refuses values that make no sense for the type, under the unit's `name`.
Troop with_own_values(const Troop& type, const OwnValues& own, std::string_view name,
                      const RuleData& rules);

/// Records which of the data's values the unit does without. `troop` is what it fights as.
void note_own_values(const OwnValues& own, const Troop& troop, const RuleData& rules,
                     Defaults& defaults);

/// Adds them to the table that a unit's card shows.
void show_own_values(const OwnValues& own, const Troop& troop, const RuleData& rules, Tree& values);

}  // namespace astragal::successors

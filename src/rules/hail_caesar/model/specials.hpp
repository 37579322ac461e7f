#pragma once

#include "game/special_rules.hpp"

// HC-53: the words in which special rules are written. vocabulary.cpp says what each means.

namespace astragal::hail_caesar {

/// The special rules that are code. The rest are effects alone, in data/hail-caesar/data.toml.
// clang-format off
enum class Special : std::uint8_t {
    drilled, elite, eager, phalanx, long_spear, pike, testudo, wedge, feigned_flight, parthian_shot,
    levy, militia, marauders, brave, steady, frenzied_charge, freshly_raised, elephant
};
BOOST_DESCRIBE_ENUM(Special, drilled, elite, eager, phalanx, long_spear, pike, testudo, wedge,
                    feigned_flight, parthian_shot, levy, militia, marauders, brave, steady,
                    frenzied_charge, freshly_raised, elephant)

enum class On : std::uint8_t { dice, hit, save, enemy_hit, enemy_save, break_test, order, move };
BOOST_DESCRIBE_ENUM(On, dice, hit, save, enemy_hit, enemy_save, break_test, order, move)

enum class When : std::uint8_t {
    fighting, supporting, shooting, first_round, first_fight, charging, charged, winning, losing,
    flanked, to_front, uphill, shaken, disordered, open_order, short_range, closing_shots,
    against_infantry, against_skirmishers, against_cavalry, against_chariots, against_elephants,
    against_artillery, against_open_order, against_shaken, first_reroll
};
BOOST_DESCRIBE_ENUM(When, fighting, supporting, shooting, first_round, first_fight, charging,
                    charged, winning, losing, flanked, to_front, uphill, shaken, disordered,
                    open_order, short_range, closing_shots, against_infantry, against_skirmishers,
                    against_cavalry, against_chariots, against_elephants, against_artillery,
                    against_open_order, against_shaken, first_reroll)
// clang-format on

/// The most inches that a unit's special rules add to a move, or take from it, all together.
inline constexpr int most_pace = 24;

/// The conditions that hold for one unit.
using Circumstances = EnumSet<When>;
using Specials = SpecialRulesOf<On, When>;

const Vocabulary& vocabulary();

}  // namespace astragal::hail_caesar

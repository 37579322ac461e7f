#pragma once

#include "game/special_rules.hpp"

// SU-50: the words in which special rules are written. vocabulary.cpp says what each means.

namespace astragal::successors {

// clang-format off
enum class On : std::uint8_t {
    dice, hit, kills, enemy_dice, enemy_hit, enemy_kills, morale, rally, move, range
};
BOOST_DESCRIBE_ENUM(On, dice, hit, kills, enemy_dice, enemy_hit, enemy_kills, morale, rally, move,
                    range)

enum class When : std::uint8_t {
    fighting, shooting, first_round, charging, charged, flanking, flanked, deeper, rough, woods,
    column, fleeing, against_infantry, against_phalanx, against_cavalry, against_light_troops,
    against_elephants, against_chariots, against_artillery
};
BOOST_DESCRIBE_ENUM(When, fighting, shooting, first_round, charging, charged, flanking, flanked,
                    deeper, rough, woods, column, fleeing, against_infantry, against_phalanx,
                    against_cavalry, against_light_troops, against_elephants, against_chariots,
                    against_artillery)
// clang-format on

/// The conditions that hold for one unit.
using Circumstances = EnumSet<When>;
using Specials = SpecialRulesOf<On, When>;

const Vocabulary& vocabulary();

}  // namespace astragal::successors

#pragma once

#include "game/special_rules.hpp"

// AM-29: the words in which special rules are written. vocabulary.cpp says what each means.

namespace astragal::age_of_magic {

// clang-format off
enum class On : std::uint8_t {
    dice, hit, enemy_hit, chase, enemy_chase, morale, drops, tiring, speed, move, range
};
BOOST_DESCRIBE_ENUM(On, dice, hit, enemy_hit, chase, enemy_chase, morale, drops, tiring, speed,
                    move, range)

enum class When : std::uint8_t {
    fighting, shooting, rallying, first_round, charging, charged, counter_charging, braced, evading,
    moving, flanked, flanking, winning, shaken, tired, mounted, open_order, low_visibility, night,
    against_infantry, against_cavalry, against_open_order, against_shaken
};
BOOST_DESCRIBE_ENUM(When, fighting, shooting, rallying, first_round, charging, charged,
                    counter_charging, braced, evading, moving, flanked, flanking, winning, shaken,
                    tired, mounted, open_order, low_visibility, night, against_infantry,
                    against_cavalry, against_open_order, against_shaken)
// clang-format on

/// The conditions that hold for one unit.
using Circumstances = EnumSet<When>;
using Specials = SpecialRulesOf<On, When>;

/// Those that are of the unit alone, whatever it is doing.
inline constexpr Circumstances own_state{When::winning, When::shaken, When::tired, When::mounted,
                                         When::open_order};

/// However many a unit's rules give it.
inline constexpr int most_rerolls = 3;

const Vocabulary& vocabulary();

}  // namespace astragal::age_of_magic

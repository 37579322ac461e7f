#pragma once

#include "game/special_rules.hpp"

// CH-49: the words in which special rules are written. vocabulary.cpp says what each means.

namespace astragal::classical_hack {

// clang-format off
enum class On : std::uint8_t {
    figures, hit, morale, batter, enemy_figures, enemy_hit, enemy_morale, enemy_batter, topple,
    ladders, collide, shoals, risk, move
};
BOOST_DESCRIBE_ENUM(On, figures, hit, morale, batter, enemy_figures, enemy_hit, enemy_morale,
                    enemy_batter, topple, ladders, collide, shoals, risk, move)

enum class When : std::uint8_t {
    fighting, shooting, first_round, charging, charged, defending, flanked, on_ladders, on_wall,
    with_commander, disordered, winning, losing, routing, laden, stationary, in_cover, ball,
    against_infantry, against_cavalry, against_engines, against_vessels, against_works,
    against_shieldless, against_disordered
};
BOOST_DESCRIBE_ENUM(When, fighting, shooting, first_round, charging, charged, defending, flanked,
                    on_ladders, on_wall, with_commander, disordered, winning, losing, routing,
                    laden, stationary, in_cover, ball, against_infantry, against_cavalry,
                    against_engines, against_vessels, against_works, against_shieldless,
                    against_disordered)
// clang-format on

/// The conditions that hold for one unit.
using Circumstances = EnumSet<When>;
using Specials = SpecialRulesOf<On, When>;

const Vocabulary& vocabulary();

}  // namespace astragal::classical_hack

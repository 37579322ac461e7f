#pragma once

#include "game/special_rules.hpp"

// MA-46: the words in which special rules are written. vocabulary.cpp says what each means.

namespace astragal::marnon {

// clang-format off
/// A roll that is made against a unit is followed by that unit's side of it. Listening has none,
/// since a modifier against the listener would tell him that somebody digs, and who.
enum class On : std::uint8_t {
    dice, enemy_dice, hit, enemy_hit, pierce, enemy_pierce, morale, enemy_morale,
    repel, enemy_repel, ram_catcher, enemy_ram_catcher, listen, relief, move, range, dig, build
};
BOOST_DESCRIBE_ENUM(On, dice, enemy_dice, hit, enemy_hit, pierce, enemy_pierce, morale,
                    enemy_morale, repel, enemy_repel, ram_catcher, enemy_ram_catcher, listen,
                    relief, move, range, dig, build)

/// Each is something that all at the table can see.
enum class When : std::uint8_t {
    fighting, shooting, first_round, charging, charged, storming, stormed, underground,
    artillery, dropping, battering, cover, night, hauling, unformed, on_wall,
    against_infantry, against_archers, against_cavalry, against_unarmoured, against_half_armour,
    against_full_armour, against_unformed, against_on_wall
};
BOOST_DESCRIBE_ENUM(When, fighting, shooting, first_round, charging, charged, storming, stormed,
                    underground, artillery, dropping, battering, cover, night, hauling, unformed,
                    on_wall, against_infantry, against_archers, against_cavalry,
                    against_unarmoured, against_half_armour, against_full_armour,
                    against_unformed, against_on_wall)
// clang-format on

/// The conditions that hold for one unit.
using Circumstances = EnumSet<When>;
using Specials = SpecialRulesOf<On, When>;

constexpr On against(On roll) {
    return static_cast<On>(index_of(roll) + 1);
}

/// The condition if it holds, and otherwise none.
constexpr Circumstances only_if(bool holds, When condition) {
    return holds ? Circumstances{condition} : Circumstances{};
}

const Vocabulary& vocabulary();

}  // namespace astragal::marnon

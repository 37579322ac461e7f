#pragma once

#include "conformance/subjects.hpp"
#include "dice/seeded_dice.hpp"

namespace astragal::test {

/// The second side holds where it is, and only answers what is done to it.
inline std::optional<Side> winner_against_a_standing_army(Game& game, PlayerKind kind,
                                                          std::uint64_t seed) {
    Tactics standing;
    for (std::size_t unit = 0; unit < game.whole_picture().entries.size(); ++unit)
        standing.give(std::array{static_cast<UnitId>(unit)}, Tactic::hold);
    Player attacker(kind);
    SeededDice dice({seed});
    RandomStream random({seed, 0, 1});
    Log unheard;
    for (std::uint64_t given = 0; const auto side = game.side_to_act(); ++given) {
        const Command command =
            *side == Side::first
                ? *attacker.decide(View(game, *side), decision_stream({seed}, 0, given))
                : game.drill_with(*side, standing, random);
        game.apply(*side, command, dice, unheard);
    }
    return game.progress().winner;
}

}  // namespace astragal::test

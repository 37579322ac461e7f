#include "game/game.hpp"

#include "dice/typed_dice.hpp"

namespace astragal {

std::unique_ptr<Game> Game::rehearse(Side side, const Command& command) const {
    std::unique_ptr<Game> copy = clone();
    Log unheard;
    const auto attempt = [&](Dice& dice) { copy->apply(side, command, dice, unheard); };
    const bool needs_dice = run_until_unanswered(attempt, {}).has_value();
    return needs_dice || secrecy(side, command).is_revealing ? nullptr : std::move(copy);
}

}  // namespace astragal

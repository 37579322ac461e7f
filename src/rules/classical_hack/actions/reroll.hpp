#pragma once

#include "game/log.hpp"

namespace astragal::classical_hack {

/// CH-49: makes a roll, and makes it again if it fails and any rule gives `rerolls`. The second
/// result stands.
template <class MakeRoll, class Fails>
auto with_reroll(std::string_view who, const Modifiers& rerolls, Dice& dice, Log& log,
                 MakeRoll make_roll, Fails fails) {
    const auto first = make_roll();
    if (rerolls.empty() || !fails(first)) return first;
    log.note({}, "{} fails, and rolls again ({}).", who, ReasonsFor{rerolls})
        .with(dice.last())
        .citing(rerolls);
    return make_roll();
}

}  // namespace astragal::classical_hack

#pragma once

#include "base/error.hpp"
#include "cli/console.hpp"
#include "dice/dice.hpp"

namespace astragal {

/// Input ended while a roll was waited for.
class EndOfInput : public InputError {
public:
    using InputError::InputError;
};

/// Asks until it has a handful that fits; nothing means `back`. An empty line rolls `own_dice`.
std::optional<Handful> ask_for_roll(Console& console, const Roll& roll, Dice& own_dice);

inline constexpr std::string_view how_to_answer =
    "Type the faces (3 5 1 or 351), the count alone (=2), nothing to have them rolled, or back.\n";

}  // namespace astragal

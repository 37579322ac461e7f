#include "cli/ask.hpp"

#include <ostream>

#include "base/names.hpp"
#include "base/text.hpp"
#include "dice/typed_dice.hpp"

namespace astragal {

std::optional<Handful> ask_for_roll(Console& console, const Roll& roll, Dice& own_dice) {
    while (true) {
        const auto line = console.read_line(roll.text() + "> ");
        if (!line || same_name(*line, "quit"))
            throw EndOfInput(fmt::format("the input ended before \"{}\"", roll.text()));
        if (same_name(*line, "back")) return std::nullopt;
        if (trimmed(*line).empty()) {
            own_dice.roll(roll);
            return own_dice.last();
        }
        try {
            return parse_handful(*line, roll);
        } catch (const InputError& slip) {
            *console.err.stream << "Try again: " << slip.what() << ".\n";
        }
    }
}

}  // namespace astragal

#pragma once

#include "game/event.hpp"
#include "protocol/values.hpp"

// The lines of a game's log, and of the working of a roll.

namespace astragal {

BOOST_DESCRIBE_ENUM(Event::Kind, step, phase, turn, notice)

namespace protocol {

struct Modifier {
    std::string why;
    int value = 0;
    std::string rule;
};
BOOST_DESCRIBE_STRUCT(Modifier, (), (why, value, rule))

struct LogEntry {
    Event::Kind kind{};  ///< A notice must not be missed, as that of a backup must not.
    std::string text;
    std::vector<std::string> rules;
    Omittable<std::vector<int>> dice;  ///< Empty where a player gave only the count.
    Omittable<int> rolled;             ///< What they came to.
    Omittable<int> sides;              ///< Those of its dice.
    Omittable<Side> secret_of;         ///< The one side that was told.
    Omittable<std::vector<Modifier>> modifiers;
};
BOOST_DESCRIBE_STRUCT(LogEntry, (), (kind, text, rules, dice, rolled, sides, secret_of, modifiers))

}  // namespace protocol
}  // namespace astragal

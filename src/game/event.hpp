#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dice/dice.hpp"
#include "game/modifiers.hpp"

namespace astragal {

/// A procedure and its arguments, as `resolve` and `odds` take them.
struct Call {
    std::string procedure;
    std::vector<std::string> arguments;

    bool operator==(const Call&) const = default;
};

/// A roll that a command would lead to.
struct Forecast {
    std::string title;
    Call call;
    std::string outcome{};  ///< The one that matters most, if it is not the first.
};

/// A Modifier that outlives its roll.
struct NotedModifier {
    std::string why;
    int value = 0;
    RuleId rule;
};

/// One thing that happened, with its working.
struct Event {
    /// A notice is a step that its reader must not miss.
    enum class Kind : std::uint8_t { step, phase, turn, notice };

    Kind kind = Kind::step;
    std::string text{};
    CitedRules rules{};
    std::optional<Handful> dice{};
    std::vector<NotedModifier> modifiers{};

    /// In a game: the call that works this step out again from its dice, and its first outcome.
    std::optional<Call> call{};
    std::vector<Face> call_dice{};  ///< Those of every step that it covers.
    int outcome = 0;
    std::optional<Side> secret_of{};  ///< The one side that may be told, if not all may.
};

}  // namespace astragal

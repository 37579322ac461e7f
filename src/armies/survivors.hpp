#pragma once

#include "armies/army_file.hpp"
#include "formats/scenario_file.hpp"
#include "game/aftermath.hpp"

namespace astragal {

/// What is left of one side of a game, and the account of it.
struct Survivors {
    std::string name;
    Remnants remnants;
    std::optional<std::string> toml{};  ///< The army's file. There is none if no unit is left.
    Notes notes{};                      ///< What became of its commanders, and any warning.

    /// "9 of its 12 units go on, 5 of them hurt."
    [[nodiscard]] std::string summary() const;
};

/// `game` began as `opening`, and need not be over. Nothing in the answer is a secret.
Survivors survivors_of(const Opening& opening, const Game& game, Side side, Recuperation recovery);

/// The side that "1", "2" or a side's name stands for. Refuses any other word.
Side side_called(std::string_view word, const Scenario& scenario);

}  // namespace astragal

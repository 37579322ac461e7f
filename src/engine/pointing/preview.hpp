#pragma once

#include "game/view.hpp"

// A page holds no rules, so it learns what a command would do by having it tried on a copy.

namespace astragal {

/// What follows from the answer to a question, as far as the first roll.
struct Sequel {
    std::vector<Piece> moved;
    std::vector<std::string> account;  ///< The log's lines, to the end of the phase at most.
};

struct Preview {
    std::optional<std::string> command{};  ///< If it is legal.
    std::optional<std::string> refusal{};
    std::optional<Base> end{};                  ///< Of a dragged unit.
    std::optional<std::vector<Piece>> moved{};  ///< Unknown if dice come first.
    std::vector<Mark> marks{};                  ///< Those that it would add.
    std::vector<Forecast> forecasts{};
    std::optional<Sequel> sequel{};
};

/// Why a command is illegal, if it is.
std::optional<std::string> refusal_of(const View& view, std::string_view command);

Preview preview_of(const View& view, const std::string& command);

/// Completes "VERB UNIT" with a place. If that is illegal it gives the furthest legal place on the
/// way there, and says what stops the unit at it.
Preview drag(const View& view, const std::string& start, Vec to, std::optional<Bearing> facing);

/// Completes "VERB UNIT TARGET" with the number of the target's part, such as a spot of wall, whose
/// order would point nearest to `at`. Any other command is given back as it is.
std::string aimed_at(const View& view, const std::string& start, Vec at);

/// "VERB UNIT X Y"
std::string with_place(std::string_view start, Vec place);

/// Null for a unit that is not on the table.
const Piece* piece_of(const Picture& picture, std::string_view handle);

}  // namespace astragal

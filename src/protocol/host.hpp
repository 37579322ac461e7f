#pragma once

#include "protocol/reference.hpp"
#include "protocol/roles.hpp"

// The host's list of games.

namespace astragal::protocol {

/// A shipped scenario's name, or a scenario file. A name is never taken for a path.
using ScenarioSource = std::variant<std::string, TextFile>;

struct NewGame {
    Mode mode{};
    Omittable<Side> side;  ///< The host's own.
    Omittable<std::string> computer;
    Omittable<ScenarioSource> scenario;
    /// In place of that, a shipped save's name. It keeps its own rules and seed.
    Omittable<std::string> save;
    Omittable<TextFile> house;
    Omittable<std::string> seed;  ///< Fixes the dice, which the log then announces.
};
BOOST_DESCRIBE_STRUCT(NewGame, (), (mode, side, computer, scenario, save, house, seed))

struct GameSummary {
    std::string id;
    std::string title;
    std::string rule_set;
    PerSide<std::string> sides;
    Mode mode{};
    Side side{};                          ///< The host's own, against the computer or a friend.
    std::optional<std::string> computer;  ///< Its level, in a game against it.
    int turn = 0;
    bool over = false;
    std::optional<Side> winner;
    bool is_conceded = false;
    std::int64_t played = 0;  ///< Seconds since 1970.
    std::string
        token;  ///< The host's own link, whose page is #/game/TOKEN. Empty if it is damaged.
    std::optional<std::string> damage;  ///< Why it cannot be opened.
    bool has_save = false;
    bool is_unseated = false;  ///< No link leads to its save, until it is seated afresh.
};
BOOST_DESCRIBE_STRUCT(GameSummary, (),
                      (id, title, rule_set, sides, mode, side, computer, turn, over, winner,
                       is_conceded, played, token, damage, has_save, is_unseated))

}  // namespace astragal::protocol

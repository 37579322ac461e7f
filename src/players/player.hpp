#pragma once

#include "players/search.hpp"

namespace astragal {

enum class PlayerKind : std::uint8_t { human, random, drill, search_1, search_2, search_3 };
BOOST_DESCRIBE_ENUM(PlayerKind, human, random, drill, search_1, search_2, search_3)

/// "search:1" is no name for an enumerator.
template <>
const std::vector<std::string>& names_of<PlayerKind>();

/// Also reads "search", as `search:2`.
PlayerKind parse_player(std::string_view word);

/// The one who gives hints.
inline constexpr PlayerKind adviser = PlayerKind::search_2;

using Players = PerSide<PlayerKind>;

/// Reads "drill,random".
Players parse_players(std::string_view text);

/// A seat's random numbers for one decision. They depend only on its own count of decisions, so a
/// resumed game goes on as it would have, and they tell nothing of the dice.
RandomStream decision_stream(StreamKey game, std::size_t seat, std::uint64_t decisions);

/// The computer in one seat of one game.
class Player {
public:
    explicit Player(PlayerKind kind);

    /// Whether `decide` would look ahead now, and so take a while.
    [[nodiscard]] bool must_think(const View& view) const {
        return search_ && search_->must_think(view);
    }
    /// Nothing if it has no legal command.
    std::optional<Command> decide(const View& view, RandomStream random,
                                  const Onlooker& onlooker = {});
    [[nodiscard]] std::vector<std::string> plan_in_words(const View& view) const {
        return search_ ? search_->plan_in_words(view) : std::vector<std::string>{};
    }

private:
    PlayerKind kind_;
    std::optional<Search> search_;
};

/// The command of a player who has only just sat down.
inline std::optional<Command> decide(PlayerKind kind, const View& view, RandomStream random) {
    return Player(kind).decide(view, random);
}

/// A person's seat gets his adviser.
inline PerSide<Player> seated(Players kinds) {
    std::ranges::replace(kinds, PlayerKind::human, adviser);
    return {{Player(kinds[Side::first]), Player(kinds[Side::second])}};
}

}  // namespace astragal

#pragma once

#include "game/view.hpp"

namespace astragal {

enum class PlayerKind : std::uint8_t { human, random, drill };
BOOST_DESCRIBE_ENUM(PlayerKind, human, random, drill)

using Players = PerSide<PlayerKind>;

/// Reads "drill,random".
Players parse_players(std::string_view text);

/// A seat's random numbers for one decision. They depend only on its own count of decisions, so a
/// resumed game goes on as it would have, and they tell nothing of the dice.
RandomStream decision_stream(StreamKey game, std::size_t seat, std::uint64_t decisions);

/// A computer player's command; nothing if it has no legal one.
std::optional<Command> decide(PlayerKind kind, const View& view, RandomStream random);

}  // namespace astragal

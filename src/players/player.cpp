#include "players/player.hpp"

namespace astragal {

Players parse_players(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ", ");
    if (words.size() != 2) {
        refuse("expected a player for each side, such as human,drill, not {}", in_quotes(text));
    }
    Players players{};
    for (const Side side : both_sides) {
        players[side] = static_cast<PlayerKind>(
            choose_name("player", words[index_of(side)], names_of<PlayerKind>()));
    }
    return players;
}

RandomStream decision_stream(StreamKey game, std::size_t seat, std::uint64_t decisions) {
    constexpr std::uint32_t first_seat_stream = 1U << 16U;
    game.stream = first_seat_stream + static_cast<std::uint32_t>(seat);
    return RandomStream(game, decisions << 32U);
}

std::optional<Command> decide(PlayerKind kind, const View& view, RandomStream random) {
    if (kind == PlayerKind::drill) return view.drill(random);
    if (kind != PlayerKind::random) return std::nullopt;
    std::vector<Command> choices = view.choices();
    if (choices.empty()) return std::nullopt;
    return std::move(choices[random.below(static_cast<std::uint32_t>(choices.size()))]);
}

}  // namespace astragal

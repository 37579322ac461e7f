#include "players/player.hpp"

namespace astragal {

template <>
const std::vector<std::string>& names_of<PlayerKind>() {
    static const std::vector<std::string> names{"human",    "random",   "drill",
                                                "search:1", "search:2", "search:3"};
    return names;
}

PlayerKind parse_player(std::string_view word) {
    if (same_name(word, "search")) return PlayerKind::search_2;
    return static_cast<PlayerKind>(choose_name("player", word, names_of<PlayerKind>()));
}

Players parse_players(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ", ");
    if (words.size() != 2) {
        refuse("expected a player for each side, such as human,drill, not {}", in_quotes(text));
    }
    Players players{};
    for (const Side side : both_sides) players[side] = parse_player(words[index_of(side)]);
    return players;
}

RandomStream decision_stream(StreamKey game, std::size_t seat, std::uint64_t decisions) {
    constexpr std::uint32_t first_seat_stream = 1U << 16U;
    game.stream = first_seat_stream + static_cast<std::uint32_t>(seat);
    return RandomStream(game, decisions << 32U);
}

Player::Player(PlayerKind kind) : kind_(kind) {
    if (kind > PlayerKind::drill)
        search_.emplace(static_cast<int>(index_of(kind) - index_of(PlayerKind::drill)));
}

std::optional<Command> Player::decide(const View& view, RandomStream random,
                                      const Onlooker& onlooker) {
    if (search_) return search_->decide(view, random, onlooker);
    if (kind_ == PlayerKind::drill) return view.drill(random);
    if (kind_ != PlayerKind::random) return std::nullopt;
    std::vector<Command> choices = view.choices();
    if (choices.empty()) return std::nullopt;
    return std::move(choices[random.below(static_cast<std::uint32_t>(choices.size()))]);
}

}  // namespace astragal

#include "lab/game_result.hpp"

#include "game/losses.hpp"

namespace astragal {
namespace {

/// Keeps the place where each unit last stood its ground, looking once in each phase.
class Scout {
public:
    void look(const Game& game) {
        if (std::exchange(phase_, game.progress()) == game.progress()) return;
        const Picture picture = game.whole_picture();
        places_.resize(std::max(places_.size(), picture.entries.size()));
        for (const Piece& piece : picture.pieces) {
            const UnitId unit = game.scenario().names.find(piece.handle);
            const auto entry =
                std::ranges::lower_bound(picture.entries, unit, {}, &RosterEntry::unit);
            if (!has_fallen(*entry)) places_[unit] = piece.base.centre;
        }
    }

    [[nodiscard]] std::optional<Vec> place_of(UnitId unit) const { return places_[unit]; }

private:
    std::optional<Progress> phase_;
    PerUnit<std::optional<Vec>> places_;
};

}  // namespace

GameResult play_game(Game& game, Players players, std::uint64_t seed, bool is_watched,
                     const std::atomic<bool>& is_unwanted) {
    GameResult result{seed};
    const EarlierLosses earlier(game.whole_picture());
    Scout scout;
    Log log;
    std::function<void(const Game&)> after_each;
    if (is_watched) {
        log = Log(result.rules.emplace());
        after_each = [&](const Game& now) { scout.look(now); };
        scout.look(game);
    }
    result.is_finished = play_out(game, players, {seed}, log, after_each, is_unwanted);
    result.winner = game.progress().winner;
    result.turns = game.progress().turn;

    const Picture end = game.whole_picture();
    const ArmyLosses losses = army_losses(end, earlier);
    for (const Side side : both_sides) result.losses[side] = losses.share(side);
    for (const RosterEntry& entry : end.entries) {
        if (!is_watched || !is_of_an_army(entry)) continue;
        result.units.resize(index_of(entry.unit) + 1);
        result.units.back() = {
            static_cast<double>(earlier.lost_since(entry)) / std::max(earlier.brought(entry), 1),
            has_fallen(entry), has_fallen(entry) ? scout.place_of(entry.unit) : std::nullopt};
    }
    return result;
}

}  // namespace astragal

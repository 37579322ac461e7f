#include "lab/bout.hpp"

namespace astragal {
namespace {

bool is_broken(const RosterEntry& entry) {
    return (!entry.is_present && entry.strength == 0) ||
           std::ranges::count(entry.remarks, Counter::fleeing, &Remark::counter) > 0;
}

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
            if (!is_broken(*entry)) places_[unit] = piece.base.centre;
        }
    }

    [[nodiscard]] std::optional<Vec> place_of(UnitId unit) const { return places_[unit]; }

private:
    std::optional<Progress> phase_;
    PerUnit<std::optional<Vec>> places_;
};

}  // namespace

Bout play_bout(Game& game, Players players, std::uint64_t seed, bool is_watched,
               const std::atomic<bool>& is_unwanted) {
    Bout bout{seed};
    Scout scout;
    Log log;
    std::function<void(const Game&)> after_each;
    if (is_watched) {
        log = Log(bout.rules.emplace());
        after_each = [&](const Game& now) { scout.look(now); };
        scout.look(game);
    }
    bout.is_finished = play_out(game, players, {seed}, log, after_each, is_unwanted);
    bout.winner = game.progress().winner;
    bout.turns = game.progress().turn;

    PerSide<double> full{};
    for (const RosterEntry& entry : game.whole_picture().entries) {
        if (!is_of_an_army(entry)) continue;
        const int lost = entry.full_strength - (is_broken(entry) ? 0 : entry.strength);
        bout.losses[entry.side] += lost;
        full[entry.side] += entry.full_strength;
        if (!is_watched) continue;
        bout.units.resize(index_of(entry.unit) + 1);
        bout.units.back() = {static_cast<double>(lost) / entry.full_strength, is_broken(entry),
                             is_broken(entry) ? scout.place_of(entry.unit) : std::nullopt};
    }
    for (const Side side : both_sides) bout.losses[side] /= std::max(full[side], 1.0);
    return bout;
}

}  // namespace astragal

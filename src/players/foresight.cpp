#include "players/foresight.hpp"

#include "dice/fated_dice.hpp"

namespace astragal {
namespace {

enum Stream : std::uint8_t { dice_stream, guess_stream, first_drill_stream };

/// The margin counts besides the result, since it tells much the same with less noise.
double worth_of(const Game& game, Side side) {
    const PerSide<double> peril = game.peril();
    const double lead = 2 * (peril[opponent(side)] - peril[side]);
    const double margin = 0.5 + 0.5 * lead / std::sqrt(1 + lead * lead);
    const Progress end = game.progress();
    if (!end.over) return margin;
    if (!end.winner) return (margin + 0.5) / 2;
    return (margin + (end.winner == side ? 1 : 0)) / 2;
}

}  // namespace

Foresight::Foresight(const View& view, const Portfolio& portfolio, std::int64_t work,
                     RandomStream& random, Onlooker onlooker)
    : view_(view),
      last_turn_(view.progress().turn + portfolio.horizon - 1),
      last_turn_of_tactics_(view.progress().turn + portfolio.term - 1),
      afterward_(portfolio.start),
      future_{random.below(UINT32_MAX)},
      work_(work),
      onlooker_(std::move(onlooker)) {
    if (onlooker_.playouts != nullptr) to_recall_ = *onlooker_.playouts;
}

double Foresight::play(const Plan& plan) {
    Playout playout;
    if (!to_recall_.empty()) {
        playout = to_recall_.front();
        to_recall_ = to_recall_.subspan(1);
    } else if (is_cut_short_ || !is_wanted()) {
        is_cut_short_ = true;
        playout.work = std::max<std::int64_t>(work_left(), 0);
    } else {
        playout = play_out(plan);
        has_played_ = true;
        if (onlooker_.playouts != nullptr) onlooker_.playouts->push_back(playout);
    }
    work_done_ += playout.work;
    return playout.worth;
}

bool Foresight::is_wanted() const {
    const double share = static_cast<double>(work_done_) / static_cast<double>(work_);
    return !has_played_ || !onlooker_.watch || onlooker_.watch(std::min(share, 1.0));
}

Playout Foresight::play_out(const Plan& plan) const {
    const auto key = [&](std::size_t stream) {
        return StreamKey{future_.seed, future_.game, static_cast<std::uint32_t>(stream)};
    };
    RandomStream guesses(key(guess_stream));
    PerSide<RandomStream> whims{
        {RandomStream(key(first_drill_stream)), RandomStream(key(first_drill_stream + 1))}};
    FatedDice dice(key(dice_stream));
    Log unheard;
    constexpr std::int64_t too_many = 2'000'000;
    std::int64_t commands = 0;
    const Side own = view_.side();
    const Tactics doctrine;
    const std::unique_ptr<Game> game = view_.guess(guesses);
    if (plan.opening) game->apply(own, *plan.opening, dice, unheard);
    for (Progress now = game->progress(); !now.over && now.turn <= last_turn_;
         now = game->progress()) {
        const Side side = *game->side_to_act();
        const Tactics& ours = now.turn <= last_turn_of_tactics_ ? plan.tactics : afterward_;
        game->apply(side, game->drill_with(side, side == own ? ours : doctrine, whims[side]), dice,
                    unheard);
        if (++commands > too_many) throw std::logic_error("a drill gives orders without end");
    }
    return {worth_of(*game, own), commands + 1 + game->progress().turn - view_.progress().turn};
}

}  // namespace astragal

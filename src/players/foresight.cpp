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
      onlooker_(std::move(onlooker)) {}

void Foresight::next_future() {
    ++future_.game;
    if (onlooker_ &&
        !onlooker_(std::min(static_cast<double>(work_done_) / static_cast<double>(work_), 1.0)))
        work_done_ = std::max(work_done_, work_);
}

double Foresight::play(const Plan& plan) {
    const auto key = [&](std::size_t stream) {
        return StreamKey{future_.seed, future_.game, static_cast<std::uint32_t>(stream)};
    };
    RandomStream guesses(key(guess_stream));
    PerSide<RandomStream> whims{
        {RandomStream(key(first_drill_stream)), RandomStream(key(first_drill_stream + 1))}};
    FatedDice dice(key(dice_stream));
    Log unheard;
    const std::int64_t too_much = work_done_ + 2'000'000;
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
        if (++work_done_ > too_much) throw std::logic_error("a drill gives orders without end");
    }
    work_done_ += 1 + game->progress().turn - view_.progress().turn;
    return worth_of(*game, own);
}

}  // namespace astragal

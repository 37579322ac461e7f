#include "lab/simulation.hpp"

#include "dice/seeded_dice.hpp"

namespace astragal {
namespace {

Summary play_one(const Game& start, const Simulation& plan, StreamKey key,
                 const std::atomic<bool>& is_unwanted) {
    Summary summary;
    const std::unique_ptr<Game> game = as_known_to(plan.audience, start, key);
    Log log = plan.tally ? Log(summary.rules) : Log();
    const bool is_finished = play_out(*game, plan.players, key, log, {}, is_unwanted);
    const Progress end = game->progress();
    summary.turns += end.turn;
    if (!is_finished) {
        ++summary.unfinished;
    } else if (end.winner) {
        ++summary.wins[*end.winner];
    } else {
        ++summary.draws;
    }
    return summary;
}

}  // namespace

bool play_out(Game& game, Players players, StreamKey key, Log& log,
              const std::function<void(const Game&)>& after_each,
              const std::atomic<bool>& is_unwanted) {
    constexpr int most_commands = 2'000'000;
    SeededDice dice(key);
    PerSide<Player> computers = seated(players);
    PerSide<std::uint64_t> decisions{};
    const Onlooker onlooker{[&](double /*share*/) { return !is_unwanted; }};
    for (int commands = 0; commands < most_commands && !is_unwanted; ++commands) {
        const auto side = game.side_to_act();
        if (!side || players[*side] == PlayerKind::human) break;
        const auto command = computers[*side].decide(
            View(game, *side), decision_stream(key, index_of(*side), decisions[*side]++), onlooker);
        if (!command) break;
        try {
            game.apply(*side, *command, dice, log);
        } catch (const InputError&) {
            break;
        }
        if (after_each) after_each(game);
    }
    return game.progress().over;
}

std::unique_ptr<Game> as_known_to(Audience audience, const Game& game, StreamKey key) {
    if (audience == Audience::all_knowing()) return game.clone();
    key.stream = 1;
    RandomStream random(key);
    return game.guess(audience.side(), random);
}

Summary& Summary::operator+=(const Summary& other) {
    for (const Side side : both_sides) wins[side] += other.wins[side];
    draws += other.draws;
    unfinished += other.unfinished;
    turns += other.turns;
    std::ranges::transform(rules, other.rules, rules.begin(), std::plus{});
    return *this;
}

Summary simulate(const Game& start, const Simulation& plan, BatchRunner& runner) {
    Summary total;
    const auto play = [&](std::int64_t number, const std::atomic<bool>& is_unwanted) {
        return play_one(start, plan, {plan.seed, static_cast<std::uint32_t>(number)}, is_unwanted);
    };
    runner.run(plan.games, play, [&](const Summary& game) {
        total += game;
        return true;
    });
    return total;
}

}  // namespace astragal

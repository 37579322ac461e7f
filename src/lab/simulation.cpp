#include "lab/simulation.hpp"

#include <atomic>
#include <future>

#include "dice/seeded_dice.hpp"

namespace astragal {
namespace {

void play_one(const Game& start, const Simulation& plan, std::uint32_t number, Summary& summary) {
    const std::unique_ptr<Game> game = start.clone();
    Log log = plan.tally ? Log(summary.rules) : Log();
    const bool is_finished = play_out(*game, plan.players, {plan.seed, number}, log);
    const Progress end = game->progress();
    summary.turns += end.turn;
    if (!is_finished) {
        ++summary.unfinished;
    } else if (end.winner) {
        ++summary.wins[*end.winner];
    } else {
        ++summary.draws;
    }
}

}  // namespace

bool play_out(Game& game, Players players, StreamKey key, Log& log,
              const std::function<void(const Game&)>& after_each) {
    constexpr int most_commands = 2'000'000;
    SeededDice dice(key);
    PerSide<std::uint64_t> decisions{};
    for (int commands = 0; commands < most_commands; ++commands) {
        const auto side = game.side_to_act();
        if (!side) break;
        const auto command = decide(players[*side], View(game, *side),
                                    decision_stream(key, index_of(*side), decisions[*side]++));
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

Summary& Summary::operator+=(const Summary& other) {
    for (const Side side : both_sides) wins[side] += other.wins[side];
    draws += other.draws;
    unfinished += other.unfinished;
    turns += other.turns;
    std::ranges::transform(rules, other.rules, rules.begin(), std::plus{});
    return *this;
}

Summary simulate(const Game& start, const Simulation& plan,
                 const std::function<void(std::int64_t)>& progress) {
    std::atomic<std::int64_t> begun = 0;
    std::atomic<std::int64_t> finished = 0;
    const auto work = [&] {
        Summary summary;
        for (auto number = begun++; number < plan.games; number = begun++) {
            play_one(start, plan, static_cast<std::uint32_t>(number), summary);
            ++finished;
        }
        return summary;
    };
    std::vector<std::future<Summary>> workers(
        std::min(static_cast<std::uint32_t>(plan.threads), plan.games));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);

    Summary total;
    for (auto& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            progress(finished);
        }
        total += worker.get();
    }
    return total;
}

}  // namespace astragal

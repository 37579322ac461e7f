#include "lab/series.hpp"

#include <boost/json/value.hpp>

namespace astragal {
namespace {

template <class Measure>
void keep_greatest(std::optional<GameResult>& kept, const GameResult& result, Measure measure) {
    if (!kept || measure(result) > measure(*kept)) kept = result;
}

}  // namespace

void Series::add(const GameResult& result) {
    constexpr std::size_t most_kept = 200;
    ++games_;
    scores_.add(result.score());
    turns_.add(result.turns);
    ++lengths_[result.turns];
    for (const Side side : both_sides) losses_[side].add(result.losses[side]);
    if (!result.is_finished) {
        ++unfinished_;
        return;
    }
    const GameResult brief{result.seed, true, result.winner, result.turns, result.losses};
    if (first_games_.size() < most_kept) first_games_.push_back(brief);
    keep_greatest(shortest_, brief, [](const GameResult& each) { return -each.turns; });
    keep_greatest(longest_, brief, [](const GameResult& each) { return each.turns; });
    if (!result.winner) return;
    const Side winner = *result.winner;
    ++wins_[winner];
    keep_greatest(greatest_win_[winner], brief, [&](const GameResult& each) {
        return each.losses[opponent(winner)] - each.losses[winner];
    });
}

// It has the commonest result, and is the nearest to the mean in its length and losses.
const GameResult& Series::typical() const {
    return *std::ranges::min_element(first_games_, {}, [&](const GameResult& result) {
        const auto strangeness = [](double value, const Sample& sample) {
            return sample.deviation() > 0 ? std::abs(value - sample.mean()) / sample.deviation()
                                          : 0;
        };
        double total = strangeness(result.turns, turns_);
        for (const Side side : both_sides) total += strangeness(result.losses[side], losses_[side]);
        return std::pair(-(result.winner ? wins_[*result.winner] : draws()), total);
    });
}

std::vector<Notable> Series::notable(const std::shared_ptr<const Opening>& opening,
                                     Players players) const {
    std::vector<Notable> games;
    if (first_games_.empty()) return games;
    const Scenario& scenario = opening->game->scenario();
    const auto add = [&](std::string name, std::string title,
                         const std::optional<GameResult>& result) {
        if (result)
            games.push_back({std::move(name), std::move(title), ending_of(*result, scenario),
                             opening, players, result->seed});
    };
    add("typical", "A typical game", typical());
    for (const Side side : both_sides)
        add(fmt::format("best-for-{}", name_of(side)),
            fmt::format("The best for {}", scenario.sides[side]), greatest_win_[side]);
    add("shortest", "The shortest", shortest_);
    add("longest", "The longest", longest_);
    return games;
}

Section Series::results(std::string heading, const Scenario& scenario, Players players) const {
    Section section{.heading = std::move(heading),
                    .table = {"", {"", "games", "share", "95% interval"}},
                    .chart = Section::Chart::shares};
    const auto add = [&](std::string name, std::int64_t count, std::optional<Side> side) {
        const Estimate rate = rate_of(count, games_);
        section.add(
            {std::move(name), std::to_string(count), percent(rate), interval_text(rate.interval)},
            {rate, side});
    };
    for (const Side side : both_sides)
        add(fmt::format("Won by {} ({})", scenario.sides[side], name_of(players[side])),
            wins_[side], side);
    add("Drawn", draws(), std::nullopt);
    if (unfinished_ > 0) add("Unfinished (a bug)", unfinished_, std::nullopt);
    return section;
}

boost::json::object Series::figures() const {
    const auto both = [](auto figure) {
        return boost::json::array{figure(Side::first), figure(Side::second)};
    };
    return {{"games", games_},
            {"wins", both([&](Side side) { return wins_[side]; })},
            {"draws", draws()},
            {"unfinished", unfinished_},
            {"win_rates", both([&](Side side) { return estimate_json(win_rate(side)); })},
            {"score", estimate_json(score())},
            {"mean_turns", turns_.mean()},
            {"mean_losses", both([&](Side side) { return losses_[side].mean(); })}};
}

std::string ending_of(const GameResult& result, const Scenario& scenario) {
    const Side side = result.winner.value_or(Side::first);
    return fmt::format("{} in turn {}, with {} lost against {}.",
                       result.winner ? "Won by " + scenario.sides[side] : "Drawn", result.turns,
                       percent(result.losses[side], 0), percent(result.losses[opponent(side)], 0));
}

}  // namespace astragal

#include "lab/series.hpp"

#include <boost/json/value.hpp>

namespace astragal {
namespace {

template <class Measure>
void keep_greatest(std::optional<Bout>& kept, const Bout& bout, Measure measure) {
    if (!kept || measure(bout) > measure(*kept)) kept = bout;
}

}  // namespace

void Series::add(const Bout& bout) {
    constexpr std::size_t most_kept = 200;
    ++games_;
    scores_.add(bout.score());
    turns_.add(bout.turns);
    ++lengths_[bout.turns];
    for (const Side side : both_sides) losses_[side].add(bout.losses[side]);
    if (!bout.is_finished) {
        ++unfinished_;
        return;
    }
    const Bout brief{bout.seed, true, bout.winner, bout.turns, bout.losses};
    if (first_games_.size() < most_kept) first_games_.push_back(brief);
    keep_greatest(shortest_, brief, [](const Bout& each) { return -each.turns; });
    keep_greatest(longest_, brief, [](const Bout& each) { return each.turns; });
    if (!bout.winner) return;
    const Side winner = *bout.winner;
    ++wins_[winner];
    keep_greatest(greatest_win_[winner], brief, [&](const Bout& each) {
        return each.losses[opponent(winner)] - each.losses[winner];
    });
}

// It has the commonest result, and is the nearest to the mean in its length and losses.
const Bout& Series::typical() const {
    return *std::ranges::min_element(first_games_, {}, [&](const Bout& bout) {
        const auto strangeness = [](double value, const Sample& sample) {
            return sample.deviation() > 0 ? std::abs(value - sample.mean()) / sample.deviation()
                                          : 0;
        };
        double total = strangeness(bout.turns, turns_);
        for (const Side side : both_sides) total += strangeness(bout.losses[side], losses_[side]);
        return std::pair(-(bout.winner ? wins_[*bout.winner] : draws()), total);
    });
}

std::vector<Notable> Series::notable(const std::shared_ptr<const Opening>& opening,
                                     Players players) const {
    std::vector<Notable> games;
    if (first_games_.empty()) return games;
    const Scenario& scenario = opening->game->scenario();
    const auto add = [&](std::string name, std::string title, const std::optional<Bout>& bout) {
        if (bout)
            games.push_back({std::move(name), std::move(title), ending_of(*bout, scenario), opening,
                             players, bout->seed});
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

std::string ending_of(const Bout& bout, const Scenario& scenario) {
    const Side side = bout.winner.value_or(Side::first);
    return fmt::format("{} in turn {}, with {} lost against {}.",
                       bout.winner ? "Won by " + scenario.sides[side] : "Drawn", bout.turns,
                       percent(bout.losses[side], 0), percent(bout.losses[opponent(side)], 0));
}

}  // namespace astragal

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>

#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/odds_chart.hpp"
#include "cli/print.hpp"
#include "formats/ledger.hpp"
#include "lab/simulation.hpp"
#include "lab/statistics.hpp"
#include "platform/read_file.hpp"

namespace astragal {
namespace {

namespace json = boost::json;

Simulation plan_for(const Invocation& call) {
    constexpr std::int64_t usual_games = 1000;
    constexpr std::int64_t most_games = 1'000'000'000;
    const Players players = players_for(call).value_or(two_drills);
    if (std::ranges::count(players, PlayerKind::human) > 0) {
        refuse("--players: only the computer plays in a simulation; use drill, random or search");
    }
    return {players,
            static_cast<std::uint32_t>(call.number("--games", 1, most_games).value_or(usual_games)),
            call.seed(), call.has("--tally")};
}

/// Each rule with the times that it took effect.
std::vector<std::pair<RuleText, std::uint64_t>> tally_of(const Summary& summary,
                                                         const Rulebook& book) {
    std::vector<std::pair<RuleText, std::uint64_t>> tally;
    for (const RuleText& rule : ledger_of(book).rules)
        tally.emplace_back(rule, summary.rules.at(rule.number()));
    return tally;
}

double mean_turns(const Summary& summary, const Simulation& plan) {
    return static_cast<double>(summary.turns) / plan.games;
}

json::object summary_json(const Summary& summary, const Simulation& plan, const Rulebook& book) {
    json::array intervals;
    for (const std::int64_t wins : summary.wins) {
        const Interval interval = interval_95(wins, plan.games);
        intervals.push_back(json::array{interval.low, interval.high});
    }
    json::object object{{"games", plan.games},
                        {"wins", json::array(summary.wins.begin(), summary.wins.end())},
                        {"draws", summary.draws},
                        {"unfinished", summary.unfinished},
                        {"intervals", std::move(intervals)},
                        {"mean_turns", mean_turns(summary, plan)},
                        {"seed", plan.seed}};
    if (plan.tally) {
        json::object& rules = object["rules"].emplace_object();
        for (const auto& [rule, times] : tally_of(summary, book)) rules[rule.id] = times;
    }
    return object;
}

void print_summary(const Screen& screen, const Summary& summary, const Simulation& plan,
                   const Scenario& scenario) {
    Table table{fmt::format("{}: {}", scenario.title, Count{plan.games, "game"}),
                {"", "games", "share", "95% interval", ""}};
    const auto add = [&](std::string name, std::int64_t games) {
        const Estimate share = rate_of(games, plan.games);
        table.rows.push_back({std::move(name), std::to_string(games), percent(share),
                              interval_text(share.interval), bar(share.value)});
    };
    for (const Side side : both_sides) {
        add(fmt::format("Won by {} ({})", scenario.sides[side], name_of(plan.players[side])),
            summary.wins[side]);
    }
    add("Drawn", summary.draws);
    if (summary.unfinished > 0) add("Unfinished (a bug)", summary.unfinished);
    print_table(screen, table);
    *screen.stream << fmt::format("A game lasts {:.1f} turns on average. Seed {}\n",
                                  mean_turns(summary, plan), plan.seed);
}

void print_tally(const Screen& screen, const Summary& summary, const Simulation& plan,
                 const Rulebook& book) {
    Table table{"Rules that took effect", {"", "times", "a game", ""}};
    for (const auto& [rule, times] : tally_of(summary, book)) {
        table.rows.push_back({marked_id(rule), std::to_string(times),
                              fmt::format("{:.2f}", static_cast<double>(times) / plan.games),
                              gist_of(rule)});
    }
    *screen.stream << '\n';
    print_table(screen, table);
}

void simulate_from(const Game& start, const Rulebook& book, Simulation plan, const Invocation& call,
                   Console& console) {
    const Summary summary = [&] {
        ProgressMeter meter(console.err, plan.games, "games");
        BatchRunner runner(threads_for(call), watching(meter, console));
        return simulate(start, plan, runner);
    }();
    if (summary.games() == 0) throw std::runtime_error("stopped before any game was finished");
    if (summary.games() < plan.games)
        *console.err.stream << fmt::format("Stopped after {} of {} games.\n", summary.games(),
                                           plan.games);
    plan.games = static_cast<std::uint32_t>(summary.games());
    if (call.has("--json")) {
        print_json(console.out, summary_json(summary, plan, book));
        return;
    }
    announce_house_rules(console.out, book);
    print_summary(console.out, summary, plan, start.scenario());
    if (plan.tally) print_tally(console.out, summary, plan, book);
}

}  // namespace

void simulate_command(const Invocation& call, Console& console) {
    Simulation plan = plan_for(call);
    Source source = find_source(call.words.front());
    if (is_save(source)) {
        const LoadedSave loaded = open_save(source, call, console);
        if (loaded.session.is_umpired())
            refuse("{}: this game is on a real table, so the computer cannot play it", source.name);
        plan.audience = reader_of(loaded.session);
        simulate_from(loaded.session.game(), loaded.session.rulebook(), plan, call, console);
    } else {
        const Opening opening = open_scenario(std::move(source), call.house_rules());
        simulate_from(*opening.game, opening.book, plan, call, console);
    }
}

}  // namespace astragal

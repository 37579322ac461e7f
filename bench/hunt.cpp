// Hunts for dead ends and broken invariants: `hunt RULESET [SECONDS [SEED]]` plays random
// against random on each of the rule set's scenarios in turn. Exits with 1 if it finds either.

#include <chrono>
#include <ctime>
#include <iostream>

#include "base/names.hpp"
#include "formats/scenario_file.hpp"
#include "lab/simulation.hpp"

namespace {

using namespace astragal;

constexpr std::int64_t most_games = 100'000;
constexpr std::chrono::seconds most_time = std::chrono::minutes(20);
constexpr std::chrono::minutes time_between_reports{1};

/// Of the CPU, so that a busy machine hunts as far as an idle one.
std::chrono::seconds time_spent() {
    return std::chrono::seconds(std::clock() / CLOCKS_PER_SEC);
}

struct Hunt {
    std::int64_t games = 0;
    std::int64_t commands = 0;
    std::int64_t dead_ends = 0;
    std::int64_t broken_invariants = 0;
};

void say(const std::string& line) {
    std::cout << line << '\n' << std::flush;
}

void report(std::string_view heading, const Hunt& hunt) {
    say(fmt::format("{}: {} games, {} commands, {} s, {} dead ends, {} broken invariants", heading,
                    hunt.games, hunt.commands, time_spent().count(), hunt.dead_ends,
                    hunt.broken_invariants));
}

std::vector<Opening> openings_of(const RuleSet& set) {
    std::vector<Opening> openings;
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        Opening opening = open_scenario(shipped_source(scenario.path));
        if (&opening.book.set() == &set) openings.push_back(std::move(opening));
    }
    return openings;
}

void play(const Opening& opening, StreamKey key, Hunt& hunt) {
    const std::unique_ptr<Game> game = opening.game->clone();
    std::int64_t commands = 0;
    std::optional<std::string> fault;
    std::atomic<bool> is_broken = false;
    const auto check = [&](const Game& position) {
        ++commands;
        fault = position.fault();
        is_broken = fault.has_value();
    };
    bool is_finished = false;
    try {
        Log log;
        is_finished =
            play_out(*game, {{PlayerKind::random, PlayerKind::random}}, key, log, check, is_broken);
    } catch (const std::exception& error) {
        fault = error.what();
    }
    ++hunt.games;
    hunt.commands += commands;
    if (is_finished && !fault) return;
    ++(fault ? hunt.broken_invariants : hunt.dead_ends);
    say(fmt::format("{}, seed {}, game {}, after command {}: {}", opening.scenario.name, key.seed,
                    key.game, commands, fault.value_or("a dead end")));
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.empty() || words.size() > 3) refuse("the form is hunt RULESET [SECONDS [SEED]]");
    const RuleSet& set = find_rule_set(words[0]);
    const std::chrono::seconds time(words.size() > 1 ? parse_integer(words[1], 1, most_time.count())
                                                     : most_time.count());
    const std::uint64_t seed = words.size() > 2 ? parse_seed(words[2]) : 1;
    const std::vector<Opening> openings = openings_of(set);

    Hunt hunt;
    std::chrono::seconds next_report = time_between_reports;
    for (std::uint32_t number = 0; number < most_games && time_spent() < time; ++number) {
        play(openings.at(number % openings.size()), {seed, number}, hunt);
        if (time_spent() < next_report) continue;
        report(fmt::format("{}, so far", set.name), hunt);
        next_report += time_between_reports;
    }
    report(fmt::format("{}, seed {}", set.name, seed), hunt);
    return hunt.dead_ends + hunt.broken_invariants == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}

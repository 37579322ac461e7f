// Times questions of odds, natively or in WebAssembly. All times are in seconds.
//
//     time_odds exact|ROLLS RULESET PROCEDURE    Each line of input is one question's arguments.
//     time_odds matchups RULESET                 Prints the time of a pair, on one thread.

#include <chrono>
#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dice/enumerated_dice.hpp"
#include "formats/rulebook.hpp"
#include "odds/estimate.hpp"
#include "odds/match_ups.hpp"

namespace {

using namespace astragal;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Works out every outcome, exactly if `rolls` is 0. False if that is refused as too large.
bool answer(const Situation& situation, std::int64_t rolls) try {
    if (rolls == 0) {
        exact_odds(situation);
    } else {
        sample(situation, rolls, 1, [](std::int64_t) {});
    }
    return true;
} catch (const TooManyWays&) {
    return false;
}

void time_questions(const RuleSet& set, std::string_view name, std::int64_t rolls) {
    const auto begun = Clock::now();
    const Rulebook book(set);
    const double loading = seconds_since(begun);

    std::vector<double> seconds;
    std::vector<bool> refused;
    for (std::string line; std::getline(std::cin, line);) {
        const std::vector<std::string_view> pieces = split(line);
        const std::vector<std::string> words(pieces.begin(), pieces.end());
        const auto asked = Clock::now();
        refused.push_back(!answer(book.rules().situation(name, words), rolls));
        seconds.push_back(seconds_since(asked));
    }
    fmt::print("{{\"loading\": {}, \"seconds\": {}, \"refused\": {}}}\n", loading, seconds,
               std::as_const(refused));
}

void time_match_ups(const RuleSet& set) {
    const Rulebook book(set);
    const std::vector<Contender> types = book.rules().match_ups().value().troop_types;
    const auto begun = Clock::now();
    const Matchmaker matchmaker(book.rules());
    for (const Contender& attacker : types) {
        for (const Contender& defender : types)
            std::ignore = matchmaker.solve(attacker, defender, OddsContext::full_work);
    }
    fmt::print("{}\n", seconds_since(begun) / static_cast<double>(types.size() * types.size()));
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == "matchups") {
        time_match_ups(find_rule_set(words[1]));
    } else if (words.size() == 3) {
        const std::int64_t rolls = words[0] == "exact" ? 0 : parse_integer(words[0], 1, INT32_MAX);
        time_questions(find_rule_set(words[1]), words[2], rolls);
    } else {
        refuse("usage: time_odds exact|ROLLS RULESET PROCEDURE, or time_odds matchups RULESET");
    }
} catch (const std::exception& error) {
    std::cerr << "time_odds: " << error.what() << '\n';
    return 2;
}

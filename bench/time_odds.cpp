// Prints the seconds that one question takes once the rules are loaded, with nothing warmed up.

#include <chrono>

#include <fmt/format.h>

#include "base/names.hpp"
#include "base/numbers.hpp"
#include "formats/rulebook.hpp"
#include "odds/odds.hpp"

namespace astragal {
namespace {

double seconds_for(std::span<const std::string> words) {
    if (words.size() < 3) refuse("usage: time_odds exact|ROLLS RULESET PROCEDURE [KEY=VALUE...]");
    const std::int64_t rolls = words[0] == "exact" ? 0 : parse_integer(words[0], 1, INT32_MAX);
    const auto procedures = Rulebook(find_rule_set(words[1])).rules().procedures();
    const Procedure& procedure = choose_named("procedure", words[2], procedures);

    const auto start = std::chrono::steady_clock::now();
    const Situation situation = procedure.with(words.subspan(3));
    if (rolls == 0) {
        exact_odds(situation);
    } else {
        sample(situation, rolls, 1, [](std::int64_t) {});
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace
}  // namespace astragal

int main(int argc, char** argv) {
    try {
        fmt::print("{}\n", astragal::seconds_for(std::vector<std::string>(argv + 1, argv + argc)));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "time_odds: %s\n", error.what());
        return 2;
    }
}

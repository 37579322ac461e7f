// Plays the games of a scenario that its signature is a digest of, and prints what the command line
// would of them. It is for WebAssembly, which has no command line. Arguments: SCENARIO PLAYERS...

#include <iostream>

#include <boost/json.hpp>

#include "formats/ledger.hpp"
#include "lab/findings.hpp"
#include "lab/simulation.hpp"
#include "session/loading.hpp"
#include "shipped.hpp"

namespace {

using namespace astragal;
namespace json = boost::json;

json::object many_games(const Opening& opening) {
    const Simulation plan{parse_players("drill,drill"), 50, 1, true};
    BatchRunner runner;
    const Summary summary = simulate(*opening.game, plan, runner);
    json::object rules;
    for (const RuleText& rule : ledger_of(opening.book).rules) {
        const std::uint64_t times = summary.rules.at(rules.size() + 1);
        rules[rule.id] = times;
    }
    return {{"wins", json::array(summary.wins.begin(), summary.wins.end())},
            {"draws", summary.draws},
            {"mean_turns", static_cast<double>(summary.turns) / plan.games},
            {"rules", std::move(rules)}};
}

json::object one_game(const Notable& game) {
    const std::string save = played_out(game.first_line());
    const Progress end = load_save({"the save", save}).session.game().progress();
    return {{"winner", end.winner ? json::value(index_of(*end.winner)) : json::value()},
            {"turns", end.turn},
            {"save", save}};
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto opening = std::make_shared<const Opening>(open_shipped(words.at(0)));
    json::object played{{"many", many_games(*opening)}};
    for (const std::string& players : std::span(words).subspan(1))
        played[players] =
            one_game({.opening = opening, .players = parse_players(players), .seed = 1});
    std::cout << played << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

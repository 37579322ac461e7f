// Prints every round of melee in some drill games of a Hail Caesar scenario, as a fight to the
// finish: a line of JSON for each, with its arguments. Arguments: SCENARIO GAMES

#include <iostream>

#include <boost/json.hpp>

#include "base/numbers.hpp"
#include "lab/simulation.hpp"
#include "shipped.hpp"

namespace {

using namespace astragal;

void list_fights(const Game& start, std::uint32_t number) {
    std::vector<Event> events;
    Log log(events);
    play_out(*start.clone(), {{PlayerKind::drill, PlayerKind::drill}}, {1, number}, log);
    for (Event& event : events) {
        if (!event.call || event.call->procedure != "fight") continue;
        std::erase(event.call->arguments, "rounds=1");
        std::cout << boost::json::value_from(event.call->arguments) << '\n';
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const Opening opening = open_shipped(words.at(0));
    const auto games = static_cast<std::uint32_t>(parse_int(words.at(1), 1, INT32_MAX));
    for (std::uint32_t number = 0; number < games; ++number) list_fights(*opening.game, number);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

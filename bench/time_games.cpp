// Prints the drill games of a scenario that one thread plays in a second: first as a simulation
// does, and then the same games with every event put into words.

#include <chrono>
#include <iostream>

#include "lab/simulation.hpp"
#include "shipped.hpp"

namespace {

using namespace astragal;

double seconds_for(const Game& start, std::uint32_t number, bool has_events) {
    const auto begun = std::chrono::steady_clock::now();
    std::vector<Event> events;
    Log log = has_events ? Log(events) : Log();
    play_out(*start.clone(), {{PlayerKind::drill, PlayerKind::drill}}, {1, number}, log);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const Opening opening = open_shipped(words.at(0));
    double silent = 0;
    double told = 0;
    std::uint32_t games = 0;
    // By turns, so that a busy machine slows both alike.
    for (; silent < 2; ++games) {
        silent += seconds_for(*opening.game, games, false);
        told += seconds_for(*opening.game, games, true);
    }
    std::cout << games / silent << ' ' << games / told << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

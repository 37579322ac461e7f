#pragma once

#include "formats/rulebook.hpp"

namespace astragal {

struct ShippedScenario {
    std::string name;
    std::string_view path;
};

std::vector<ShippedScenario> shipped_scenarios();
/// Games that have been begun, for a newcomer to step through and play on from.
std::vector<ShippedScenario> shipped_saves();
/// Army lists, each with a sample army.
std::vector<ShippedScenario> shipped_lists();

/// Where the figures stand: on a table that Astragal keeps, or on a real one with an umpire.
enum class Venue : std::uint8_t { screen, table };

/// A game at its start, and all that a save needs to make it again.
struct Opening {
    Source scenario;
    Rulebook book;
    std::unique_ptr<Game> game;
    Venue venue = Venue::screen;
};

/// `house` is laid over the scenario's own house rules. Refuses a bad file, listing its problems.
Opening open_scenario(Source scenario, std::optional<Tree> house = std::nullopt,
                      Venue venue = Venue::screen);
/// The same, where `file` is what the scenario's text says.
Opening open_parsed(Source scenario, Tree file, std::optional<Tree> house,
                    Venue venue = Venue::screen);

}  // namespace astragal

#pragma once

#include "cli/console.hpp"
#include "game/game.hpp"

namespace astragal {

/// Tells a game to a person as it goes.
class Narrator {
public:
    /// It shows what `audience` may see; with none, what a spectator may.
    Narrator(Screen screen, std::optional<Side> audience) : screen_(screen), audience_(audience) {}

    void introduce(const Game& game) const;
    /// The events of one command, then the map and rosters if a turn began in it.
    void tell(const Game& game, std::span<const Event> events);
    void show_position(const Game& game) const;
    /// The last position and the result, or where an unfinished game stopped.
    void conclude(const Game& game) const;

private:
    Screen screen_;
    std::optional<Side> audience_;
    /// A phase's heading waits until something happens in it.
    std::string heading_;
};

void print_rosters(const Screen& screen, const Picture& picture);

}  // namespace astragal

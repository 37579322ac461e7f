#pragma once

#include "cli/console.hpp"
#include "game/audience.hpp"
#include "session/session.hpp"

namespace astragal {

/// Tells a game to a person as it goes.
class Narrator {
public:
    Narrator(Screen screen, Audience audience) : screen_(std::move(screen)), audience_(audience) {}

    /// For people who take turns at one terminal. It wipes the last one's secrets, and waits for
    /// the next to sit down.
    void hand_over(const Game& game, Side side, Console& console);

    void introduce(const Game& game) const;
    /// The events of one command, then the map and rosters if a turn began in it.
    void tell(const Game& game, std::span<const Event> events);
    void show_position(const Game& game);
    /// The last position and the result, or where an unfinished game stopped.
    void conclude(const Session& session);

private:
    /// Of a longer roster, only the rows that have changed are shown again.
    static constexpr std::size_t longest_repeated = 16;

    Screen screen_;
    Audience audience_;
    /// A phase's heading waits until something happens in it.
    std::string heading_;
    /// What a side has still to be told, from while the other had the terminal.
    std::vector<Event> missed_;
    PerSide<Table> last_rosters_;
};

void print_rosters(const Screen& screen, const Picture& picture);

}  // namespace astragal

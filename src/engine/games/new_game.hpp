#pragma once

#include "engine/games/room_record.hpp"
#include "protocol/host.hpp"

namespace astragal {

/// Refuses any name but a computer player's.
PlayerKind parse_computer(std::string_view name);

/// A game that is ready to be stored.
struct NewGame {
    std::string save;
    RoomRecord record;

    /// Refuses a bad scenario, listing its problems.
    static NewGame from_form(const protocol::NewGame& form);
    /// Refuses a damaged save. With no `seating`, it is seated as it was last played.
    static NewGame from_save(const Source& save, std::optional<Seating> seating);
};

}  // namespace astragal

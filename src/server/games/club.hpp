#pragma once

#include "server/games/room.hpp"

namespace astragal {

/// What a token opens.
struct Link {
    std::shared_ptr<Room> room;
    Role role{};
};

/// All the server's games, and the keys to them. Any thread may call it.
class Club {
public:
    Club(std::filesystem::path folder, Workers& workers, Workers& thinkers);

    [[nodiscard]] const GamesFolder& folder() const { return folder_; }

    [[nodiscard]] bool is_host(std::string_view key) const;
    // Each rejects a name that it does not know.
    [[nodiscard]] Link link(std::string_view token) const;
    [[nodiscard]] std::shared_ptr<Room> room(const GameId& id) const;
    [[nodiscard]] std::vector<std::shared_ptr<Room>> rooms() const;

    /// Rejects one over the limit.
    std::shared_ptr<Room> add(std::string_view save, const Booking& booking);
    /// Once its room has removed it.
    void forget(const GameId& id);

private:
    std::shared_ptr<Room> open(const GameId& id, const std::map<Role, std::string>& tokens);

    GamesFolder folder_;
    Workers* workers_;
    Workers* thinkers_;
    std::mutex adding_;
    /// Never held over a write to disk, since the I/O thread waits for it.
    mutable std::mutex mutex_;
    std::map<GameId, std::shared_ptr<Room>> rooms_;
    std::map<std::string, Link> links_by_digest_;
};

}  // namespace astragal

#pragma once

#include "engine/games/room.hpp"

namespace astragal {

/// What a token opens.
struct Link {
    std::shared_ptr<Room> room;
    Role role{};
};

/// What can be told of a game without opening its save.
struct KeptGame {
    GameId id;
    /// None if it is missing or damaged.
    std::optional<RoomRecord> booking{};
    /// Why the game cannot be opened.
    std::optional<std::string> damage{};
    bool has_save = false;
    /// Its save is there, but no link leads to it.
    bool is_unseated = false;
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

    /// Catches up with what has been put into the folder or taken out of it, and lists all, latest
    /// first.
    std::vector<KeptGame> survey();
    /// Reads its booking afresh, and has the links in that open it.
    KeptGame look_over(const std::shared_ptr<Room>& room);

    /// Rejects one over the limit.
    std::shared_ptr<Room> add(std::string_view save, const RoomRecord& booking);
    /// Once its room has removed it.
    void forget(const GameId& id);

private:
    /// Makes it if need be.
    std::shared_ptr<Room> room_for(const GameId& id);
    /// If one of the links opens another game, it changes nothing and gives that game.
    std::optional<GameId> claim_links(const std::shared_ptr<Room>& room, const RoomRecord& booking);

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

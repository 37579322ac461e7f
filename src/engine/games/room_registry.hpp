#pragma once

#include "engine/games/link.hpp"
#include "engine/games/room.hpp"

namespace astragal {

/// What can be told of a game without opening its save.
struct StoredGame {
    GameId id;
    /// Nothing if it is missing or damaged.
    std::optional<RoomRecord> record{};
    /// Why the game cannot be opened.
    std::optional<std::string> damage{};
    bool has_save = false;
    /// Its save is there, but no link leads to it.
    bool is_unseated = false;
};

/// The Room of every stored game, by its id and by the tokens of its links. Any thread may call it.
class RoomRegistry {
public:
    RoomRegistry(Store& store, Scheduler& scheduler);

    [[nodiscard]] const GameRepository& repository() const { return repository_; }

    [[nodiscard]] bool is_host(std::string_view key) const;
    // Each rejects a name that it does not know.
    [[nodiscard]] Link link(std::string_view token) const;
    [[nodiscard]] std::shared_ptr<Room> room(const GameId& id) const;
    [[nodiscard]] std::vector<std::shared_ptr<Room>> all() const;

    /// Notices what others have put into the store or taken out, and lists every game, latest
    /// first.
    std::vector<StoredGame> scan();
    /// Reads a game's record again, and registers the links in it.
    StoredGame inspect(const std::shared_ptr<Room>& room);

    /// Stores a new game. Rejects it if there are too many.
    std::shared_ptr<Room> add(std::string_view save, const RoomRecord& record);
    /// Call this once the room has removed the game's files.
    void forget(const GameId& id);

private:
    /// Makes the room if there is none.
    std::shared_ptr<Room> room_for(const GameId& id);
    /// If one of the links opens another game, it changes nothing and gives that game.
    std::optional<GameId> claim_links(const std::shared_ptr<Room>& room, const RoomRecord& record);

    GameRepository repository_;
    Scheduler* scheduler_;
    std::mutex adding_;
    /// Never held over a write to the store, since the engine's caller waits for it.
    mutable std::mutex mutex_;
    std::map<GameId, std::shared_ptr<Room>> rooms_;
    std::map<std::string, Link> links_by_digest_;
};

}  // namespace astragal

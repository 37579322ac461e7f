#pragma once

#include <set>

#include "engine/games/room_record.hpp"
#include "engine/store.hpp"
#include "session/loading.hpp"

namespace astragal {

/// Names a game's files, in characters that need no escape in an address. It is no secret.
struct GameId {
    std::string text;

    auto operator<=>(const GameId&) const = default;
};

/// The games in a Store. Each is two files: its save, NAME.jsonl, and its RoomRecord, NAME.booking.
/// Only one thread at a time may write a game's files.
class GameRepository {
public:
    /// Changes when either of a game's files is written, added or taken away.
    using Stamp = std::array<std::optional<Store::Time>, 2>;

    /// Writes a new key for the host if the store has none.
    explicit GameRepository(Store& store);

    [[nodiscard]] const std::string& host_key() const { return host_key_; }
    /// A failure's message, without the store's location.
    [[nodiscard]] std::string for_guests(const std::exception& failure) const;
    /// All that have a save or a record, whoever put it there. The latest played comes first.
    [[nodiscard]] std::vector<GameId> games() const;

    [[nodiscard]] bool has_save(const GameId& id) const;
    [[nodiscard]] bool has_record(const GameId& id) const;
    [[nodiscard]] Source save(const GameId& id) const;
    /// Refuses a damaged one.
    [[nodiscard]] RoomRecord record(const GameId& id) const;
    [[nodiscard]] Stamp stamp(const GameId& id) const;
    /// Seconds since 1970.
    [[nodiscard]] std::int64_t last_played(const GameId& id) const;

    [[nodiscard]] GameId add(std::string_view save, const RoomRecord& record) const;
    /// Loads a game whose session then appends to its save. Refuses a damaged one.
    [[nodiscard]] Session resume(const GameId& id, const Watcher& watch) const;
    void write_record(const GameId& id, const RoomRecord& record) const;
    void remove(const GameId& id) const;

private:
    Store* store_;
    std::string host_key_;
};

inline constexpr std::string_view save_extension = ".jsonl";
inline constexpr std::string_view record_extension = ".booking";

/// All that have a save or a record.
std::set<GameId> games_in(const Store& store);

// The names of a game's two files.
std::string save_name(const GameId& id);
std::string record_name(const GameId& id);

/// The name of a game's save, escaped so that it can be shown.
std::string printable_file_name(const GameId& id);

}  // namespace astragal

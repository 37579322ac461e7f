#pragma once

#include <filesystem>

#include "engine/games/room_record.hpp"

namespace astragal {

/// Names a game's files, in characters that need no escape in an address. It is no secret.
struct GameId {
    std::string text;

    auto operator<=>(const GameId&) const = default;
};

/// Where the server keeps its games: for each a save and a booking. Whatever it has written
/// outlasts a power cut. One game's files are for one thread at a time to write.
class GamesFolder {
public:
    /// Changes when a game's save or booking is written, put there or taken away.
    using Stamp = std::array<std::filesystem::file_time_type, 2>;

    /// Makes it if need be. Refuses one that another server is using.
    explicit GamesFolder(std::filesystem::path path);
    GamesFolder(const GamesFolder&) = delete;
    GamesFolder& operator=(const GamesFolder&) = delete;
    ~GamesFolder();

    [[nodiscard]] const std::string& host_key() const { return host_key_; }
    /// A failure's words, without the place of the folder on the host's disk.
    [[nodiscard]] std::string for_guests(const std::exception& failure) const;
    /// All that have a save or a booking, whoever put it there. The latest played comes first.
    [[nodiscard]] std::vector<GameId> games() const;

    [[nodiscard]] bool has_save(const GameId& id) const;
    [[nodiscard]] bool has_booking(const GameId& id) const;
    /// That of its save's file, fit to be shown.
    [[nodiscard]] std::string file_name(const GameId& id) const;
    [[nodiscard]] Source save(const GameId& id) const;
    /// Refuses a damaged one.
    [[nodiscard]] RoomRecord booking(const GameId& id) const;
    [[nodiscard]] Stamp stamp(const GameId& id) const;
    /// Seconds since 1970.
    [[nodiscard]] std::int64_t last_played(const GameId& id) const;

    [[nodiscard]] GameId add(std::string_view save, const RoomRecord& booking) const;
    void rebook(const GameId& id, const RoomRecord& booking) const;
    /// Moves its files to removed/, where a host who regrets it can find them. If their names are
    /// taken there, they go into a numbered folder.
    void remove(const GameId& id) const;

private:
    [[nodiscard]] std::filesystem::path save_path(const GameId& id) const;
    [[nodiscard]] std::filesystem::path booking_path(const GameId& id) const;

    std::filesystem::path path_;
    int descriptor_ = -1;
    std::string host_key_;
};

}  // namespace astragal

#include "engine/games/room_registry.hpp"

#include "engine/limits.hpp"
#include "engine/rejection.hpp"
#include "engine/secrets.hpp"

namespace astragal {

RoomRegistry::RoomRegistry(Store& store, Scheduler& scheduler)
    : repository_(store), scheduler_(&scheduler) {
    scan();
}

bool RoomRegistry::is_host(std::string_view key) const {
    return digest(key) == digest(repository_.host_key());
}

Link RoomRegistry::link(std::string_view token) const {
    const std::scoped_lock lock(mutex_);
    const auto found = links_by_digest_.find(digest(token));
    if (found == links_by_digest_.end())
        throw Rejection(HttpStatus::unauthorized, "this link opens no game here");
    return found->second;
}

std::shared_ptr<Room> RoomRegistry::room(const GameId& id) const {
    const std::scoped_lock lock(mutex_);
    const auto found = rooms_.find(id);
    if (found == rooms_.end()) throw Rejection(HttpStatus::not_found, "there is no such game");
    return found->second;
}

std::vector<std::shared_ptr<Room>> RoomRegistry::all() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<Room>> rooms;
    rooms.reserve(rooms_.size());
    for (const auto& [id, room] : rooms_) rooms.push_back(room);
    return rooms;
}

std::vector<StoredGame> RoomRegistry::scan() {
    // A game that is being added has its save before its record.
    const std::scoped_lock lock(adding_);
    for (const std::shared_ptr<Room>& room : all()) {
        if (!repository_.has_save(room->id()) && !repository_.has_record(room->id()))
            forget(room->id());
    }
    std::vector<StoredGame> games;
    // Of two copies of a game, the one that was played last gets the links.
    for (const GameId& id : repository_.games()) games.push_back(inspect(room_for(id)));
    return games;
}

StoredGame RoomRegistry::inspect(const std::shared_ptr<Room>& room) {
    const GameId& id = room->id();
    StoredGame game{.id = id, .damage = room->damage(), .has_save = repository_.has_save(id)};
    try {
        if (!repository_.has_record(id))
            refuse("it has no booking, which holds the seats and links");
        game.record = repository_.record(id);
        if (const auto other = claim_links(room, *game.record))
            refuse("its booking has the same links as that of {}", printable_file_name(*other));
    } catch (const InputError& error) {
        game.damage = error.what();
        game.is_unseated = game.has_save;
    }
    if (!game.has_save) {
        game.damage =
            fmt::format("its save, {}, is missing from the games folder", printable_file_name(id));
    }
    return game;
}

std::shared_ptr<Room> RoomRegistry::add(std::string_view save, const RoomRecord& record) {
    const std::scoped_lock lock(adding_);
    if (all().size() >= limits::games) {
        throw Rejection(
            HttpStatus::conflict,
            fmt::format("there are {} games, which is the limit; delete one first", limits::games));
    }
    std::shared_ptr<Room> room = room_for(repository_.add(save, record));
    claim_links(room, record);
    return room;
}

void RoomRegistry::forget(const GameId& id) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(links_by_digest_, [&](const auto& each) { return each.second.room->id() == id; });
    rooms_.erase(id);
}

std::shared_ptr<Room> RoomRegistry::room_for(const GameId& id) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Room>& room = rooms_[id];
    if (!room) room = std::make_shared<Room>(id, repository_, *scheduler_);
    return room;
}

std::optional<GameId> RoomRegistry::claim_links(const std::shared_ptr<Room>& room,
                                                const RoomRecord& record) {
    std::map<std::string, Link> links;
    for (const auto& [role, token] : record.tokens) links[digest(token)] = {room, role};
    const std::scoped_lock lock(mutex_);
    // It may have been deleted since its record was read.
    if (!rooms_.contains(room->id())) return std::nullopt;
    for (const auto& each : links) {
        const auto held = links_by_digest_.find(each.first);
        if (held != links_by_digest_.end() && held->second.room != room)
            return held->second.room->id();
    }
    links_by_digest_.merge(links);
    return std::nullopt;
}

}  // namespace astragal

#include "engine/games/club.hpp"

#include "engine/limits.hpp"
#include "engine/rejection.hpp"
#include "engine/secrets.hpp"

namespace astragal {

Club::Club(std::filesystem::path folder, Workers& workers, Workers& thinkers)
    : folder_(std::move(folder)), workers_(&workers), thinkers_(&thinkers) {
    survey();
}

bool Club::is_host(std::string_view key) const {
    return digest(key) == digest(folder_.host_key());
}

Link Club::link(std::string_view token) const {
    const std::scoped_lock lock(mutex_);
    const auto found = links_by_digest_.find(digest(token));
    if (found == links_by_digest_.end())
        throw Rejection(HttpStatus::unauthorized, "this link opens no game here");
    return found->second;
}

std::shared_ptr<Room> Club::room(const GameId& id) const {
    const std::scoped_lock lock(mutex_);
    const auto found = rooms_.find(id);
    if (found == rooms_.end()) throw Rejection(HttpStatus::not_found, "there is no such game");
    return found->second;
}

std::vector<std::shared_ptr<Room>> Club::rooms() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<Room>> all;
    all.reserve(rooms_.size());
    for (const auto& [id, room] : rooms_) all.push_back(room);
    return all;
}

std::vector<KeptGame> Club::survey() {
    // A game that is being added has its save before its booking.
    const std::scoped_lock lock(adding_);
    for (const std::shared_ptr<Room>& room : rooms()) {
        if (!folder_.has_save(room->id()) && !folder_.has_booking(room->id())) forget(room->id());
    }
    std::vector<KeptGame> all;
    // Of two copies of a game, the one that was played last gets the links.
    for (const GameId& id : folder_.games()) all.push_back(look_over(room_for(id)));
    return all;
}

KeptGame Club::look_over(const std::shared_ptr<Room>& room) {
    const GameId& id = room->id();
    KeptGame game{.id = id, .damage = room->damage(), .has_save = folder_.has_save(id)};
    try {
        if (!folder_.has_booking(id)) refuse("it has no booking, which holds the seats and links");
        game.booking = folder_.booking(id);
        if (const auto other = claim_links(room, *game.booking))
            refuse("its booking has the same links as that of {}", folder_.file_name(*other));
    } catch (const InputError& error) {
        game.damage = error.what();
        game.is_unseated = game.has_save;
    }
    if (!game.has_save) {
        game.damage =
            fmt::format("its save, {}, is missing from the games folder", folder_.file_name(id));
    }
    return game;
}

std::shared_ptr<Room> Club::add(std::string_view save, const RoomRecord& booking) {
    const std::scoped_lock lock(adding_);
    if (rooms().size() >= limits::games) {
        throw Rejection(
            HttpStatus::conflict,
            fmt::format("there are {} games, which is the limit; delete one first", limits::games));
    }
    std::shared_ptr<Room> room = room_for(folder_.add(save, booking));
    claim_links(room, booking);
    return room;
}

void Club::forget(const GameId& id) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(links_by_digest_, [&](const auto& each) { return each.second.room->id() == id; });
    rooms_.erase(id);
}

std::shared_ptr<Room> Club::room_for(const GameId& id) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Room>& room = rooms_[id];
    if (!room) room = std::make_shared<Room>(id, folder_, workers_->strand(), *thinkers_);
    return room;
}

std::optional<GameId> Club::claim_links(const std::shared_ptr<Room>& room,
                                        const RoomRecord& booking) {
    std::map<std::string, Link> links;
    for (const auto& [role, token] : booking.tokens) links[digest(token)] = {room, role};
    const std::scoped_lock lock(mutex_);
    // It may have been deleted since its booking was read.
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

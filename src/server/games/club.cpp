#include "server/games/club.hpp"

#include "server/limits.hpp"
#include "server/rejection.hpp"
#include "server/secrets.hpp"

namespace astragal {

Club::Club(std::filesystem::path folder, Workers& workers, Workers& thinkers)
    : folder_(std::move(folder)), workers_(&workers), thinkers_(&thinkers) {
    for (const GameId& id : folder_.games()) {
        try {
            open(id, folder_.booking(id).tokens);
        } catch (const InputError&) {
            // Its links are lost, but the host can still see why and download its save.
            open(id, {});
        }
    }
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

std::shared_ptr<Room> Club::add(std::string_view save, const Booking& booking) {
    const std::scoped_lock lock(adding_);
    if (rooms().size() >= limits::games) {
        throw Rejection(
            HttpStatus::conflict,
            fmt::format("there are {} games, which is the limit; delete one first", limits::games));
    }
    return open(folder_.add(save, booking), booking.tokens);
}

void Club::forget(const GameId& id) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(links_by_digest_, [&](const auto& each) { return each.second.room->id() == id; });
    rooms_.erase(id);
}

std::shared_ptr<Room> Club::open(const GameId& id, const std::map<Role, std::string>& tokens) {
    auto room = std::make_shared<Room>(id, folder_, workers_->strand(), *thinkers_);
    const std::scoped_lock lock(mutex_);
    rooms_[id] = room;
    for (const auto& [role, token] : tokens) links_by_digest_[digest(token)] = {room, role};
    return room;
}

}  // namespace astragal

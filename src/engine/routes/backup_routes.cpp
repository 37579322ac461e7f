#include "engine/backups/browser_records.hpp"
#include "engine/backups/restore.hpp"
#include "engine/routes/endpoints.hpp"

namespace astragal {
namespace {

using Rooms = std::vector<std::shared_ptr<Room>>;

/// Has each room in turn do `act` as one of its own jobs, and then does `finish`.
void in_each_room(const Respond& respond, Rooms rooms, void (*act)(Room&), Job finish) {
    if (rooms.empty()) return finish();
    const std::shared_ptr<Room> room = rooms.back();
    rooms.pop_back();
    room->post(or_fail(respond, [=, rooms = std::move(rooms), finish = std::move(finish)] {
        act(*room);
        in_each_room(respond, rooms, act, finish);
    }));
}

/// A backup shows the host the dice to come, so a friend who is playing him must be told. The app
/// has no such friend, and must write nothing here, since its storage may be full.
Rooms rooms_to_tell(Services& services) {
    Rooms rooms;
    if (services.network != nullptr && services.network->is_one_device()) return rooms;
    for (const StoredGame& game : services.rooms.scan()) {
        if (!game.damage && game.record && game.record->is_on_between_friends())
            rooms.push_back(services.rooms.room(game.id));
    }
    return rooms;
}

void back_up(const RequestContext& context, const EndpointAt<&Api::back_up>& endpoint) {
    Services& services = context.services;
    const auto records =
        context.request->body.empty() ? protocol::BrowserRecords{} : body_of(endpoint, context);
    const Job pack = responding(context.respond, [&services, records] {
        Backup backup = Backup::of(*services.store);
        if (records.kept) backup.kept = *records.kept;
        backup.kept.erase("host");
        return Response{HttpStatus::ok, "application/zip", backup.pack()};
    });
    const auto tell_and_pack = [&services, respond = context.respond, pack] {
        in_each_room(
            respond, rooms_to_tell(services), [](Room& room) { room.backup(); },
            [&services, pack] { services.scheduler.post(Queue::general, pack); });
    };
    services.scheduler.post(Queue::general, or_fail(context.respond, tell_and_pack));
}

Rooms rooms_to_hold(Services& services, const Backup& backup) {
    const std::vector<std::string> saves = saves_to_extend(*services.store, backup);
    Rooms rooms = services.rooms.all();
    std::erase_if(rooms, [&](const std::shared_ptr<Room>& room) {
        return std::ranges::count(saves, save_name(room->id())) == 0;
    });
    return rooms;
}

void restore_backup(const RequestContext& context, const EndpointAt<&Api::restore>& endpoint) {
    const auto begin = [context, endpoint] {
        Services& services = context.services;
        const auto backup = std::make_shared<const Backup>(refused_at(
            "this cannot be restored", [&] { return Backup::unpack(context.request->body); }));
        const Rooms rooms = rooms_to_hold(services, *backup);
        const auto release_and_respond = [rooms, respond = context.respond](Response response) {
            for (const auto& room : rooms) room->post([room] { room->release(); });
            respond(std::move(response));
        };
        const auto merge = [&services, backup, endpoint] {
            const std::scoped_lock lock(services.merging);
            const protocol::Restored restored = restore(*services.store, services.library, *backup);
            services.rooms.scan();
            return response_of(endpoint, restored);
        };
        in_each_room(
            context.respond, rooms, [](Room& room) { room.hold(); },
            responding(release_and_respond, merge));
    };
    context.services.scheduler.post(Queue::general, or_fail(context.respond, begin));
}

protocol::MovedIn move_record_in(const RequestContext& context,
                                 const protocol::BrowserRecord& record) {
    Services& services = context.services;
    const std::scoped_lock lock(services.merging);
    return move_in(*services.store, services.library, record, context.request->browser);
}

}  // namespace

std::span<const Route> backup_routes() {
    constexpr auto host = Route::Access::host;
    static constexpr std::array routes{
        route<&Api::back_up, back_up>(host, limits::browser_records_bytes),
        route<&Api::restore, restore_backup>(host, limits::backup_megabytes * limits::megabyte),
        route<&Api::move_in, on_queue<Queue::general, move_record_in>>(
            host, limits::browser_records_bytes),
    };
    return routes;
}

}  // namespace astragal

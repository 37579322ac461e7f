#include "engine/games/new_game.hpp"
#include "engine/routes/routes.hpp"
#include "engine/wire/values.hpp"

namespace astragal {
namespace {

/// For a path whose first star is a game's id.
template <Response (*Make)(const RequestContext&, Room&)>
void in_room(const RequestContext& context) {
    const std::shared_ptr<Room> room = context.services.rooms.room({context.parameters[0]});
    room->post(responding(context.respond, [context, room] { return Make(context, *room); }));
}

json::object summary_json(const GameRepository& repository, const StoredGame& game) {
    RoomRecord record = game.record.value_or(RoomRecord{.title = printable_file_name(game.id)});
    const bool has_computer = record.seating.mode == Mode::computer && game.record;
    return {
        {"id", game.id.text},
        {"title", record.title},
        {"ruleSet", record.rule_set},
        {"sides", array_of(record.sides)},
        {"mode", name_of(record.seating.mode)},
        {"side", index_of(record.seating.host_side)},
        {"computer", has_computer ? json::value(name_of(record.seating.computer)) : json::value()},
        {"turn", record.turn},
        {"over", record.is_over},
        {"winner", side_json(record.winner)},
        {"isConceded", record.was_conceded},
        {"played", repository.last_played(game.id)},
        {"token", game.damage ? "" : record.tokens[record.seating.host_role()]},
        {"damage", or_null(game.damage)},
        {"hasSave", game.has_save},
        {"isUnseated", game.is_unseated}};
}

Response list(const RequestContext& context) {
    RoomRegistry& rooms = context.services.rooms;
    return Response::json(array_of(rooms.scan(), [&](const StoredGame& game) {
        return summary_json(rooms.repository(), game);
    }));
}

Response create(const RequestContext& context) {
    return game_added(context.services.rooms,
                      NewGame::from_form(Fields::parse(context.request->body)));
}

/// From MODE/SIDE[/COMPUTER] at the end of a path, if they are there.
std::optional<Seating> seating_in_path(std::span<const std::string> words) {
    if (words.empty()) return std::nullopt;
    Seating seating{
        static_cast<Mode>(choose_name("mode", words[0], names_of<Mode>())),
        static_cast<Side>(refused_at("side", [&] { return parse_int(words[1], 0, 1); }))};
    if (words.size() > 2) seating.computer = parse_computer(words[2]);
    return seating;
}

Response upload(const RequestContext& context) {
    return game_added(context.services.rooms,
                      NewGame::from_save({"the upload", context.request->body},
                                         seating_in_path(context.parameters)));
}

Response backup(const RequestContext& /*context*/, Room& room) {
    return {HttpStatus::ok, "text/plain; charset=utf-8", room.backup()};
}

Response remove(const RequestContext& context, Room& room) {
    room.remove();
    context.services.rooms.forget(room.id());
    return Response::json(json::object());
}

/// The game goes on in a copy, so that the files that were found are never written to.
Response seat_afresh(const RequestContext& context, Room& room) {
    RoomRegistry& rooms = context.services.rooms;
    if (!rooms.inspect(room.shared_from_this()).is_unseated) {
        throw Rejection(HttpStatus::conflict,
                        "only a save that no link leads to can be seated afresh");
    }
    Source save = rooms.repository().save(room.id());
    save.name = printable_file_name(room.id());
    Response added = game_added(
        rooms, NewGame::from_save(save, seating_in_path(std::span(context.parameters).subspan(1))));
    remove(context, room);
    return added;
}

Response invite(const RequestContext& context, Room& room) {
    const MakeInvitation& make_invitation = context.services.make_invitation;
    if (!make_invitation)
        throw Rejection(HttpStatus::conflict,
                        "another device can join only through astragal serve");
    const auto role =
        static_cast<Role>(choose_name("role", context.parameters[1], names_of<Role>()));
    const Invitation invitation = make_invitation(room.token_for(role));
    return Response::json(json::object{{"url", invitation.url},
                                       {"code", array_of(invitation.code)},
                                       {"isLocal", invitation.is_local}});
}

}  // namespace

Response game_added(RoomRegistry& rooms, const NewGame& game) {
    const StoredGame added = rooms.inspect(rooms.add(game.save, game.record));
    return Response::json(summary_json(rooms.repository(), added), HttpStatus::created);
}

std::span<const Route> host_routes() {
    constexpr auto host = Route::Access::host;
    static constexpr std::array<Route, 11> routes{{
        {"GET", "/api/games", host, on_queue<Queue::general, list>},
        {"POST", "/api/games", host, on_queue<Queue::general, create>, limits::new_game_bytes},
        {"POST", "/api/uploads", host, on_queue<Queue::general, upload>, limits::upload_bytes},
        {"POST", "/api/uploads/*/*", host, on_queue<Queue::general, upload>, limits::upload_bytes},
        {"POST", "/api/uploads/*/*/*", host, on_queue<Queue::general, upload>,
         limits::upload_bytes},
        {"POST", "/api/games/*/seating", host, in_room<seat_afresh>},
        {"POST", "/api/games/*/seating/*/*", host, in_room<seat_afresh>},
        {"POST", "/api/games/*/seating/*/*/*", host, in_room<seat_afresh>},
        {"POST", "/api/games/*/backup", host, in_room<backup>},
        {"POST", "/api/games/*/invitations/*", host, in_room<invite>},
        {"DELETE", "/api/games/*", host, in_room<remove>},
    }};
    return routes;
}

}  // namespace astragal

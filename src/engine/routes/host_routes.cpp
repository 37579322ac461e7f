#include "engine/games/new_game.hpp"
#include "engine/routes/endpoints.hpp"
#include "engine/wire/values.hpp"

namespace astragal {
namespace {

/// For a path whose first star is a game's id.
template <auto Make, class Answer>
void in_named_room(const RequestContext& context, const Endpoint<void, Answer>& endpoint) {
    const std::shared_ptr<Room> room = context.services.rooms.room({context.parameters[0]});
    room->post(
        responding(context.respond, [=] { return response_of(endpoint, Make(context, *room)); }));
}

protocol::GameSummary summary_of(const GameRepository& repository, const StoredGame& game) {
    RoomRecord record = game.record.value_or(RoomRecord{.title = printable_file_name(game.id)});
    const Seating& seating = record.seating;
    const bool has_computer = seating.mode == Mode::computer && game.record;
    return {.id = game.id.text,
            .title = record.title,
            .rule_set = record.rule_set,
            .sides = record.sides,
            .mode = seating.mode,
            .side = seating.host_side,
            .computer = has_computer ? std::optional(name_of(seating.computer)) : std::nullopt,
            .turn = record.turn,
            .over = record.is_over,
            .winner = record.winner,
            .is_conceded = record.was_conceded,
            .played = repository.last_played(game.id),
            .token = game.damage ? "" : record.tokens[seating.host_role()],
            .damage = game.damage,
            .has_save = game.has_save,
            .is_unseated = game.is_unseated};
}

std::vector<protocol::GameSummary> list(const RequestContext& context) {
    RoomRegistry& rooms = context.services.rooms;
    return list_of(rooms.scan(),
                   [&](const StoredGame& game) { return summary_of(rooms.repository(), game); });
}

protocol::GameSummary create(const RequestContext& context, const protocol::NewGame& form) {
    return game_added(context.services.rooms, NewGame::from_form(form));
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

protocol::GameSummary upload(const RequestContext& context) {
    return game_added(context.services.rooms,
                      NewGame::from_save({"the upload", context.request->body},
                                         seating_in_path(context.parameters)));
}

Document backup(const RequestContext& /*context*/, Room& room) {
    return {"text/plain; charset=utf-8", room.backup()};
}

protocol::Empty remove_game(const RequestContext& context, Room& room) {
    room.remove();
    context.services.rooms.forget(room.id());
    return {};
}

/// The game goes on in a copy, so that the files that were found are never written to.
protocol::GameSummary seat_afresh(const RequestContext& context, Room& room) {
    RoomRegistry& rooms = context.services.rooms;
    if (!rooms.inspect(room.shared_from_this()).is_unseated) {
        throw Rejection(HttpStatus::conflict,
                        "only a save that no link leads to can be seated afresh");
    }
    Source save = rooms.repository().save(room.id());
    save.name = printable_file_name(room.id());
    protocol::GameSummary added = game_added(
        rooms, NewGame::from_save(save, seating_in_path(std::span(context.parameters).subspan(1))));
    remove_game(context, room);
    return added;
}

Network& network_of(const RequestContext& context) {
    if (context.services.network == nullptr)
        throw Rejection(HttpStatus::conflict,
                        "another device can join only through astragal serve");
    return *context.services.network;
}

protocol::Invitation invite(const RequestContext& context, Room& room) {
    const Network& network = network_of(context);
    const auto role =
        static_cast<Role>(choose_name("role", context.parameters[1], names_of<Role>()));
    const std::string token = room.token_for(role);
    if (!network.is_one_device()) room.note_invitation(role);
    return network.invitation("/game/" + token);
}

/// These three run on the caller's thread, which is the one that owns the sockets.
template <class Body>
void show_network(const RequestContext& context,
                  const Endpoint<Body, protocol::NetworkStatus>& endpoint) {
    const std::string& key = context.services.rooms.repository().host_key();
    context.respond(response_of(endpoint, network_of(context).status(key)));
}

void open_network(const RequestContext& context, const EndpointAt<&Api::open_network>& endpoint) {
    Network& network = network_of(context);
    network.open(body_of(endpoint, context).address);
    show_network(context, endpoint);
}

void close_network(const RequestContext& context, const EndpointAt<&Api::close_network>& endpoint) {
    network_of(context).close();
    show_network(context, endpoint);
}

}  // namespace

protocol::GameSummary game_added(RoomRegistry& rooms, const NewGame& game) {
    const StoredGame added = rooms.inspect(rooms.add(game.save, game.record));
    return summary_of(rooms.repository(), added);
}

std::span<const Route> host_routes() {
    constexpr auto host = Route::Access::host;
    static constexpr std::array routes{
        route<&Api::games, on_queue<Queue::general, list>>(host),
        route<&Api::new_game, on_queue<Queue::general, create>>(host, limits::new_game_bytes),
        route<&Api::upload, on_queue<Queue::general, upload>>(host, limits::upload_bytes),
        route<&Api::upload_as, on_queue<Queue::general, upload>>(host, limits::upload_bytes),
        route<&Api::upload_against, on_queue<Queue::general, upload>>(host, limits::upload_bytes),
        route<&Api::seat, in_named_room<seat_afresh>>(host),
        route<&Api::seat_as, in_named_room<seat_afresh>>(host),
        route<&Api::seat_against, in_named_room<seat_afresh>>(host),
        route<&Api::backup, in_named_room<backup>>(host),
        route<&Api::invite, in_named_room<invite>>(host),
        route<&Api::delete_game, in_named_room<remove_game>>(host),
        route<&Api::network, show_network>(host),
        route<&Api::open_network, open_network>(host),
        route<&Api::close_network, close_network>(host),
    };
    return routes;
}

}  // namespace astragal

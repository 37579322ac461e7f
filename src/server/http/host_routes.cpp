#include <qrcodegen.hpp>

#include "engine/games/new_game.hpp"
#include "engine/wire/values.hpp"
#include "server/http/routes.hpp"

namespace astragal {
namespace {

/// For a path whose first star is a game's id.
template <Response (*Make)(const Visit&, Room&)>
void in_room(const Visit& visit) {
    const std::shared_ptr<Room> room = visit.services.club.room({visit.words[0]});
    room->post(responding(visit.respond, [visit, room] { return Make(visit, *room); }));
}

json::object summary_json(const GamesFolder& folder, const KeptGame& game) {
    RoomRecord booking = game.booking.value_or(RoomRecord{.title = folder.file_name(game.id)});
    const bool has_computer = booking.seating.mode == Mode::computer && game.booking;
    return {
        {"id", game.id.text},
        {"title", booking.title},
        {"ruleSet", booking.rule_set},
        {"sides", array_of(booking.sides)},
        {"mode", name_of(booking.seating.mode)},
        {"side", index_of(booking.seating.host_side)},
        {"computer", has_computer ? json::value(name_of(booking.seating.computer)) : json::value()},
        {"turn", booking.turn},
        {"over", booking.is_over},
        {"winner", side_json(booking.winner)},
        {"isConceded", booking.was_conceded},
        {"played", folder.last_played(game.id)},
        {"token", game.damage ? "" : booking.tokens[booking.seating.host_role()]},
        {"damage", or_null(game.damage)},
        {"hasSave", game.has_save},
        {"isUnseated", game.is_unseated}};
}

Response list(const Visit& visit) {
    Club& club = visit.services.club;
    return Response::json(array_of(
        club.survey(), [&](const KeptGame& game) { return summary_json(club.folder(), game); }));
}

Response create(const Visit& visit) {
    return game_added(visit.services.club, NewGame::from_form(Fields::parse(visit.request->body)));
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

Response upload(const Visit& visit) {
    return game_added(visit.services.club, NewGame::from_save({"the upload", visit.request->body},
                                                              seating_in_path(visit.words)));
}

Response backup(const Visit& /*visit*/, Room& room) {
    return {HttpStatus::ok, "text/plain; charset=utf-8", room.backup()};
}

Response remove(const Visit& visit, Room& room) {
    room.remove();
    visit.services.club.forget(room.id());
    return Response::json(json::object());
}

/// The game goes on in a copy, so that the files that were found are never written to.
Response seat_afresh(const Visit& visit, Room& room) {
    Club& club = visit.services.club;
    if (!club.look_over(room.shared_from_this()).is_unseated) {
        throw Rejection(HttpStatus::conflict,
                        "only a save that no link leads to can be seated afresh");
    }
    Source save = club.folder().save(room.id());
    save.name = club.folder().file_name(room.id());
    Response added = game_added(
        club, NewGame::from_save(save, seating_in_path(std::span(visit.words).subspan(1))));
    remove(visit, room);
    return added;
}

json::array qr_rows(const std::string& text) {
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    json::array rows;
    for (int y = 0; y < code.getSize(); ++y) {
        std::string row;
        for (int x = 0; x < code.getSize(); ++x) row += code.getModule(x, y) ? '1' : '0';
        rows.emplace_back(row);
    }
    return rows;
}

Response invite(const Visit& visit, Room& room) {
    const Addresses& addresses = visit.services.addresses;
    const auto role = static_cast<Role>(choose_name("role", visit.words[1], names_of<Role>()));
    const std::string url = addresses.shared_origin() + "/#/game/" + room.token_for(role);
    return Response::json(
        json::object{{"url", url}, {"code", qr_rows(url)}, {"isLocal", addresses.is_local()}});
}

}  // namespace

Response game_added(Club& club, const NewGame& game) {
    const KeptGame added = club.look_over(club.add(game.save, game.booking));
    return Response::json(summary_json(club.folder(), added), HttpStatus::created);
}

std::span<const Route> host_routes() {
    constexpr auto host = Route::Access::host;
    static constexpr std::array<Route, 11> routes{{
        {"GET", "/api/games", host, as_errand<list>},
        {"POST", "/api/games", host, as_errand<create>, limits::new_game_bytes},
        {"POST", "/api/uploads", host, as_errand<upload>, limits::upload_bytes},
        {"POST", "/api/uploads/*/*", host, as_errand<upload>, limits::upload_bytes},
        {"POST", "/api/uploads/*/*/*", host, as_errand<upload>, limits::upload_bytes},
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

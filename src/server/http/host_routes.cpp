#include <qrcodegen.hpp>

#include "server/games/new_game.hpp"
#include "server/http/routes.hpp"
#include "server/wire/values.hpp"

namespace astragal {
namespace {

/// For a path whose first star is a game's id.
template <Response (*Make)(const Visit&, Room&)>
void in_room(const Visit& visit) {
    const std::shared_ptr<Room> room = visit.services.club.room({visit.words[0]});
    room->post(responding(visit.respond, [visit, room] { return Make(visit, *room); }));
}

json::object summary_json(const GamesFolder& folder, const Room& room) {
    Booking booking{.title = room.id().text};
    std::optional<std::string> damage = room.damage();
    try {
        booking = folder.booking(room.id());
    } catch (const InputError& error) {
        damage = error.what();
    }
    return {{"id", room.id().text},
            {"title", booking.title},
            {"ruleSet", booking.rule_set},
            {"sides", array_of(booking.sides)},
            {"mode", name_of(booking.seating.mode)},
            {"side", index_of(booking.seating.host_side)},
            {"turn", booking.turn},
            {"over", booking.is_over},
            {"winner", side_json(booking.winner)},
            {"isConceded", booking.was_conceded},
            {"played", folder.last_played(room.id())},
            {"token", damage ? "" : booking.tokens[booking.seating.host_role()]},
            {"damage", or_null(damage)}};
}

Response list(const Visit& visit) {
    const Club& club = visit.services.club;
    json::array games = array_of(
        club.rooms(), [&](const auto& room) { return summary_json(club.folder(), *room); });
    std::ranges::sort(games, std::greater{},
                      [](const json::value& game) { return game.at("played").as_int64(); });
    return Response::json(games);
}

Response create(const Visit& visit) {
    return game_added(visit.services.club, NewGame::from_form(Fields::parse(visit.request->body)));
}

Response upload(const Visit& visit) {
    std::optional<Seating> seating;
    if (!visit.words.empty()) {
        seating = {
            static_cast<Mode>(choose_name("mode", visit.words[0], names_of<Mode>())),
            static_cast<Side>(refused_at("side", [&] { return parse_int(visit.words[1], 0, 1); }))};
    }
    return game_added(visit.services.club,
                      NewGame::from_save({"the upload", visit.request->body}, seating));
}

Response backup(const Visit& /*visit*/, Room& room) {
    return {HttpStatus::ok, "text/plain; charset=utf-8", room.backup()};
}

Response remove(const Visit& visit, Room& room) {
    room.remove();
    visit.services.club.forget(room.id());
    return Response::json(json::object());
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
    return Response::json(summary_json(club.folder(), *club.add(game.save, game.booking)),
                          HttpStatus::created);
}

std::span<const Route> host_routes() {
    constexpr auto host = Route::Access::host;
    static constexpr std::array<Route, 7> routes{{
        {"GET", "/api/games", host, as_errand<list>},
        {"POST", "/api/games", host, as_errand<create>, limits::new_game_bytes},
        {"POST", "/api/uploads", host, as_errand<upload>, limits::upload_bytes},
        {"POST", "/api/uploads/*/*", host, as_errand<upload>, limits::upload_bytes},
        {"POST", "/api/games/*/backup", host, in_room<backup>},
        {"POST", "/api/games/*/invitations/*", host, in_room<invite>},
        {"DELETE", "/api/games/*", host, in_room<remove>},
    }};
    return routes;
}

}  // namespace astragal

#include "engine/games/replay.hpp"
#include "engine/wire/reference.hpp"
#include "engine/wire/scenery.hpp"
#include "formats/sheet_html.hpp"
#include "server/http/odds_desk.hpp"

namespace astragal {
namespace {

template <Response (*Make)(const Link&, const Match&)>
void in_room(const Visit& visit) {
    visit.link.room->post(
        responding(visit.respond, [link = visit.link] { return Make(link, link.room->match()); }));
}

Response table(const Link& link, const Match& match) {
    const Seating& seating = match.booking().seating;
    json::object table = scenery_json(match.session().game());
    table["id"] = link.room->id().text;
    table["mode"] = name_of(seating.mode);
    table["role"] = name_of(link.role);
    table["roles"] = array_of(match.booking().roles(), name_of<Role>);
    table["ledger"] = ledger_json(match.session().rulebook());
    return Response::json(table);
}

Response sheet(const Link& /*link*/, const Match& match) {
    return Response::html(sheet_html(match.session().opening(), match.session().game()));
}

template <void (*Give)(const Visit&, const Rules&)>
void under_its_rules(const Visit& visit) {
    visit.link.room->post(or_fail(visit.respond, [visit] {
        Give(visit, visit.link.room->match().session().rulebook().rules());
    }));
}

// The room gives the save between two commands, and the long work is done outside it.
void replay(const Visit& visit) {
    visit.link.room->post(or_fail(visit.respond, [visit] {
        Room& room = *visit.link.room;
        room.visit(visit.link.role, visit.request->browser);
        const RoomRecord& booking = room.match().booking();
        const Audience audience = booking.is_over || room.match().is_game_master(visit.link.role)
                                      ? Audience::all_knowing()
                                      : Audience(own_side_of(visit.link.role));
        auto write = [visit, notices = booking.notices, audience,
                      save = visit.services.club.folder().save(room.id())] {
            return Response::json(
                replay_json(save, notices, audience, [&] { visit.request->require_awaited(); }));
        };
        visit.services.staff.replays.post(responding(visit.respond, std::move(write)));
    }));
}

}  // namespace

std::span<const Route> player_routes() {
    constexpr auto player = Route::Access::player;
    static constexpr std::array<Route, 5> routes{{
        {"GET", "/api/table", player, in_room<table>},
        {"GET", "/api/table/sheet", player, in_room<sheet>},
        {"GET", "/api/table/replay", player, replay},
        {"POST", "/api/table/odds", player, under_its_rules<give_odds>},
        {"POST", "/api/table/advice", player, under_its_rules<give_advice>},
    }};
    return routes;
}

}  // namespace astragal

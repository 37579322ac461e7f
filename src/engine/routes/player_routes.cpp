#include "engine/games/replay.hpp"
#include "engine/routes/odds_requests.hpp"
#include "engine/wire/reference.hpp"
#include "engine/wire/scenery.hpp"
#include "formats/sheet_html.hpp"

namespace astragal {
namespace {

template <Response (*Make)(const Link&, const Match&)>
void in_room(const RequestContext& context) {
    context.link.room->post(responding(
        context.respond, [link = context.link] { return Make(link, link.room->match()); }));
}

Response table(const Link& link, const Match& match) {
    const Seating& seating = match.record().seating;
    json::object table = scenery_json(match.session().game());
    table["id"] = link.room->id().text;
    table["mode"] = name_of(seating.mode);
    table["role"] = name_of(link.role);
    table["roles"] = array_of(match.record().roles(), name_of<Role>);
    table["ledger"] = ledger_json(match.session().rulebook());
    return Response::json(table);
}

Response sheet(const Link& /*link*/, const Match& match) {
    return Response::html(sheet_html(match.session().opening(), match.session().game()));
}

template <void (*Give)(const RequestContext&, const Rules&)>
void under_its_rules(const RequestContext& context) {
    context.link.room->post(or_fail(context.respond, [context] {
        Give(context, context.link.room->match().session().rulebook().rules());
    }));
}

// The room gives the save between two commands, and the long work is done outside it.
void replay(const RequestContext& context) {
    context.link.room->post(or_fail(context.respond, [context] {
        Room& room = *context.link.room;
        room.visit(context.link.role, context.request->browser);
        const RoomRecord& record = room.match().record();
        const Audience audience = record.is_over || room.match().is_game_master(context.link.role)
                                      ? Audience::all_knowing()
                                      : Audience(own_side_of(context.link.role));
        auto write = [context, notices = record.notices, audience,
                      save = context.services.rooms.repository().save(room.id())] {
            return Response::json(
                replay_json(save, notices, audience, [&] { context.request->require_awaited(); }));
        };
        context.services.scheduler.post(Queue::replays,
                                        responding(context.respond, std::move(write)));
    }));
}

/// A page asks this to find out why its socket will not open. Being a POST, it comes with the
/// page's Origin, and so is let in just when a socket would be.
void knock(const RequestContext& context) {
    context.respond(Response::json(json::object()));
}

}  // namespace

std::span<const Route> player_routes() {
    constexpr auto player = Route::Access::player;
    static constexpr std::array<Route, 6> routes{{
        {"GET", "/api/table", player, in_room<table>},
        {"GET", "/api/table/sheet", player, in_room<sheet>},
        {"GET", "/api/table/replay", player, replay},
        {"POST", "/api/table/odds", player, under_its_rules<give_odds>},
        {"POST", "/api/table/advice", player, under_its_rules<give_advice>},
        {"POST", "/api/table/knock", player, knock},
    }};
    return routes;
}

}  // namespace astragal

#include "engine/games/replay.hpp"
#include "engine/rejection.hpp"
#include "engine/routes/odds_requests.hpp"
#include "engine/wire/scenery.hpp"
#include "engine/wire/survivors.hpp"
#include "formats/sheet_html.hpp"

namespace astragal {
namespace {

template <auto Make, class Answer>
void in_room(const RequestContext& context, const Endpoint<void, Answer>& endpoint) {
    context.link.room->post(responding(context.respond, [endpoint, link = context.link] {
        return response_of(endpoint, Make(link, link.room->match()));
    }));
}

protocol::Table table(const Link& link, const Match& match) {
    const Session& session = match.session();
    protocol::Table told =
        wire_table(session.game(), session.rulebook(), match.record().seating.mode);
    told.id = link.room->id().text;
    told.role = link.role;
    told.roles = match.record().roles();
    return told;
}

Document table_sheet(const Link& /*link*/, const Match& match) {
    return Document::html(sheet_html(match.session().opening(), match.session().game()));
}

// The room gives its rules, and the work is done outside it.
template <class Body, class Answer>
void under_its_rules(const RequestContext& context, const Endpoint<Body, Answer>& endpoint) {
    context.link.room->post(or_fail(context.respond, [=] {
        auto work = [=, book = context.link.room->match().session().rulebook()] {
            give_answer(context, endpoint, body_of(endpoint, context), book);
        };
        context.services.scheduler.post_in_turn(Queue::game_odds, context.request->bearer,
                                                or_fail(context.respond, std::move(work)));
    }));
}

// The room gives the save between two commands, and the long work is done outside it.
void replay(const RequestContext& context, const Endpoint<void, protocol::Replay>& endpoint) {
    context.link.room->post(or_fail(context.respond, [=] {
        Room& room = *context.link.room;
        room.visit(context.link.role, context.request->browser);
        const RoomRecord& record = room.match().record();
        const Audience audience = record.is_over || room.match().is_game_master(context.link.role)
                                      ? Audience::all_knowing()
                                      : Audience(own_side_of(context.link.role));
        auto write = [context, endpoint, notices = record.notices, audience,
                      save = context.services.rooms.repository().save(room.id())] {
            return response_of(endpoint, replay_of(save, notices, audience,
                                                   [&] { context.request->require_awaited(); }));
        };
        context.services.scheduler.post(Queue::replays,
                                        responding(context.respond, std::move(write)));
    }));
}

/// A game on a real table often just stops, so its umpire need not wait for the end.
protocol::Survivors survivors_in(const Session& session, Role role,
                                 const protocol::Recovery& asked) {
    protocol::Survivors told{.over = session.game().progress().over};
    const bool is_umpire = session.is_umpired() && role == Role::both;
    if (!told.over && !is_umpire)
        throw Rejection(HttpStatus::conflict, "there are no survivors until the game is over");
    const Recuperation recovery =
        refused_at("recover", [&] { return Recuperation::parse(asked.recover.value_or("none")); });
    for (const Side side : both_sides) {
        told.sides[side] =
            wire_survivors(survivors_of(session.opening(), session.game(), side, recovery),
                           session.rulebook().set());
    }
    return told;
}

void survivors(const RequestContext& context, const EndpointAt<&Api::survivors>& endpoint) {
    context.link.room->post(responding(context.respond, [=] {
        const Session& session = context.link.room->match().session();
        return response_of(endpoint,
                           survivors_in(session, context.link.role, body_of(endpoint, context)));
    }));
}

/// A page asks this to find out why its socket will not open. Being a POST, it comes with the
/// page's Origin, and so is let in just when a socket would be.
void knock(const RequestContext& context, const Endpoint<void, protocol::Empty>& endpoint) {
    context.respond(response_of(endpoint, {}));
}

}  // namespace

std::span<const Route> player_routes() {
    constexpr auto player = Route::Access::player;
    static constexpr std::array routes{
        route<&Api::table, in_room<table>>(player),
        route<&Api::table_sheet, in_room<table_sheet>>(player),
        route<&Api::replay, replay>(player),
        route<&Api::table_odds, under_its_rules>(player),
        route<&Api::table_advice, under_its_rules>(player),
        route<&Api::survivors, survivors>(player),
        route<&Api::knock, knock>(player),
    };
    return routes;
}

}  // namespace astragal

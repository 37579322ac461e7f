#include "engine/games/room_record.hpp"

#include <boost/json/serialize.hpp>

#include "engine/secrets.hpp"
#include "engine/wire/fields.hpp"
#include "engine/wire/values.hpp"
#include "session/concession.hpp"

namespace astragal {
namespace {

constexpr int record_format = 1;

template <class T>
json::object by_side(const PerSide<T>& values) {
    return {{"first", values[Side::first]}, {"second", values[Side::second]}};
}

PerSide<bool> flags_from(const Fields& fields) {
    return {{fields.flag("first"), fields.flag("second")}};
}

json::object notice_record(const Notice& notice) {
    return {
        {"line", notice.line}, {"text", notice.text}, {"secretOf", side_json(notice.secret_of)}};
}

Notice notice_from(const Fields& fields) {
    Notice notice{fields.integer("line"), fields.text("text")};
    if (fields.has("secretOf")) notice.secret_of = fields.side("secretOf");
    return notice;
}

json::object held_json(const HeldCommand& held) {
    const auto answer_json = [](const HeldCommand::Answer& answer) {
        return json::object{{"side", index_of(answer.side)}, {"typed", answer.typed}};
    };
    return {{"line", held.line},
            {"side", index_of(held.side)},
            {"command", held.command},
            {"isChosen", held.is_chosen},
            {"isAsked", by_side(held.is_asked)},
            {"answers", array_of(held.answers, answer_json)}};
}

HeldCommand held_from(const Fields& fields) {
    HeldCommand held{fields.integer("line"), fields.side("side"), fields.text("command"),
                     fields.flag("isChosen"), flags_from(fields.object("isAsked"))};
    for (const Fields& answer : fields.objects("answers"))
        held.answers.push_back({answer.side("side"), answer.text("typed")});
    return held;
}

}  // namespace

Throws HeldCommand::throws() const {
    Throws throws{index_of(side), command, is_asked};
    for (const Answer& answer : answers) throws.answers.push_back(answer.typed);
    return throws;
}

Players Seating::players() const {
    Players players{{PlayerKind::human, PlayerKind::human}};
    if (mode == Mode::computer) players[opponent(host_side)] = computer;
    return players;
}

Role Seating::host_role() const {
    return mode == Mode::computer || mode == Mode::Friend ? role_of(host_side) : Role::both;
}

std::vector<Role> RoomRecord::roles() const {
    if (seating.mode == Mode::Friend) return {Role::first, Role::second, Role::spectator};
    if (seating.mode == Mode::umpire && has_secrets)
        return {Role::both, Role::first, Role::second, Role::spectator};
    return {seating.host_role(), Role::spectator};
}

RoomRecord RoomRecord::of(const Session& session, Seating seating) {
    const Scenario& scenario = session.game().scenario();
    if (seating.mode == Mode::master && !scenario.has_game_master)
        refuse("mode: these rules have no game master; two players can share one screen");
    RoomRecord record{.seating = seating,
                      .has_secrets = scenario.has_secrets,
                      .own_dice = {{session.is_umpired(), session.is_umpired()}},
                      .title = scenario.title,
                      .rule_set = std::string(session.rulebook().set().name),
                      .sides = scenario.sides};
    for (const Role role : record.roles()) record.tokens[role] = fresh_token();
    record.note_progress(session);
    return record;
}

RoomRecord RoomRecord::decode(std::string_view text) {
    const Fields fields = Fields::parse(text);
    if (fields.integer("format") != record_format) refuse("it is from a newer Astragal");
    const Fields sides = fields.object("sides");
    RoomRecord record{.seating = {fields.choice<Mode>("mode"), fields.side("hostSide"),
                                  fields.choice<PlayerKind>("computer")},
                      .has_secrets = fields.has("hasSecrets") && fields.flag("hasSecrets"),
                      .has_joined = flags_from(fields.object("hasJoined")),
                      .own_dice = flags_from(fields.object("ownDice")),
                      .held_changes = fields.integer("heldChanges"),
                      .title = fields.text("title"),
                      .rule_set = fields.text("ruleSet"),
                      .sides = {{sides.text("first"), sides.text("second")}},
                      .turn = fields.integer("turn"),
                      .is_over = fields.flag("isOver")};
    for (const Role role : record.roles())
        record.tokens[role] = fields.object("tokens").text(name_of(role));
    for (const Fields& notice : fields.objects("notices"))
        record.notices.push_back(notice_from(notice));
    if (fields.has("browsers")) {
        for (const Side side : both_sides)
            record.browsers[side] = fields.object("browsers").texts(name_of(side));
    }
    if (fields.has("held")) record.held = held_from(fields.object("held"));
    if (fields.has("winner")) record.winner = fields.side("winner");
    record.was_conceded = fields.has("isConceded") && fields.flag("isConceded");
    return record;
}

std::string RoomRecord::encode() const {
    json::object links;
    for (const auto& [role, token] : tokens) links[name_of(role)] = token;
    const PerSide<json::array> opened_in{
        {array_of(browsers[Side::first]), array_of(browsers[Side::second])}};
    return json::serialize(json::object{{"format", record_format},
                                        {"mode", name_of(seating.mode)},
                                        {"hostSide", index_of(seating.host_side)},
                                        {"computer", name_of(seating.computer)},
                                        {"hasSecrets", has_secrets},
                                        {"tokens", links},
                                        {"hasJoined", by_side(has_joined)},
                                        {"browsers", by_side(opened_in)},
                                        {"ownDice", by_side(own_dice)},
                                        {"notices", array_of(notices, notice_record)},
                                        {"held", or_null(held, held_json)},
                                        {"heldChanges", held_changes},
                                        {"title", title},
                                        {"ruleSet", rule_set},
                                        {"sides", by_side(sides)},
                                        {"turn", turn},
                                        {"isOver", is_over},
                                        {"winner", side_json(winner)},
                                        {"isConceded", was_conceded}});
}

void RoomRecord::note_progress(const Session& session) {
    const Progress progress = session.game().progress();
    turn = progress.turn;
    is_over = progress.over;
    winner = progress.winner;
    was_conceded = is_conceded(session);
}

}  // namespace astragal

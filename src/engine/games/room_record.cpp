#include "engine/games/room_record.hpp"

#include "engine/secrets.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "session/concession.hpp"

namespace astragal {

BOOST_DESCRIBE_STRUCT(Notice, (), (line, text, secret_of))
BOOST_DESCRIBE_STRUCT(HeldCommand::Answer, (), (side, typed))

namespace {

constexpr int record_format = 1;

// The layout of the file, which released versions have written. They may lack what is Omittable.

template <class T>
struct BySide {
    T first{};
    T second{};

    [[nodiscard]] PerSide<T> both() const { return {{first, second}}; }

    BOOST_DESCRIBE_CLASS(BySide, (), (first, second), (), ())
};

template <class T>
BySide<T> by_side(const PerSide<T>& values) {
    return {values[Side::first], values[Side::second]};
}

struct StoredCommand {
    int line = 0;
    Side side{};
    std::string command;
    bool is_chosen = false;
    BySide<bool> is_asked;
    std::vector<HeldCommand::Answer> answers;
};
BOOST_DESCRIBE_STRUCT(StoredCommand, (), (line, side, command, is_chosen, is_asked, answers))

struct StoredFormat {
    int format = record_format;
};
BOOST_DESCRIBE_STRUCT(StoredFormat, (), (format))

struct StoredRecord : StoredFormat {
    Mode mode{};
    Side host_side{};
    PlayerKind computer{};
    protocol::Omittable<bool> has_secrets;
    std::map<std::string, std::string> tokens;  ///< By role.
    BySide<bool> has_joined;
    protocol::Omittable<BySide<std::vector<std::string>>> browsers;
    BySide<bool> own_dice;
    std::vector<Notice> notices;
    std::optional<StoredCommand> held;
    int held_changes = 0;
    std::string title;
    std::string rule_set;
    BySide<std::string> sides;
    int turn = 0;
    bool is_over = false;
    std::optional<Side> winner;
    protocol::Omittable<bool> is_conceded;
};
BOOST_DESCRIBE_STRUCT(StoredRecord, (StoredFormat),
                      (mode, host_side, computer, has_secrets, tokens, has_joined, browsers,
                       own_dice, notices, held, held_changes, title, rule_set, sides, turn, is_over,
                       winner, is_conceded))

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
    const protocol::Value object = protocol::parse_object(text);
    if (protocol::from_json<StoredFormat>(object).format != record_format)
        refuse("it is from a newer Astragal");
    const auto stored = protocol::from_json<StoredRecord>(object);
    RoomRecord record{.seating = {stored.mode, stored.host_side, stored.computer},
                      .has_secrets = stored.has_secrets.value_or(false),
                      .has_joined = stored.has_joined.both(),
                      .own_dice = stored.own_dice.both(),
                      .notices = stored.notices,
                      .held_changes = stored.held_changes,
                      .title = stored.title,
                      .rule_set = stored.rule_set,
                      .sides = stored.sides.both(),
                      .turn = stored.turn,
                      .is_over = stored.is_over,
                      .winner = stored.winner,
                      .was_conceded = stored.is_conceded.value_or(false)};
    for (const Role role : record.roles()) {
        if (!stored.tokens.contains(name_of(role))) refuse("{} is missing", name_of(role));
        record.tokens[role] = stored.tokens.at(name_of(role));
    }
    if (stored.browsers) record.browsers = stored.browsers->both();
    if (const auto& it = stored.held)
        record.held = {it->line,   it->side, it->command, it->is_chosen, it->is_asked.both(),
                       it->answers};
    return record;
}

std::string RoomRecord::encode() const {
    StoredRecord stored{.mode = seating.mode,
                        .host_side = seating.host_side,
                        .computer = seating.computer,
                        .has_secrets = has_secrets,
                        .has_joined = by_side(has_joined),
                        .browsers = by_side(browsers),
                        .own_dice = by_side(own_dice),
                        .notices = notices,
                        .held_changes = held_changes,
                        .title = title,
                        .rule_set = rule_set,
                        .sides = by_side(sides),
                        .turn = turn,
                        .is_over = is_over,
                        .winner = winner,
                        .is_conceded = was_conceded};
    for (const auto& [role, token] : tokens) stored.tokens[name_of(role)] = token;
    if (held)
        stored.held = {
            held->line,   held->side, held->command, held->is_chosen, by_side(held->is_asked),
            held->answers};
    return protocol::to_json(stored).text;
}

void RoomRecord::note_progress(const Session& session) {
    const Progress progress = session.game().progress();
    turn = progress.turn;
    is_over = progress.over;
    winner = progress.winner;
    was_conceded = is_conceded(session);
}

}  // namespace astragal

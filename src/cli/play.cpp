// The commands that go through one game: play and replay.

#include <boost/json/value.hpp>

#include "cli/ask.hpp"
#include "cli/commands.hpp"
#include "cli/games.hpp"
#include "cli/human.hpp"
#include "cli/narrator.hpp"
#include "cli/print.hpp"
#include "platform/read_file.hpp"
#include "platform/save_file.hpp"
#include "session/concession.hpp"

namespace astragal {
namespace {

Session resume(const Source& save, const Invocation& call, Console& console) {
    const auto players = players_for(call);
    LoadedSave loaded = open_save(save, call, console);
    if (call.has("--seed") && call.seed() != loaded.session.seed()) {
        refuse("--seed: a save goes on with its own seed");
    }
    if (players) loaded.session.reseat(*players);
    // A finished game needs no write access.
    const bool will_change = !loaded.session.game().progress().over || loaded.torn_line;
    if (const auto copy = call.value("--save")) {
        keep_saving(loaded, save, SaveFile::create(*copy, save.text.substr(0, loaded.kept)));
    } else if (will_change && !save.is_shipped) {
        keep_saving(loaded, save, SaveFile::reopen(save.name, save.text.size(), loaded.kept));
    }
    return std::move(loaded.session);
}

Session begin(Source scenario, const Invocation& call) {
    const Players players = players_for(call).value_or(two_drills);
    const std::uint64_t seed = call.seed();
    Session session(open_scenario(std::move(scenario), call.house_rules()), players, seed);
    if (const auto path = call.value("--save")) {
        session.keep_in(SaveFile::create(*path, encode(session.header())));
    }
    return session;
}

std::vector<std::size_t> human_seats(const Session& session) {
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; seat < session.seats().size(); ++seat) {
        if (session.seats()[seat].player == PlayerKind::human) seats.push_back(seat);
    }
    return seats;
}

/// People who share a terminal are told the secrets of one side at a time; see `play_on`.
Audience audience_of(const Session& session) {
    const std::vector<std::size_t> humans = human_seats(session);
    if (humans.empty() || session.game().progress().over) return Audience::all_knowing();
    const std::size_t seat =
        humans.size() == 1 ? humans.front() : session.seat_to_act().value_or(0);
    return Audience(session.seats()[seat].side);
}

Session::Events computer_turn(Session& session, std::size_t seat, Player& player,
                              const Session::Ask& ask, const Screen& progress) {
    const Command command = decision_of(player, session, seat, progress);
    try {
        return session.submit(seat, command, ask);
    } catch (const EndOfInput&) {
        throw;
    } catch (const InputError& error) {
        throw std::runtime_error(fmt::format("the computer's order '{}' failed: {}",
                                             session.game().spell(command), error.what()));
    }
}

/// Plays until the game ends or its people leave.
void play_on(Session& session, const Invocation& call, Console& console, const Screen& screen,
             Narrator* narrator) {
    Session::Ask ask;
    if (call.has("--ask")) {
        *console.err.stream << how_to_answer;
        ask = [&](const Roll& roll, Dice& own) { return ask_for_roll(console, roll, own); };
    }
    PerSide<Player> computers = seated(session.players());
    std::string last_question;
    while (const auto seat = session.seat_to_act()) {
        Player& player = computers[session.seats()[*seat].side];
        std::optional<Session::Events> events;
        if (session.seats()[*seat].player == PlayerKind::human) {
            session.sync();
            const std::string question = session.view(*seat).prompt().question;
            if (question != last_question) {
                *screen.stream << question
                               << (last_question.empty() ? " help lists the commands.\n" : "\n");
                print_gamble(screen, session, *seat);
            }
            last_question = question;
            events = take_human_command(session, *seat, player, ask, console, screen);
        } else {
            events = computer_turn(session, *seat, player, ask, console.err);
        }
        if (!events) return;
        if (narrator == nullptr) continue;
        if (const auto side = audience_of(session).side(); side && session.game().keeps_secrets())
            narrator->hand_over(session.game(), *side, console);
        narrator->tell(session.game(), *events);
    }
}

void report(const Session& session, const Invocation& call, Console& console) {
    const Progress end = session.game().progress();
    const std::vector<std::size_t> humans = human_seats(session);
    // The seed and the whole state stay secret from people who are still playing.
    const bool is_open = end.over || humans.empty();
    if (!call.has("--json")) {
        if (is_open) *console.out.stream << "Seed " << session.seed() << '\n';
        return;
    }
    boost::json::object object{
        {"over", end.over},
        {"winner", end.winner ? boost::json::value(index_of(*end.winner)) : boost::json::value()},
        {"turns", end.turn},
        {"hash", hash_text(is_open ? session.game().hash() : session.view(humans.front()).hash())}};
    if (is_conceded(session)) object["conceded"] = true;
    if (is_open) object["seed"] = session.seed();
    print_json(console.out, object);
}

}  // namespace

void play_command(const Invocation& call, Console& console) {
    Source source = find_source(call.words.front());
    const std::string save =
        call.value("--save").value_or(is_save(source) && !source.is_shipped ? source.name : "");
    Session session =
        is_save(source) ? resume(source, call, console) : begin(std::move(source), call);

    // Under --json, people who must follow the game do so on standard error.
    const std::vector<std::size_t> humans = human_seats(session);
    const Screen& screen = call.has("--json") ? console.err : console.out;
    const bool is_told = !call.has("--json") || !humans.empty() || call.has("--ask");
    Narrator narrator(is_told ? announce_house_rules(screen, session.rulebook()) : screen,
                      audience_of(session));
    if (is_told) {
        narrator.introduce(session.game());
        const Progress now = session.game().progress();
        if (!now.over && (now.turn > 0 || !humans.empty())) narrator.show_position(session.game());
    }
    try {
        play_on(session, call, console, screen, is_told ? &narrator : nullptr);
    } catch (const EndOfInput& end) {
        *console.err.stream << "The last order is not carried out: " << end.what() << ".\n";
    }
    session.sync();
    if (is_told) narrator.conclude(session);
    if (!session.game().progress().over && !save.empty()) {
        *screen.stream << "To go on: astragal play " << save << '\n';
    }
    report(session, call, console);
}

void replay_command(const Invocation& call, Console& console) {
    const Source save = find_source(call.words.front());
    if (!is_save(save)) refuse("{}, line 1: this is not a save; play --save makes one", save.name);
    // The whole save is checked before any of it is told.
    const LoadedSave loaded = open_save(save, call, console);
    if (!call.has("--json")) {
        const bool is_open =
            loaded.session.game().progress().over || human_seats(loaded.session).empty();
        Narrator narrator(announce_house_rules(console.out, loaded.session.rulebook()),
                          is_open ? Audience::all_knowing() : Audience());
        narrator.introduce(loaded.session.game());
        load_save(save, [&](const Session& session, const Session::Events& events) {
            narrator.tell(session.game(), events);
        });
        narrator.conclude(loaded.session);
    }
    report(loaded.session, call, console);
}

}  // namespace astragal

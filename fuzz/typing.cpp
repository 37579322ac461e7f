// The targets for what a person types or a page sends.

#include <boost/json/serialize.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "dice/recorded_dice.hpp"
#include "dice/seeded_dice.hpp"
#include "engine/games/messages.hpp"
#include "fuzz/subjects.hpp"
#include "fuzz/targets.hpp"
#include "odds/odds.hpp"
#include "protocol/json_reader.hpp"

namespace astragal::fuzz {
namespace {

namespace json = boost::json;

constexpr std::size_t commands_in_a_seed = 60;

Situation situation_of(const Procedure& procedure, std::string_view arguments) {
    const auto words = split(arguments);
    return procedure.with(std::vector<std::string>(words.begin(), words.end()));
}

/// One line is a list of all the faces. Several are a handful each.
void take_dice(std::string_view input) {
    const Procedure& procedure = picked(procedures(), input);
    const Situation situation = situation_of(procedure, procedure.example);
    const auto attempt = [&](Dice& dice) {
        std::vector<Event> events;
        Log log(events);
        situation.run(dice, log);
    };
    const auto lines = split(input, "\n");
    if (input.find('\n') == std::string_view::npos) {
        ListedDice dice(input);
        attempt(dice);
        return;
    }
    std::size_t answered = 0;
    run_until_unanswered(attempt, [&](const Roll& roll) -> std::optional<Handful> {
        if (answered == lines.size()) return std::nullopt;
        return parse_handful(lines[answered++], roll);
    });
}

/// The dice of a real roll: in one list, a handful to a line, and as what they scored.
Seeds dice_seeds() {
    Seeds seeds;
    for (std::size_t index = 0; const Procedure& procedure : procedures()) {
        SeededDice source({index});
        RecordingDice dice(source);
        Log unheard;
        situation_of(procedure, procedure.example).run(dice, unheard);
        std::array<std::string, 3> typed{"", "", ""};
        for (const RecordedRoll& roll : dice.rolls()) {
            const std::vector<int> faces(roll.handful.faces.begin(), roll.handful.faces.end());
            typed[0] += fmt::format("{} ", fmt::join(faces, ","));
            typed[1] += fmt::format("{}\n", fmt::join(faces, " "));
            typed[2] += fmt::format("={}\n", roll.handful.value);
        }
        for (const std::string& each : typed) seeds.push_back(picking(index, each));
        ++index;
    }
    return seeds;
}

void take_parameters(std::string_view input) {
    const Procedure& procedure = picked(procedures(), input);
    const Situation situation = situation_of(procedure, input);
    SeededDice dice({input.size()});
    std::vector<Event> events;
    Log log(events);
    situation.run(dice, log);
    constexpr std::int64_t most_work = 20'000;
    for (const Chances& chances : exact_odds(situation, most_work)) {
        double sum = 0;
        for (const auto& [value, chance] : chances) sum += chance;
        if (std::abs(sum - 1) > 1e-6) throw std::logic_error("the chances do not add up to 1");
    }
}

Seeds parameter_seeds() {
    Seeds seeds;
    for (std::size_t index = 0; const Procedure& procedure : procedures()) {
        seeds.push_back(picking(index, procedure.example));
        for (const Parameter& each : procedure.parameters) {
            if (!each.fallback || procedure.example.find(each.name + '=') != std::string::npos)
                continue;
            seeds.push_back(picking(
                index, fmt::format("{} {}={}", procedure.example, each.name, *each.fallback)));
        }
        ++index;
    }
    return seeds;
}

void give_command(Game& game, std::string_view text, Dice& dice) {
    const Side side = game.side_to_act().value_or(Side::first);
    const std::uint64_t before = game.hash();
    std::vector<Event> events;
    Log log(events);
    try {
        const Command command = game.parse(text);
        std::ignore = game.spell(command);
        game.apply(side, command, dice, log);
    } catch (const InputError& refusal) {
        if (game.hash() != before || !events.empty())
            throw std::logic_error(fmt::format("half applied: {}", refusal.what()));
    }
    require_sound(game);
}

void take_commands(std::string_view input) {
    const std::unique_ptr<Game> game = picked(openings(), input).game->clone();
    SeededDice dice({1});
    for (const std::string_view line : split(input, "\n")) give_command(*game, line, dice);
    std::ignore = game->whole_picture();
    if (const auto side = game->side_to_act()) std::ignore = game->prompt(*side);
}

Seeds command_seeds() {
    Seeds seeds;
    for (std::size_t index = 0; const Opening& opening : openings()) {
        for (const std::size_t most :
             {std::size_t{8}, commands_in_a_seed, 4 * commands_in_a_seed}) {
            seeds.push_back(
                picking(index, fmt::to_string(fmt::join(first_commands(opening, most), "\n"))));
        }
        ++index;
    }
    return seeds;
}

/// As a room hears it, but always in answer to the latest revision.
void hear(Match& match, Role role, std::string_view text) {
    try {
        json::object object = protocol::parse_object(text).as_object();
        object["id"] = 1;
        object["revision"] = match.revision(role);
        const PageMessage message(json::serialize(object));
        const auto content = message.content();
        if (const auto* act = std::get_if<protocol::Act>(&content)) {
            perform_act(match, role, *act, message);
        } else {
            std::ignore = answer_question(match, role, std::get<protocol::Question>(content));
        }
    } catch (const InputError&) {
        require_sound(match.session().game());
    }
}

void take_messages(std::string_view input) {
    const Opening& opening = picked(openings(), input);
    const Seating seating{opening.venue == Venue::table ? Mode::umpire : Mode::shared};
    Session session(copy_of(opening), seating.players(), 1);
    RoomRecord record = RoomRecord::of(session, seating);
    Match match(std::move(session), std::move(record), [](const auto&, const auto&) {});
    for (const std::string_view line : split(input, "\n")) {
        hear(match, Role::both, line);
        for (int played = 0; played < 10 && match.play_on();) ++played;
    }
    require_sound(match.session().game());
    std::ignore = status_json(match, Role::both, {});
}

Seeds message_seeds() {
    Seeds seeds;
    for (std::size_t index = 0; const Opening& opening : openings()) {
        const std::string unit = opening.game->scenario().names.handle(UnitId{});
        std::string orders;
        std::string questions;
        for (const std::string& command : first_commands(opening, 12)) {
            orders += fmt::format(R"({{"type":"command","command":"{}"}}{})", command, '\n');
            questions = fmt::format(
                R"({{"type":"preview","command":"{0}"}}
{{"type":"drag","command":"move {1}","at":[20,20],"facing":90}}
{{"type":"orders","units":["{1}"]}}
{{"type":"tasks","units":["{1}"]}}
{{"type":"suggest"}})",
                command, unit);
        }
        seeds.push_back(picking(index, orders + questions));
        seeds.push_back(picking(index++, fmt::format(R"({{"type":"own-dice","side":0,"on":true}}
{}{{"type":"dice","answer":"=1"}}
{{"type":"back"}}
{{"type":"dice","answer":"all"}}
{{"type":"undo"}}
{{"type":"delegate"}}
{{"type":"concede"}})",
                                                     orders)));
    }
    return seeds;
}

}  // namespace

const Target dice_target{"dice", take_dice, dice_seeds};
const Target parameters_target{"parameters", take_parameters, parameter_seeds};
const Target commands_target{"commands", take_commands, command_seeds};
const Target messages_target{"messages", take_messages, message_seeds};

}  // namespace astragal::fuzz

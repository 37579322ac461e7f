#include "fuzz/subjects.hpp"

#include "dice/seeded_dice.hpp"
#include "rules/registry/registry.hpp"

namespace astragal::fuzz {
namespace {

/// The next of the tasks for the first unit of each side, and then `next`.
std::string umpires_command(const Game& game, std::size_t count) {
    const std::size_t last = game.picture(std::nullopt).entries.size() - 1;
    std::vector units{UnitId{}, static_cast<UnitId>(last)};
    units.resize(1 + count % 2);
    const std::vector<Task> tasks = game.tasks(units);
    if (tasks.empty() || count % 7 == 6) return "next";
    const Task& task = tasks[count / 2 % tasks.size()];
    std::string command = task.verb;
    for (const UnitId id : units) command += fmt::format(" {}", game.scenario().names.handle(id));
    for (const Parameter& each : task.parameters) {
        if (!each.choices.empty())
            command += fmt::format(" {}={}", each.name, each.choices.front());
    }
    return command;
}

}  // namespace

std::string picking(std::size_t index, std::string_view rest) {
    return fmt::format("{}{}", static_cast<char>(index), rest);
}

const std::vector<Rulebook>& rulebooks() {
    static const std::vector<Rulebook> all(rule_sets().begin(), rule_sets().end());
    return all;
}

const std::vector<Procedure>& procedures() {
    static const auto all = [] {
        std::vector<Procedure> found;
        for (const Rulebook& book : rulebooks())
            std::ranges::move(book.rules().procedures(), std::back_inserter(found));
        return found;
    }();
    return all;
}

const std::vector<Opening>& openings() {
    static const auto all = [] {
        std::vector<Opening> found;
        for (const ShippedScenario& scenario : shipped_scenarios()) {
            for (const Venue venue : {Venue::screen, Venue::table})
                found.push_back(open_scenario(shipped_source(scenario.path), std::nullopt, venue));
        }
        return found;
    }();
    return all;
}

Opening copy_of(const Opening& opening) {
    return {opening.scenario, opening.book, opening.game->clone(), opening.venue};
}

std::vector<std::string> first_commands(const Opening& opening, std::size_t most) {
    std::vector<std::string> commands;
    const std::unique_ptr<Game> game = opening.game->clone();
    SeededDice dice({1});
    RandomStream random({1});
    Log log;
    while (commands.size() < most && !game->progress().over) {
        if (opening.venue == Venue::table) {
            commands.push_back(umpires_command(*game, commands.size()));
            continue;
        }
        const Side side = *game->side_to_act();
        const Command command = game->drill(side, random);
        commands.push_back(game->spell(command));
        game->apply(side, command, dice, log);
    }
    return commands;
}

void require_sound(const Game& game) {
    if (const auto fault = game.fault()) throw std::logic_error(*fault);
}

void play_a_little(const Game& start) {
    constexpr int most_commands = 40;
    const std::unique_ptr<Game> game = start.clone();
    SeededDice dice({1});
    RandomStream random({1});
    std::vector<Event> events;
    Log log(events);
    try {
        for (int given = 0; given < most_commands && game->side_to_act(); ++given) {
            const Side side = *game->side_to_act();
            game->apply(side, game->drill(side, random), dice, log);
            require_sound(*game);
        }
    } catch (const InputError& refusal) {
        throw std::logic_error(fmt::format("the drill was refused: {}", refusal.what()));
    }
    std::ignore = game->whole_picture();
}

}  // namespace astragal::fuzz

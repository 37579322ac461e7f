#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/subjects.hpp"
#include "dice/recorded_dice.hpp"
#include "dice/seeded_dice.hpp"
#include "dice/typed_dice.hpp"
#include "platform/read_file.hpp"
#include "platform/save_file.hpp"
#include "session/loading.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

/// An umpire who picks units, tasks and answers at random.
class Whim {
public:
    explicit Whim(unsigned seed) : random_(seed) {}

    /// One of the tasks that the game lists, and a command for it.
    std::pair<Task, std::string> next(const Game& game) {
        std::vector<UnitId> units;
        std::vector<Task> tasks;
        while (tasks.empty()) {
            units = pick(game);
            tasks = game.tasks(units);
        }
        const Task& task = tasks[below(tasks.size())];
        std::string command = command_for(game, task.verb, units);
        for (const Parameter& each : task.parameters) {
            if (below(4) == 0) command += fmt::format(" {}={}", each.name, answer(each));
        }
        return {task, command};
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    std::vector<UnitId> pick(const Game& game) {
        const std::vector<Due> dues = game.prompt(Side::first).dues;
        if (!dues.empty() && below(4) == 0) return dues[below(dues.size())].units;
        const std::size_t count = game.picture(std::nullopt).entries.size();
        const std::size_t first = below(count);
        std::vector units{static_cast<UnitId>(first),
                          static_cast<UnitId>((first + 1 + below(count - 1)) % count)};
        units.resize(std::min<std::size_t>(below(6), 2));
        return units;
    }

    std::string answer(const Parameter& parameter) {
        switch (parameter.kind) {
            case ValueKind::flag: return below(2) == 0 ? "yes" : "no";
            case ValueKind::length: return std::to_string(below(20));
            case ValueKind::number:
                return std::to_string(
                    parameter.least +
                    static_cast<int>(
                        below(static_cast<std::size_t>(parameter.most - parameter.least) + 1)));
            case ValueKind::name: return "Somebody";
            case ValueKind::choice: break;
        }
        std::vector<std::string> items(parameter.most_items > 0 ? below(4) : 1);
        for (std::string& item : items) item = parameter.choices[below(parameter.choices.size())];
        return fmt::format("{}", fmt::join(items, ","));
    }

    std::mt19937 random_;
};

class EveryTable : public testing::TestWithParam<std::string> {
protected:
    using Visit = std::function<void(const Game& before, const Task&, const Command&,
                                     std::span<const Event>)>;

    [[nodiscard]] static Opening open() {
        return open_scenario(scenario_called(GetParam()), std::nullopt, Venue::table);
    }

    /// Calls `visit` for each command that is accepted. Any other must leave no trace.
    void umpire(const Visit& visit) const {
        constexpr unsigned games = 12;
        constexpr int commands = 250;
        for (unsigned seed = 0; seed < games; ++seed) {
            const std::unique_ptr<Game> game = opening.game->clone();
            Whim whim(seed);
            SeededDice source({seed});
            for (int given = 0; given < commands && !HasFailure(); ++given) {
                const auto [task, text] = whim.next(*game);
                SCOPED_TRACE(fmt::format("seed {}, command {}: {}", seed, given, text));
                const std::unique_ptr<Game> before = game->clone();
                const Command command = game->parse(text);
                RecordingDice dice(source);
                std::vector<Event> events;
                Log log(events);
                try {
                    game->apply(Side::first, command, dice, log);
                } catch (const InputError& refusal) {
                    EXPECT_EQ(game->hash(), before->hash()) << refusal.what();
                    EXPECT_TRUE(dice.rolls().empty() && events.empty()) << refusal.what();
                    EXPECT_TRUE(task.refusal.empty() || task.refusal == refusal.what());
                    continue;
                }
                EXPECT_EQ(task.refusal, "");
                EXPECT_EQ(game->spell(command), text);
                EXPECT_EQ(game->fault(), std::nullopt);
                if (task.secret_of) expect_kept_secret(*task.secret_of, *before, *game, events);
                visit(*before, task, command, events);
            }
        }
    }

    Opening opening = open();
};

TEST_P(EveryTable, EveryRulingIsLoggedAndEveryDueHasItsTask) {
    const Ledger ledger = ledger_of(opening.book);
    umpire([&](const Game& game, const Task&, const Command&, std::span<const Event> events) {
        EXPECT_FALSE(events.empty());
        for (const Event& event : events) expect_sound_working(event, ledger);
        for (const Due& due : game.prompt(Side::first).dues) {
            const auto settles = [&](const Task& task) {
                return task.verb == due.verb && task.refusal.empty();
            };
            EXPECT_TRUE(due.verb.empty() || std::ranges::any_of(game.tasks(due.units), settles))
                << due.text;
        }
    });
}

// A procedure's odds come from running it, so the same result on the same dice means the same odds.
TEST_P(EveryTable, WhatIsRolledIsTheProcedureThatWasForecast) {
    const std::vector<Procedure> procedures = opening.book.rules().procedures();
    std::map<std::string, int> compared;
    umpire([&](const Game& game, const Task& task, const Command& command,
               std::span<const Event> events) {
        const std::vector<Forecast> forecasts = game.forecast(Side::first, command);
        if (forecasts.empty() && task.verb != "melee" && task.verb != "shoot") return;
        for (const Forecast& each : forecasts) {
            const Situation situation = situation_of(procedures, each.call);
            EXPECT_TRUE(each.outcome.empty() ||
                        std::ranges::count(situation.outcomes, each.outcome, &Outcome::name) == 1);
        }
        for (const Event& event : events) {
            if (!event.call) continue;
            EXPECT_TRUE(std::ranges::any_of(forecasts, [&](const Forecast& each) {
                return each.call.procedure == event.call->procedure &&
                       each.call.arguments == event.call->arguments;
            })) << event.text;
            ListedDice dice(fmt::format("{}", fmt::join(event.call_dice, " ")));
            Log unheard;
            EXPECT_EQ(situation_of(procedures, *event.call).run(dice, unheard)[0], event.outcome);
            dice.require_all_used();
            ++compared[task.verb];
        }
    });
    EXPECT_GT(compared["melee"], 20);
    EXPECT_GT(compared["shoot"], 0);
}

TEST_P(EveryTable, ItsSaveReplaysAndUndoGoesBackPastDice) {
    const Scratch scratch;
    const std::string path = scratch.path("table.jsonl");
    Session session(open(), {}, 3);
    session.keep_in(SaveFile::create(path, encode(session.header())));
    Whim whim(3);
    std::vector hashes{session.game().hash()};
    while (hashes.size() < 100) {
        try {
            session.submit(0, session.game().parse(whim.next(session.game()).second));
        } catch (const InputError&) {
            continue;
        }
        hashes.push_back(session.game().hash());
    }
    EXPECT_EQ(load_save(read_file(path)).session.game().hash(), hashes.back());
    for (hashes.pop_back(); !hashes.empty(); hashes.pop_back()) {
        session.undo(0);
        ASSERT_EQ(session.game().hash(), hashes.back());
    }
    EXPECT_EQ(load_save(read_file(path)).session.game().hash(), opening.game->hash());
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryTable, each_scenario(), as_test_name);

}  // namespace
}  // namespace astragal::test

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/subjects.hpp"
#include "dice/recorded_dice.hpp"
#include "dice/seeded_dice.hpp"
#include "dice/typed_dice.hpp"
#include "lab/simulation.hpp"
#include "odds/odds.hpp"
#include "platform/threads.hpp"

namespace astragal::test {
namespace {

constexpr Players randoms{{PlayerKind::random, PlayerKind::random}};
constexpr Players drill_first{{PlayerKind::drill, PlayerKind::random}};
constexpr Players drill_second{{PlayerKind::random, PlayerKind::drill}};
constexpr std::array pairings{drills, randoms, drill_first, drill_second};

/// Every value in a state that is called `figures` or `men`, in order.
void gather_figures(const Tree& tree, std::vector<std::int64_t>& figures) {
    if (const auto* list = tree.as<Tree::List>()) {
        for (const Tree& item : *list) gather_figures(item, figures);
    } else if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& [key, entry] : *table) {
            if (key == "figures" || key == "men")
                figures.push_back(std::get<std::int64_t>(entry.value));
            gather_figures(entry, figures);
        }
    }
}

/// Tries a command on a copy. If it is refused, it must have left no trace.
bool is_accepted(const Game& game, Side side, const Command& command) {
    const std::unique_ptr<Game> copy = game.clone();
    SeededDice source({1});
    RecordingDice dice(source);
    std::vector<Event> events;
    Log log(events);
    try {
        copy->apply(side, command, dice, log);
    } catch (const InputError& refusal) {
        EXPECT_EQ(copy->hash(), game.hash()) << refusal.what();
        EXPECT_TRUE(dice.rolls().empty() && events.empty()) << refusal.what();
        EXPECT_EQ(copy->fault(), std::nullopt) << refusal.what();
        return false;
    }
    EXPECT_EQ(copy->fault(), std::nullopt) << game.spell(command);
    return true;
}

/// Up to `most` of the commands, evenly spread.
std::vector<Command> some_of(const std::vector<Command>& commands, std::size_t most) {
    std::vector<Command> some;
    for (std::size_t i = 0; i < commands.size(); i += commands.size() / most + 1) {
        some.push_back(commands[i]);
    }
    return some;
}

class EveryScenario : public testing::TestWithParam<std::string> {
protected:
    /// Plays `games` with each pairing of players, and gives all that was said.
    std::vector<Event> play(std::uint32_t games,
                            const std::function<void(const Game&)>& visit = {}) const {
        std::vector<Event> events;
        Log log(events);
        std::uint32_t number = 0;
        while (number < games * pairings.size()) {
            SCOPED_TRACE(fmt::format("game {}", number));
            const std::unique_ptr<Game> game = opening.game->clone();
            const Players players = pairings.at(number % pairings.size());
            if (visit) visit(*game);
            EXPECT_TRUE(play_out(*game, players, {217, number++}, log, visit));
        }
        return events;
    }

    [[nodiscard]] Summary simulated(Players players, std::uint32_t games, int threads = 1) const {
        BatchRunner runner(on_threads(threads));
        return simulate(*opening.game, {players, games, 5, true}, runner);
    }

    Opening opening = open_scenario(scenario_called(GetParam()));
    std::vector<Procedure> procedures = opening.book.rules().procedures();
};

TEST_P(EveryScenario, NoPositionBreaksAnInvariant) {
    play(4, [](const Game& game) {
        ASSERT_EQ(game.fault(), std::nullopt);
        ASSERT_NE(game.progress().over, game.side_to_act().has_value());
        ASSERT_LE(game.progress().turn, game.scenario().turn_limit);
    });
}

TEST_P(EveryScenario, FiguresNeverGrow) {
    std::vector<std::int64_t> before;
    play(1, [&](const Game& game) {
        std::vector<std::int64_t> now;
        gather_figures(game.state(), now);
        ASSERT_TRUE(before.empty() || std::ranges::equal(now, before, std::less_equal{}));
        before = game.progress().over ? std::vector<std::int64_t>{} : now;
    });
}

TEST_P(EveryScenario, ListedChoicesAreLegalAndSurviveBeingTyped) {
    int positions = 0;
    play(1, [&](const Game& game) {
        const auto side = game.side_to_act();
        if (!side || positions++ % 7 != 0) return;
        const std::vector<Usage> usages = game.prompt(*side).usages;
        const std::vector<Command> choices = game.choices(*side);
        ASSERT_FALSE(choices.empty());
        for (const Command& choice : choices) {
            const std::string text = game.spell(choice);
            ASSERT_EQ(game.spell(game.parse(text)), text);
            ASSERT_TRUE(is_accepted(game, *side, game.parse(text))) << text;
            ASSERT_EQ(std::ranges::count(usages, split(text).front(), &Usage::verb), 1) << text;
        }
    });
}

TEST_P(EveryScenario, AnIllegalCommandChangesNothing) {
    int refused = 0;
    std::vector<Command> stale;
    play(1, [&](const Game& game) {
        const Side side = game.side_to_act().value_or(Side::first);
        for (const Command& command : some_of(stale, 4)) {
            if (!is_accepted(game, side, command)) ++refused;
        }
        for (const Command& command : some_of(game.choices(side), 2)) {
            stale.push_back(command);
            if (game.waits_for(opponent(side))) continue;
            ASSERT_FALSE(is_accepted(game, opponent(side), command)) << game.spell(command);
        }
    });
    EXPECT_GT(refused, 100);
}

TEST_P(EveryScenario, APointOffTheTableIsRefusedByTheRules) {
    int refused = 0;
    play(1, [&](const Game& game) {
        const Side side = game.side_to_act().value_or(Side::first);
        const std::vector<Option> options = game.prompt(side).options;
        for (const Usage& usage : game.prompt(side).usages) {
            const auto option = std::ranges::find(options, usage.verb, &Option::verb);
            if (option == options.end() || usage.slots.size() < 2 ||
                usage.slots[1].kind != Slot::Kind::point)
                continue;
            for (const char* point : {"-3 20", "20 -0.5", "1100 20"}) {
                const std::string text = fmt::format(
                    "{} {} {}", usage.verb, game.scenario().names.handle(option->unit), point);
                ASSERT_FALSE(is_accepted(game, side, game.parse(text))) << text;
                ++refused;
            }
        }
    });
    EXPECT_EQ(refused > 0, opening.game->scenario().is_measured);
}

TEST_P(EveryScenario, ASecretCommandLeavesNoTraceForOthers) {
    int secrets = 0;
    play(1, [&](const Game& game) {
        const Side side = game.side_to_act().value_or(Side::first);
        for (const Command& command : some_of(game.choices(side), 2)) {
            const auto keeper = game.secrecy(side, command).secret_of;
            if (!keeper) continue;
            SCOPED_TRACE(game.spell(command));
            const std::unique_ptr<Game> after = game.clone();
            ListedDice no_dice("");
            std::vector<Event> events;
            Log log(events);
            after->apply(side, command, no_dice, log);
            expect_kept_secret(*keeper, game, *after, events);
            ++secrets;
        }
    });
    EXPECT_EQ(secrets > 0, opening.game->scenario().has_secrets);
}

TEST_P(EveryScenario, EventsCiteRealRulesAndTheirModifiersAddUp) {
    const Ledger ledger = ledger_of(opening.book);
    std::set<std::string> additive;
    for (const Tree& name : facts_about(opening.book.set(), "modifiers-add-to")) {
        additive.insert(name.text());
    }
    for (const Event& event : play(2)) {
        expect_sound_working(event, ledger);
        if (!event.call || !additive.contains(event.call->procedure)) continue;
        int sum = event.dice ? event.dice->value : 0;
        for (const NotedModifier& modifier : event.modifiers) sum += modifier.value;
        EXPECT_EQ(sum, event.outcome) << event.text;
    }
}

TEST_P(EveryScenario, ResolveAgreesWithTheGameOnTheSameDice) {
    int compared = 0;
    for (const Event& event : play(2)) {
        if (!event.call) continue;
        SCOPED_TRACE(event.text);
        ListedDice dice(fmt::format("{}", fmt::join(event.call_dice, " ")));
        Log unheard;
        EXPECT_EQ(situation_of(procedures, *event.call).run(dice, unheard)[0], event.outcome);
        dice.require_all_used();
        ++compared;
    }
    EXPECT_GT(compared, 10);
}

TEST_P(EveryScenario, RollsInGamesComeOutAsTheOddsSay) {
    struct Luck {
        double surplus = 0;
        double variance = 0;
    };
    std::map<std::string, Luck> luck;
    std::map<std::string, Chances> known;
    for (const Event& event : play(6)) {
        if (!event.call) continue;
        const auto& [name, arguments] = *event.call;
        Chances& chances = known[fmt::format("{} {}", name, fmt::join(arguments, " "))];
        if (chances.empty()) chances = exact_odds(situation_of(procedures, *event.call)).front();
        ASSERT_TRUE(chances.contains(event.outcome)) << event.text;
        const double mean = mean_of(chances);
        luck[name].surplus += event.outcome - mean;
        for (const auto& [value, chance] : chances) {
            luck[name].variance += chance * (value - mean) * (value - mean);
        }
    }
    ASSERT_FALSE(luck.empty());
    for (const auto& [name, each] : luck) {
        EXPECT_LE(std::abs(each.surplus), 4.5 * std::sqrt(each.variance) + 1e-6) << name;
    }
}

TEST_P(EveryScenario, ListeningDoesNotChangeTheGame) {
    Tally tally{};
    std::vector<Event> events;
    std::set<std::uint64_t> endings;
    for (Log log : {Log(), Log(tally), Log(events)}) {
        const std::unique_ptr<Game> game = opening.game->clone();
        play_out(*game, drill_first, {3}, log);
        endings.insert(game->hash());
    }
    EXPECT_EQ(endings.size(), 1U);

    Tally cited{};
    for (const Event& event : events) {
        for (const RuleId rule : event.rules) ++cited.at(rule.number);
    }
    EXPECT_EQ(tally, cited);
}

TEST_P(EveryScenario, EveryGameIsFinished) {
    for (const Players players : pairings) {
        const Summary summary = simulated(players, 20);
        EXPECT_EQ(summary.unfinished, 0);
        EXPECT_EQ(summary.wins[Side::first] + summary.wins[Side::second] + summary.draws, 20);
    }
}

TEST_P(EveryScenario, DrillBeatsRandomPlayFromEitherSide) {
    const Summary first = simulated(drill_first, 20);
    const Summary second = simulated(drill_second, 20);
    EXPECT_GT(first.wins[Side::first], first.wins[Side::second]);
    EXPECT_GT(second.wins[Side::second], second.wins[Side::first]);
}

TEST_P(EveryScenario, ResultsAreTheSameForAnyNumberOfThreads) {
    const Summary alone = simulated(drill_second, 10);
    for (const int threads : {3, 16}) {
        const Summary shared = simulated(drill_second, 10, threads);
        EXPECT_EQ(shared.wins, alone.wins);
        EXPECT_EQ(shared.turns, alone.turns);
        EXPECT_EQ(shared.rules, alone.rules);
    }
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryScenario, each_scenario(), as_test_name);

}  // namespace
}  // namespace astragal::test

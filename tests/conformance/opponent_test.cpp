#include <boost/json/value.hpp>

#include "conformance/subjects.hpp"
#include "dice/seeded_dice.hpp"
#include "lab/studies.hpp"
#include "platform/threads.hpp"
#include "session/loading.hpp"

namespace astragal::test {
namespace {

class EveryOpponent : public testing::TestWithParam<std::string> {
protected:
    /// Every so many positions of a drill game.
    [[nodiscard]] std::vector<std::unique_ptr<Game>> positions(std::uint64_t seed,
                                                               int apart) const {
        std::vector<std::unique_ptr<Game>> kept;
        Log unheard;
        int commands = 0;
        play_out(*opening.game->clone(), drills, {seed}, unheard, [&](const Game& game) {
            if (commands++ % apart == 0 && !game.progress().over) kept.push_back(game.clone());
        });
        return kept;
    }

    Opening opening = open_scenario(scenario_called(GetParam()));
};

/// The search's first few orders, for as long as they need no dice.
std::vector<std::string> orders_from(const Game& start, Side side) {
    std::vector<std::string> orders;
    Player player(PlayerKind::search_1);
    for (auto game = start.clone(); game && game->waits_for(side) && orders.size() < 6;) {
        const Command command =
            *player.decide(View(*game, side), RandomStream({3}, orders.size() << 32U));
        orders.push_back(game->spell(command));
        game = game->rehearse(side, command);
    }
    return orders;
}

Tactics any_tactics(const Portfolio& portfolio, RandomStream& random) {
    Tactics tactics = portfolio.start;
    for (const Detachment& group : portfolio.groups) {
        for (const UnitId& unit : group)
            tactics.give({&unit, 1}, portfolio.tactics[random.below(
                                         static_cast<std::uint32_t>(portfolio.tactics.size()))]);
    }
    return tactics;
}

TEST_P(EveryOpponent, AnyTacticsAndAnyAnswersAreLegalAndEndTheGame) {
    int weighed = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const std::unique_ptr<Game> game = opening.game->clone();
        SeededDice dice({seed});
        RandomStream random({seed, 0, 1});
        Log unheard;
        PerSide<Tactics> tactics{};
        for (int commands = 0; const auto side = game->side_to_act(); ++commands) {
            ASSERT_LT(commands, 20'000);
            const Portfolio portfolio = game->portfolio(*side);
            const auto answers = static_cast<std::uint32_t>(portfolio.answers.size());
            weighed += answers > 1 || !portfolio.groups.empty() ? 1 : 0;
            if (!portfolio.groups.empty() && random.below(8) == 0)
                tactics[*side] = any_tactics(portfolio, random);
            const Command command = answers > 0 ? portfolio.answers[random.below(answers)]
                                                : game->drill_with(*side, tactics[*side], random);
            game->apply(*side, command, dice, unheard);
            ASSERT_EQ(game->fault(), std::nullopt) << game->spell(command);
        }
    }
    EXPECT_GT(weighed, 12);
}

TEST_P(EveryOpponent, TheLoserEndsInTheGreaterPerilNearlyAlways) {
    int agreed = 0;
    int decided = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const std::unique_ptr<Game> game = opening.game->clone();
        Log unheard;
        play_out(*game, drills, {seed}, unheard);
        const auto winner = game->progress().winner;
        if (!winner) continue;
        ++decided;
        agreed += game->peril()[*winner] < game->peril()[opponent(*winner)] ? 1 : 0;
    }
    EXPECT_GT(decided, 15);
    EXPECT_GE(agreed, decided * 7 / 10);
}

TEST_P(EveryOpponent, AGuessLooksLikeTheGameAndCanBePlayedOut) {
    RandomStream random({9});
    for (std::uint64_t seed = 0; seed < (opening.game->scenario().has_secrets ? 12U : 1U); ++seed) {
        for (const auto& game : positions(seed, 17)) {
            for (const Audience audience :
                 {Audience(), Audience(Side::first), Audience(Side::second)}) {
                const std::unique_ptr<Game> guess = game->guess(audience.side(), random);
                ASSERT_EQ(guess->fault(), std::nullopt);
                ASSERT_TRUE(audience.picture_of(*guess).entries ==
                            audience.picture_of(*game).entries);
                const Side side = audience.side().value_or(Side::first);
                ASSERT_TRUE(!audience.side() || guess->hash_for(side) == game->hash_for(side));
                Log unheard;
                ASSERT_TRUE(play_out(*guess, drills, {seed}, unheard));
            }
        }
    }
}

// A guess by the other side is a game that differs from the true one only in a secret.
TEST_P(EveryOpponent, SearchActsAlikeInGamesThatDifferOnlyInASecret) {
    int differing = 0;
    RandomStream random({5});
    for (std::uint64_t seed = 0; seed < 3 && opening.game->scenario().has_secrets; ++seed) {
        for (const auto& game : positions(seed, 13)) {
            const Side side = game->waits_for(Side::second) ? Side::second : Side::first;
            const std::unique_ptr<Game> other = game->guess(side, random);
            if (other->hash() == game->hash()) continue;
            ++differing;
            EXPECT_EQ(orders_from(*other, side), orders_from(*game, side));
            EXPECT_EQ(as_known_to(Audience(side), *other, {7})->hash(),
                      as_known_to(Audience(side), *game, {7})->hash());
        }
    }
    EXPECT_EQ(differing > 2, opening.game->scenario().has_secrets);
}

/// Search against drill. The dice are those of one seed up to a command, and of another after it.
std::vector<std::pair<std::string, std::uint64_t>> story_of(const Game& start, std::size_t fork,
                                                            std::uint64_t later_seed) {
    const std::unique_ptr<Game> game = start.clone();
    PerSide<Player> players = seated({{PlayerKind::search_1, PlayerKind::drill}});
    SeededDice earlier({1});
    SeededDice later({later_seed});
    Log unheard;
    std::vector<std::pair<std::string, std::uint64_t>> story;
    while (const auto side = game->side_to_act()) {
        const Command command = *players[*side].decide(
            View(*game, *side), decision_stream({1}, index_of(*side), story.size()));
        story.emplace_back(game->spell(command), game->hash());
        game->apply(*side, command, story.size() <= fork ? earlier : later, unheard);
    }
    return story;
}

TEST_P(EveryOpponent, SearchActsAlikeInGamesThatDifferOnlyInTheDiceToCome) {
    constexpr std::size_t fork = 15;
    const auto one = story_of(*opening.game, fork, 2);
    const auto other = story_of(*opening.game, fork, 3);
    // They part at a position, which a roll has changed, and never at an order.
    const auto [here, there] = std::ranges::mismatch(one, other);
    ASSERT_TRUE(here != one.end() && there != other.end());
    EXPECT_GT(here - one.begin(), fork);
    EXPECT_NE(here->second, there->second);
}

TEST_P(EveryOpponent, AStudysGamesComeOutTheSameWhenSavedAndReplayed) {
    StudyContext context{BatchRunner(on_threads(2))};
    // Its scenario is written out afresh, as for any variant.
    const Draft draft(scenario_called(GetParam()), std::nullopt);
    const Draft::Setting setting = draft.settings().back();
    const Findings findings =
        sweep(draft, setting.path, setting.value, {.games = 6, .seed = 1}).run(context);
    ASSERT_GE(findings.notable.size(), 4U);
    for (const Notable& game : std::span(findings.notable).first(2)) {
        const LoadedSave loaded = load_save({"notable", played_out(game.first_line())});
        const std::unique_ptr<Game> played = opening.game->clone();
        const GameResult result = play_game(*played, drills, game.seed, false, false);
        EXPECT_EQ(loaded.session.game().hash(), played->hash());
        EXPECT_EQ(game.text, ending_of(result, played->scenario()));
    }
}

TEST_P(EveryOpponent, AScenarioComparedWithItselfShowsNoDifference) {
    StudyContext context{BatchRunner(on_threads(2))};
    const Draft draft(scenario_called(GetParam()), std::nullopt);
    const Findings findings = compare(draft, draft, {.games = 20, .seed = 1}).run(context);
    EXPECT_EQ(findings.figures.at("difference").at("value"), 0.0);
    EXPECT_EQ(findings.figures.at("is_clear"), false);
    EXPECT_EQ(findings.verdict, "There is no difference: every pair of games ended alike.");
}

TEST_P(EveryOpponent, EveryUnitThatFallsIsOnTheMapAndMostCanBeLeftOut) {
    StudyContext context{BatchRunner(on_threads(2))};
    const Draft draft(scenario_called(GetParam()), std::nullopt);
    const auto figures = balance(draft, {.games = 2, .seed = 1}, true).run(context).figures;
    double fallen = 0;
    for (const auto& unit : figures.at("units").as_array())
        fallen += 2 * unit.at("falls").at("value").as_double();
    double mapped = 0;
    for (const auto& side : figures.at("map").at("falls").as_array()) {
        for (const auto& square : side.as_array()) mapped += square.to_number<double>();
    }
    EXPECT_GT(fallen, 0);
    EXPECT_EQ(mapped, fallen);
    EXPECT_GT(figures.at("worth").as_array().size(), draft.entries().size() * 3 / 4);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryOpponent, each_scenario(), as_test_name);

}  // namespace
}  // namespace astragal::test

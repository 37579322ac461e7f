#include <cmath>

#include <gmock/gmock.h>

#include "dice/rounds/fight_solver.hpp"
#include "dice/typed_dice.hpp"

namespace astragal::rounds {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pair;

/// The first side hits on 4+ and the second on 5+. Whoever is hit falls, unless it rolls 4+, and
/// then it is as good as new. So in each round the first falls with chance 1/6 and the second with
/// 1/4. Of 24 rounds, the first alone falls in 3, the second alone in 5 and both in 1, and in 15
/// the fight is back where it began.
struct Toy {
    enum class State : std::uint8_t { whole, hit, fallen };
    static constexpr std::size_t room_for_groups = 1;
    using Posture = std::uint8_t;
    struct Verdict {
        std::uint8_t fallen = 0;  ///< 1 for the first side, and 2 for the second.
        [[nodiscard]] bool is_over() const { return fallen != 0; }
    };
    using Alone = Force<State>;

    /// Odds must not depend on the order of the work, which these set.
    std::array<std::uint16_t, 3> wears{0, 1, 2};

    static std::size_t groups(Side) { return 1; }
    static Position<Alone, Verdict> open(Dice&) { return {}; }
    static Alone as_seen(Side, Alone) { return {}; }
    static Posture posture(Side side, const Position<Alone, Verdict>&) {
        return side == Side::first ? 4 : 5;
    }
    static int strike(Side, Posture needs, Dice& dice) { return dice.successes(1, needs, {}); }
    static Alone suffer(Side, Alone force, int harm) {
        return harm > 0 ? Alone{{State::hit}} : force;
    }
    static Verdict judge(int, int, Alone, Alone) { return {}; }
    static State test(GroupPlace, State state, Verdict, Dice& dice) {
        return state == State::hit && dice.successes(1, 4, {}) == 0 ? State::fallen : state;
    }
    static Standing standing(State state) {
        return state == State::fallen ? Standing::broken : Standing::holding;
    }
    static Verdict conclude(Verdict, Standing first, Standing second) {
        return {static_cast<std::uint8_t>((first == Standing::broken ? 1 : 0) +
                                          (second == Standing::broken ? 2 : 0))};
    }
    static void begin_another_round() {}
    static State regroup(GroupPlace, State) { return State::whole; }
    [[nodiscard]] std::uint16_t wear(State state) const { return wears.at(index_of(state)); }
};

// The places of its outcomes.
constexpr std::size_t who_fell = 0;
constexpr std::size_t first_state = 1;
constexpr std::size_t second_state = 2;
constexpr std::size_t length = 3;

std::shared_ptr<const Solver> solver_of(Toy toy, int most_rounds) {
    const auto state_of = [](Side side) {
        return Reading::of_group<Toy::State>({side}, std::identity{});
    };
    return fight_solver([toy] { return std::make_unique<PackedRulesOf<Toy>>(toy); }, most_rounds,
                        {Reading::of_verdict<Toy::Verdict>([](auto it) { return it.fallen; }),
                         state_of(Side::first), state_of(Side::second), Reading::of_rounds()});
}

struct Margins {
    Chances fallen, first, second, rounds;
};

Margins margins_after(int most_rounds, Toy toy = {}) {
    OddsContext context;
    const auto odds = solver_of(toy, most_rounds)
                          ->each(std::array{who_fell, first_state, second_state, length}, context);
    return {odds[0], odds[1], odds[2], odds[3]};
}

JointChances together(std::size_t first, std::size_t second) {
    OddsContext context;
    return solver_of({}, 1000)->together(first, second, context);
}

auto is(int first, int second, double chance) {
    return Pair(Pair(first, second), DoubleNear(chance, 1e-11));
}

auto is(int value, double chance) {
    return Pair(value, DoubleNear(chance, 1e-11));
}

TEST(FightRounds, ACycleIsFollowedToTheFinish) {
    const Margins odds = margins_after(1000);
    EXPECT_THAT(odds.fallen, ElementsAre(is(1, 3.0 / 9), is(2, 5.0 / 9), is(3, 1.0 / 9)));
    // One that is left standing was hit in 1 case of 5 for the first, and 1 of 3 for the second.
    EXPECT_THAT(odds.first, ElementsAre(is(0, 4.0 / 9), is(1, 1.0 / 9), is(2, 4.0 / 9)));
    EXPECT_THAT(odds.second, ElementsAre(is(0, 2.0 / 9), is(1, 1.0 / 9), is(2, 6.0 / 9)));
    for (int round = 1; round <= 40; ++round) {
        EXPECT_NEAR(odds.rounds.at(round), std::pow(5.0 / 8, round - 1) * 3 / 8, 1e-11) << round;
    }
}

TEST(FightRounds, ALimitLeavesTheFightAsItsLastRoundDid) {
    const Margins odds = margins_after(2);
    // 1 + 5/8 rounds are fought on average, and (5/8)^2 of the fights outlast both.
    constexpr double fought = 13.0 / 8;
    EXPECT_THAT(odds.fallen, ElementsAre(is(0, 25.0 / 64), is(1, fought * 3 / 24),
                                         is(2, fought * 5 / 24), is(3, fought / 24)));
    EXPECT_THAT(odds.rounds, ElementsAre(is(1, 3.0 / 8), is(2, 5.0 / 8)));
    // A hit is still on the first if the second fell in round 1, or if it came in round 2.
    EXPECT_NEAR(odds.first.at(1), 1.0 / 6 * (1.0 / 4 + 5.0 / 8), 1e-11);
}

TEST(FightRounds, ALimitMayFallAnywhereInARunOfRounds) {
    for (int limit = 1; limit <= 45; ++limit) {
        const Margins odds = margins_after(limit);
        EXPECT_NEAR(odds.fallen.at(0), std::pow(5.0 / 8, limit), 1e-12) << limit;
        EXPECT_EQ(odds.rounds.rbegin()->first, limit);
    }
}

TEST(FightRounds, APoorMeasureOfWearChangesNoOdds) {
    EXPECT_THAT(margins_after(1000, {{2, 1, 0}}).first,
                ElementsAre(is(0, 4.0 / 9), is(1, 1.0 / 9), is(2, 4.0 / 9)));
}

TEST(FightRounds, TwoOutcomesHaveTheirTrueChanceTogether) {
    // Of the 9 ways to end, the first alone falls in 3, and then the second was hit in 1 of 3. The
    // second alone falls in 5, and then the first was hit in 1 of 5.
    EXPECT_THAT(together(first_state, second_state),
                ElementsAre(is(0, 2, 4.0 / 9), is(1, 2, 1.0 / 9), is(2, 0, 2.0 / 9),
                            is(2, 1, 1.0 / 9), is(2, 2, 1.0 / 9)));
    EXPECT_THAT(together(who_fell, first_state), ElementsAre(is(1, 2, 3.0 / 9), is(2, 0, 4.0 / 9),
                                                             is(2, 1, 1.0 / 9), is(3, 2, 1.0 / 9)));
    EXPECT_NEAR(together(length, who_fell).at({20, 2}), std::pow(5.0 / 8, 19) * 5 / 24, 1e-14);
}

TEST(FightRounds, RealDiceStrikeForBothSidesAndThenTestBoth) {
    // Both miss. Both hit and hold. Both hit, and the second falls.
    ListedDice dice("3 4   4 5 4 6   6 6 5 3");
    const auto [last, rounds] = fight(Toy{}, 1000, dice);
    dice.require_all_used();
    EXPECT_EQ(rounds, 3);
    EXPECT_EQ(last.verdict.fallen, 2);
    EXPECT_EQ(last.forces[Side::first][0], Toy::State::hit);
}

}  // namespace
}  // namespace astragal::rounds

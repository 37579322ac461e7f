#include "dice/rounds.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "dice/typed_dice.hpp"

namespace astragal {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pair;

/// The first side hits on 4+ and the second on 5+. Whoever is hit falls, unless it rolls 4+, and
/// then it is as good as new. So in each round the first falls with chance 1/6 and the second with
/// 1/4. Of 24 rounds, the first alone falls in 3, the second alone in 5 and both in 1, and in 15
/// the fight is back where it began.
struct Toy {
    enum class Force : std::uint8_t { whole, hit, fallen };
    enum class Standing : std::uint8_t { holding, leaving, broken };
    using Posture = std::uint8_t;
    struct Verdict {
        std::uint8_t fallen = 0;                ///< 1 for the first side, and 2 for the second.
        std::array<std::uint8_t, 3> padding{};  ///< A Plain value can have no gaps.
        [[nodiscard]] bool is_over() const { return fallen != 0; }
    };

    static Position<Force, Verdict> open(Dice&) { return {}; }
    static Posture posture(Side side, const Position<Force, Verdict>&) {
        return side == Side::first ? 4 : 5;
    }
    static int strike(Side, Posture needs, Dice& dice) { return dice.successes(1, needs, {}); }
    static Force suffer(Side, Force force, int harm) { return harm > 0 ? Force::hit : force; }
    static Verdict judge(int, int, Force, Force) { return {}; }
    static Force test(Side, Force force, Verdict, Dice& dice) {
        return force == Force::hit && dice.successes(1, 4, {}) == 0 ? Force::fallen : force;
    }
    static Standing standing(Side, Force force) {
        return force == Force::fallen ? Standing::broken : Standing::holding;
    }
    static Verdict conclude(Verdict, Standing first, Standing second) {
        return {static_cast<std::uint8_t>((first == Standing::broken ? 1 : 0) +
                                          (second == Standing::broken ? 2 : 0))};
    }
    static Force regroup(Side, Force) { return Force::whole; }
};

struct Margins {
    std::map<int, double> fallen, first, second, rounds;
};

Margins margins_after(int most_rounds) {
    Margins margins;
    EnumeratedDice dice;
    for (bool more = true; more; more = dice.next_path()) {
        const auto [last, rounds] = fight_rounds(Toy{}, most_rounds, dice);
        margins.fallen[last.verdict.fallen] += dice.probability();
        margins.first[static_cast<int>(last.forces[Side::first])] += dice.probability();
        margins.second[static_cast<int>(last.forces[Side::second])] += dice.probability();
        margins.rounds[rounds] += dice.probability();
    }
    return margins;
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

TEST(FightRounds, RealDiceStrikeForBothSidesAndThenTestBoth) {
    // Both miss. Both hit and hold. Both hit, and the second falls.
    ListedDice dice("3 4   4 5 4 6   6 6 5 3");
    const auto [last, rounds] = fight_rounds(Toy{}, 1000, dice);
    dice.require_all_used();
    EXPECT_EQ(rounds, 3);
    EXPECT_EQ(last.verdict.fallen, 2);
    EXPECT_EQ(last.forces[Side::first], Toy::Force::hit);
}

}  // namespace
}  // namespace astragal

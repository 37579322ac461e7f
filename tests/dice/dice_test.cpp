#include <gmock/gmock.h>

#include "base/error.hpp"
#include "dice/average_dice.hpp"
#include "dice/recorded_dice.hpp"
#include "dice/seeded_dice.hpp"
#include "dice/stage.hpp"
#include "dice/typed_dice.hpp"

namespace astragal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Label label{"Gauls", "kills"};

TEST(RandomStream, GivesPhiloxsKnownAnswer) {
    // Random123's vector for philox4x32-10 with a zero counter and key. Below 2^32 - 1, a word
    // comes out one less than it is.
    RandomStream random({});
    for (const std::uint32_t word : {0x6627e8d5U, 0xe169c58dU, 0xbc57ac4cU, 0x9b00dbd8U}) {
        EXPECT_EQ(random.below(UINT32_MAX), word - 1);
    }
}

std::vector<Face> faces_from(StreamKey key, std::uint64_t skipped, int count) {
    SeededDice dice(key, skipped);
    dice.total(count, label);
    return dice.last().faces;
}

TEST(SeededDice, ResumeFromTheCountOfDiceRolled) {
    const std::vector<Face> all = faces_from({217}, 0, 30);
    for (int skipped = 1; skipped < 10; ++skipped) {
        EXPECT_EQ(faces_from({217}, static_cast<std::uint64_t>(skipped), 30 - skipped),
                  std::vector(all.begin() + skipped, all.end()));
    }
}

TEST(SeededDice, EveryPartOfTheKeyMatters) {
    for (const StreamKey key : {StreamKey{1}, {1ULL << 32U}, {0, 1}, {0, 0, 1}}) {
        EXPECT_NE(faces_from(key, 0, 30), faces_from({}, 0, 30));
    }
}

TEST(SeededDice, AreFair) {
    const std::vector<Face> faces = faces_from({217}, 0, 60'000);
    // The standard deviation of each count is 91.
    for (int face = 1; face <= 6; ++face) {
        EXPECT_NEAR(static_cast<double>(std::ranges::count(faces, face)), 10'000, 400) << face;
    }
}

/// Its second roll depends on its first.
int two_step_rule(Dice& dice) {
    const int hits = dice.successes(2, 5, label);
    return hits == 0 ? -dice.successes(1, 3, label) : dice.total(hits, label);
}

template <class Rule>
auto solve_stage(Rule rule) {
    OddsContext context;
    const auto results = solve(context, rule);
    return std::map(results.begin(), results.end());
}

TEST(EnumeratedDice, MatchBruteForceOverFaces) {
    std::map<int, double> expected;
    for (int n = 0; n < 1296; ++n) {
        const int hits = (n % 6 >= 4 ? 1 : 0) + (n / 6 % 6 >= 4 ? 1 : 0);
        const int third = n / 36 % 6 + 1;
        const int fourth = n / 216 + 1;
        const int on_a_miss = third >= 3 ? -1 : 0;
        expected[hits == 0 ? on_a_miss : third + (hits - 1) * fourth] += 1.0 / 1296;
    }
    const std::map<int, double> found = solve_stage(two_step_rule);
    ASSERT_EQ(found.size(), expected.size());
    for (const auto& [value, chance] : expected) EXPECT_NEAR(found.at(value), chance, 1e-12);
}

TEST(EnumeratedDice, LeaveOutWhatCannotHappen) {
    EXPECT_THAT(distribution_of({label, 3, 6, 7}), ElementsAre(std::pair(0, 1.0)));
    EXPECT_THAT(distribution_of({label, 3, 6, 1}), ElementsAre(std::pair(3, 1.0)));
    EXPECT_THAT(solve_stage([](Dice& dice) { return dice.total(0, label); }),
                ElementsAre(std::pair(0, 1.0)));
}

struct Unheard {};

int one_die_plus(int bonus, int /*key*/, Dice& dice, Unheard& /*log*/) {
    return dice.total(1, label) + bonus;
}

TEST(Stages, AreSolvedAgainWhenWhatIsFixedChanges) {
    const auto rule = [](Dice& dice) {
        Unheard log;
        int sum = 0;
        for (const int bonus : {0, 10, 0})
            sum += stage<one_die_plus>(bonus, [] { return 0; }, dice, log);
        return sum;
    };
    const std::map<int, double> sums = solve_stage(rule);
    // Three dice and 10, of which 27 rolls in 216 make 20.
    EXPECT_EQ(sums.begin()->first, 13);
    EXPECT_EQ(sums.rbegin()->first, 28);
    EXPECT_NEAR(sums.at(20), 27.0 / 216, 1e-12);
}

TEST(Stages, AreRefusedBeforeTheyTakeMuchMemory) {
    // A million results of a kilobyte each, for less than the work allowed.
    const auto rule = [](Dice& dice) {
        std::array<int, 256> result{};
        for (std::size_t at = 0; at < 3; ++at) result.at(at) = dice.total(1, label, 100);
        return result;
    };
    OddsContext context(OddsContext::full_work - 1);
    EXPECT_THROW(solve(context, rule), TooManyWays);
}

/// Opposed d6 with +1 to the first, rolled again on a tie.
bool first_wins(Dice& dice) {
    return roll_until_decided(dice, [](Dice& attempt) -> std::optional<bool> {
        const int first = attempt.total(1, label) + 1;
        const int second = attempt.total(1, label);
        return first == second ? std::nullopt : std::optional(first > second);
    });
}

TEST(Ties, AreSolvedExactlyOrRolledAgain) {
    // Of 36 pairs 21 win, 10 lose and 5 tie.
    EXPECT_NEAR(solve_stage(first_wins).at(true), 21.0 / 31, 1e-12);
    EXPECT_NEAR(solve_stage(first_wins).at(false), 10.0 / 31, 1e-12);
    ListedDice dice("1 2  5 6  1 3");
    EXPECT_FALSE(first_wins(dice));
    EXPECT_NO_THROW(dice.require_all_used());
}

TEST(TypedDice, AListMustFitTheRollsExactly) {
    const auto roll = [](const char* list) {
        ListedDice dice(list);
        const int value = two_step_rule(dice);
        dice.require_all_used();
        return value;
    };
    EXPECT_EQ(roll("5,6, 3 4"), 7);
    EXPECT_THAT([&] { roll("5 6 3"); }, ThrowsMessage<InputError>(HasSubstr("too few")));
    EXPECT_THAT([&] { roll("5 1 3 4"); }, ThrowsMessage<InputError>(HasSubstr("too many")));
    EXPECT_THAT([&] { roll("5 7 3"); }, ThrowsMessage<InputError>(HasSubstr("die 2 (Gauls")));
}

TEST(TypedDice, AHandfulIsFacesOrACount) {
    const Roll roll{label, 3, 6, 5};
    EXPECT_EQ(parse_handful("1 5, 6", roll), (Handful{2, {1, 5, 6}}));
    EXPECT_EQ(parse_handful("156", roll), (Handful{2, {1, 5, 6}}));
    EXPECT_EQ(parse_handful(" =3", roll), Handful{3});
    EXPECT_EQ(parse_handful("10 2", {label, 2, 10}), (Handful{12, {10, 2}}));
    for (const char* text : {"", "15", "1566", "150", "1 5 x", "=4", "=-1"}) {
        EXPECT_THROW(parse_handful(text, roll), InputError) << text;
    }
    EXPECT_THROW(parse_handful("=1", {label, 2}), InputError);
}

TEST(TypedDice, AnAnswerCanBeTakenBack) {
    const std::vector<std::optional<Handful>> answers{Handful{2}, std::nullopt, Handful{1},
                                                      Handful{4}};
    std::vector<std::string> asked;
    int result = 0;
    run_with_asked_dice([&](Dice& dice) { result = two_step_rule(dice); },
                        [&](const Roll& roll) {
                            asked.push_back(roll.text());
                            return answers.at(asked.size() - 1);
                        });
    EXPECT_EQ(result, 4);
    EXPECT_THAT(asked, ElementsAre("Gauls: 2 dice, kills on 5+", "Gauls: 2 dice for kills",
                                   "Gauls: 2 dice, kills on 5+", "Gauls: 1 die for kills"));
}

TEST(RecordedDice, ReplayOnlyWhatFits) {
    ListedDice typed("5 6 3 4");
    RecordingDice recording(typed);
    two_step_rule(recording);
    std::vector<RecordedRoll> rolls = recording.rolls();

    ReplayedDice same(rolls);
    EXPECT_THROW(same.require_all_used(), InputError);
    EXPECT_EQ(two_step_rule(same), 7);
    EXPECT_THROW(same.total(1, label), InputError);

    rolls.back().handful.value = 8;
    ReplayedDice altered(rolls);
    EXPECT_THROW(two_step_rule(altered), InputError);
}

TEST(AverageDice, GiveTheRoundedMean) {
    AverageDice dice;
    EXPECT_EQ(dice.total(2, label), 7);
    EXPECT_EQ(dice.successes(8, 5, label), 3);
    EXPECT_EQ(dice.successes(7, 5, label), 2);
    EXPECT_EQ(dice.successes(8, 7, label), 0);
}

}  // namespace
}  // namespace astragal

#include <boost/json.hpp>
#include <fmt/format.h>

#include "rules/age_of_magic/scripted_battle.hpp"
#include "support/refusal.hpp"

namespace astragal::age_of_magic {
namespace {

boost::json::value resolved(const std::string& call, const std::string& outcome) {
    return test::json_of("resolve age-of-magic " + call).at("result").at(outcome);
}

int number_from(const std::string& call, const std::string& outcome) {
    return resolved(call, outcome).to_number<int>();
}

/// What the basic value is with each of the choices of a parameter.
std::vector<int> basics_for(const std::string& call, const std::vector<std::string>& choices) {
    std::vector<int> basics;
    basics.reserve(choices.size());
    for (const std::string& choice : choices)
        basics.push_back(number_from(call + choice + " risk=1 --dice 3", "basic"));
    return basics;
}

std::vector<int> percents_for(const std::string& arm, const std::vector<int>& results) {
    std::vector<int> percents;
    percents.reserve(results.size());
    for (const int result : results) {
        const std::string call =
            fmt::format("{} value={} defence=10 target.order=skirmish risk=1 --dice {}", arm,
                        result + 10, arm == "missile" ? 6 : 3);
        percents.push_back(number_from(call, "percent"));
    }
    return percents;
}

using testing::ElementsAre;

TEST(MagicProcedures, AM2_EachDieRiskedCostsThree) {
    EXPECT_EQ(number_from("missile value=16 risk=3 --dice 4,4,4", "result"), 19);
    EXPECT_EQ(number_from("missile risk=2 --dice 3,2", "result"), -1);
}

TEST(MagicProcedures, AM3_ALoneRollTakesOneToTenDiceWhateverItsBasicValue) {
    EXPECT_EQ(number_from("missile risk=10 --dice 6,6,6,6,6,6,6,6,6,6", "result"), 30);
    EXPECT_TRUE(test::is_refused("resolve age-of-magic missile risk=11", {"AM-3"}));
    EXPECT_TRUE(test::is_refused("odds age-of-magic melee risk=0", {"AM-3"}));
}

TEST(MagicProcedures, AM5_MoralePositionAndVisibilityHaveTheirValues) {
    EXPECT_THAT(basics_for("missile morale=", {"good", "normal", "poor"}), ElementsAre(2, 0, -2));
    EXPECT_THAT(basics_for("missile position=", {"advantage", "disadvantage"}), ElementsAre(2, -2));
    EXPECT_THAT(basics_for("missile visibility=", {"reduced", "poor", "night"}),
                ElementsAre(-2, -4, -6));
}

TEST(MagicProcedures, AM6_TirednessCostsUpToFour) {
    EXPECT_THAT(
        basics_for("missile tiredness=", {"fresh", "normal", "slightly-tired", "quite-tired",
                                          "tired", "very-tired", "exhausted", "reeling"}),
        ElementsAre(0, 0, -1, -1, -2, -2, -3, -4));
}

TEST(MagicProcedures, AM7_MovingSkirmishOrderAndWindSpoilAShot) {
    EXPECT_THAT(basics_for("missile ", {"moving=true", "target.order=skirmish", "wind=windy",
                                        "wind=very-windy"}),
                ElementsAre(-2, -3, -1, -3));
}

TEST(MagicProcedures, AM8_WeaponsCountForChargingCavalryAndBracedFoot) {
    const std::string melee = "melee target.order=skirmish ";
    EXPECT_THAT(
        basics_for(melee + "charging=true mounted=true weapon=", {"other", "spear", "lance"}),
        ElementsAre(3, 5, 7));
    EXPECT_THAT(basics_for(melee + "braced=true weapon=", {"other", "spear", "pike"}),
                ElementsAre(0, 6, 8));
    EXPECT_THAT(basics_for(melee + "braced=true weapon=pike ", {"charging=true", "mounted=true"}),
                ElementsAre(1, 0));
}

TEST(MagicProcedures, AM9_QualityProtectsOnlyCloseOrder) {
    EXPECT_THAT(basics_for("melee target.quality=",
                           {"green", "veteran", "elite", "elite target.order=skirmish"}),
                ElementsAre(-1, -2, -3, 0));
}

TEST(MagicProcedures, AM10_OnlyATargetsSizeCapsTheCasualties) {
    const std::string blow = "melee value=54 risk=1 --dice 3 ";
    EXPECT_EQ(number_from(blow + "size=250", "casualties"), 427);
    EXPECT_EQ(number_from(blow + "size=250 target.size=350", "casualties"), 350);
    EXPECT_EQ(number_from(blow + "size=1000000", "casualties"), 1'710'000);
}

TEST(MagicProcedures, AM11_TheMissileTableRisesInStepsOfThree) {
    EXPECT_THAT(percents_for("missile", {-4, 0, 1, 3, 4, 6, 7, 9, 10, 12, 13, 15, 16, 18, 19, 40}),
                ElementsAre(0, 0, 1, 1, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 11, 32));
}

TEST(MagicProcedures, AM12_TheMeleeTableJoinsTheExamplesPointsAndRoundsDown) {
    EXPECT_THAT(percents_for("melee", {-4, 0, 8, 11, 21, 30, 53}),
                ElementsAre(0, 0, 6, 12, 36, 63, 171));
    EXPECT_THAT(percents_for("melee", {1, 7, 9, 12, 22, 40, 76}),
                ElementsAre(0, 5, 8, 14, 39, 109, 279));
}

TEST(MagicProcedures, AM18_AnEvenContestOfOneDieGoesToTheAttackerFiveTimesInTwelve) {
    const auto answer = test::json_of("odds age-of-magic contest attacker.risk=1 defender.risk=1");
    EXPECT_NEAR(answer.at("odds").at("winner").at("attacker").to_number<double>(), 5.0 / 12, 1e-9);
}

TEST(MagicProcedures, AM20_MoraleDropsAtATenthAQuarterAndAHalf) {
    const auto after = [](int lost) {
        return std::string(
            resolved(fmt::format("morale morale=good size=1000 lost={}", lost), "morale")
                .as_string());
    };
    EXPECT_THAT(
        (std::vector{after(99), after(100), after(249), after(250), after(499), after(500)}),
        ElementsAre("good", "normal", "normal", "poor", "poor", "routing"));
}

}  // namespace
}  // namespace astragal::age_of_magic

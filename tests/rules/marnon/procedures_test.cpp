#include <boost/json.hpp>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "rules/marnon/scripted_siege.hpp"
#include "support/refusal.hpp"

namespace astragal::marnon {
namespace {

boost::json::value resolved(const std::string& call, const std::string& outcome) {
    return test::json_of("resolve marnon " + call).at("result").at(outcome);
}

double number_from(const std::string& call, const std::string& outcome) {
    return resolved(call, outcome).to_number<double>();
}

double chance_of(const std::string& call, const std::string& outcome, const std::string& value) {
    const boost::json::object answer = test::json_of("odds marnon " + call);
    return answer.at("odds").at(outcome).at(value).to_number<double>();
}

/// For each total from 2 to 12.
std::string weathers(int month, std::string_view region) {
    std::vector<std::string> each;
    for (int total = 2; total <= 12; ++total) {
        const std::string call = fmt::format("weather month={} region={} --dice {},{}", month,
                                             region, total / 2, total - total / 2);
        const std::string weather(resolved(call, "weather").as_string());
        if (each.empty() || !each.back().ends_with(' ' + weather))
            each.push_back(fmt::format("{} {}", total, weather));
    }
    return fmt::format("{}", fmt::join(each, ", "));
}

TEST(MarnonProcedures, MA1_NoMoreAreKilledThanThereAre) {
    // Two or three of three dice, each at evens.
    EXPECT_DOUBLE_EQ(chance_of("shoot figures=3 targets=2", "kills", "2"), 0.5);
    EXPECT_DOUBLE_EQ(chance_of("melee attacker.figures=3 defender.figures=1 defender.strength=1",
                               "attacker.kills", "1"),
                     0.875);
}

TEST(MarnonProcedures, MA29_LaddersKillThoseOnThem) {
    EXPECT_EQ(number_from("repel ladders=2 --dice 6,6", "kills"), 4);
    EXPECT_EQ(number_from("repel ladders=2 men=3 --dice 1,6", "kills"), 1);
}

TEST(MarnonProcedures, MA13_ATunnelThatEndsShortMakesNoGap) {
    EXPECT_EQ(number_from("mine men=4 length=10 short=true", "gap"), 0);
}

TEST(MarnonProcedures, MA22_TheExampleCastleComesTo250) {
    EXPECT_EQ(number_from("cost round-tower=2 bastion=2 battlemented-wall=2 stone-wall=2 gate=1 "
                          "low-wall=2 sally-port=1",
                          "points"),
              250);
}

TEST(MarnonProcedures, MA22_EachItemHasItsPrice) {
    const std::vector<std::pair<int, std::string>> prices{
        {1, "rope siege-axe mining-tools stake"},
        {2, "ladder siege-tower-inches pavise"},
        {3, "cask"},
        {5, "ram cat ballista catapult gate postern sally-port low-wall trench"},
        {6, "cannon"},
        {10, "rampart gabion moat wooden-structure palisade"},
        {15, "stone-wall"},
        {20, "battlemented-wall"},
        {30, "square-tower gatehouse"},
        {40, "round-tower bastion"}};
    for (const auto& [price, items] : prices) {
        for (const std::string_view item : split(items))
            EXPECT_EQ(number_from(fmt::format("cost {}=1", item), "points"), price) << item;
    }
}

TEST(MarnonProcedures, MA23_MA25_BuildingTakesThePriceSquaredAndTwiceThatByNight) {
    EXPECT_EQ(number_from("build points=2 men=1", "turns"), 4);
    EXPECT_EQ(number_from("build points=5 men=10", "turns"), 2.5);
    EXPECT_EQ(number_from("build points=250 men=250", "turns"), 250);
    EXPECT_EQ(number_from("build points=5 men=5 night=true", "turns"), 10);
}

TEST(MarnonProcedures, MA9_MA10_MA11_ABreachIsRoundedUpOnce) {
    EXPECT_EQ(number_from("breach engine=ram thickness=0.25", "hits"), 4);
    EXPECT_EQ(number_from("breach engine=ram thickness=0.3", "hits"), 5);
    EXPECT_EQ(number_from("breach engine=catapult thickness=1", "hits"), 8);
    EXPECT_EQ(number_from("breach engine=cannon thickness=1", "hits"), 4);
    EXPECT_EQ(number_from("breach engine=cannon thickness=1.5 material=wood", "hits"), 2);
}

TEST(MarnonProcedures, MA36_AnAxeCutsOnlyWood) {
    EXPECT_EQ(number_from("breach engine=siege-axe thickness=1 material=wood", "hits"), 16);
    EXPECT_TRUE(test::is_refused("resolve marnon breach engine=siege-axe thickness=1", {"MA-36"}));
}

TEST(MarnonProcedures, MA12_MA13_AWiderMineIsSlowerAndMakesAWiderGap) {
    EXPECT_EQ(number_from("mine men=8 length=5", "turns"), 2.5);
    EXPECT_EQ(number_from("mine men=8 length=5", "gap"), 2);
    EXPECT_EQ(number_from("mine men=8 length=20 width=3", "turns"), 30);
    EXPECT_EQ(number_from("mine men=8 length=20 width=3", "gap"), 6);
}

TEST(MarnonProcedures, MA32_TheWeatherGoesByTheMonthAndTheRegion) {
    for (const int month : {11, 12, 1, 2})
        EXPECT_EQ(weathers(month, "lowland"), "2 snow, 6 fine, 11 strong-winds");
    for (const int month : {3, 4, 5, 10})
        EXPECT_EQ(weathers(month, "lowland"), "2 fine, 6 rain, 9 rain-and-strong-winds, 11 rain");
    for (const int month : {6, 7, 8, 9})
        EXPECT_EQ(weathers(month, "lowland"), "2 fine, 9 rain, 11 fine");
    EXPECT_EQ(weathers(1, "mountains"), "2 snow, 9 fine, 11 strong-winds");
    EXPECT_EQ(weathers(4, "mountains"), "2 fine, 6 rain, 9 rain-and-strong-winds, 11 snow");
    EXPECT_EQ(weathers(7, "desert"), "2 fine, 9 rain, 11 strong-winds");
}

TEST(MarnonProcedures, MA16_MA28_MA29_ListeningCatchingAndPushingEachNeedASix) {
    EXPECT_NEAR(chance_of("listen", "finds", "true"), 1.0 / 6, 1e-9);
    EXPECT_EQ(number_from("catch weapons=3 --dice 6,5,6", "disabled"), 2);
    EXPECT_NEAR(chance_of("repel ladders=2", "pushed", "0"), 25.0 / 36, 1e-9);
}

TEST(MarnonProcedures, MA17_AttritionBeginsOnTheSeventhDayAndEndsWithTheLastMan) {
    EXPECT_EQ(number_from("attrition days=6 garrison=40", "losses"), 0);
    EXPECT_EQ(number_from("attrition days=10 garrison=40", "losses"), 4);
    EXPECT_EQ(number_from("attrition days=100 garrison=40", "losses"), 40);
}

TEST(MarnonProcedures, MA30_MA31_AShotAllowsForHeightAndCover) {
    EXPECT_EQ(resolved("shoot figures=1 distance=12 height=3", "in-range"), true);
    EXPECT_EQ(resolved("shoot figures=1 distance=12.5 height=3", "in-range"), false);
    EXPECT_NEAR(chance_of("shoot figures=1 cover=true", "kills", "1"), 1.0 / 3, 1e-9);
    EXPECT_NEAR(chance_of("shoot figures=1 armour=full cover=true", "kills", "1"), 1.0 / 12, 1e-9);
}

TEST(MarnonProcedures, MA3_MA27_OnlyAFoulImpactUnforms) {
    EXPECT_NEAR(chance_of("impact", "kills", "3"), 2.0 / 3, 1e-9);
    EXPECT_EQ(resolved("impact --dice 3", "unformed"), false);
    EXPECT_EQ(resolved("impact foul=true --dice 3", "unformed"), true);
}

TEST(MarnonProcedures, MA1_MA2_UnformedMenCannotHarmFullArmour) {
    const std::string melee =
        "melee attacker.figures=1 attacker.unformed=true defender.figures=1 defender.armour=full";
    EXPECT_NEAR(chance_of(melee, "attacker.kills", "0"), 1, 1e-9);
    EXPECT_NEAR(chance_of(melee, "defender.kills", "1"), 0.5, 1e-9);
}

TEST(MarnonProcedures, MA2_MoraleIsTestedFromAThirdLost) {
    EXPECT_NEAR(chance_of("morale figures=12 lost=3", "flees", "false"), 1, 1e-9);
    EXPECT_NEAR(chance_of("morale figures=12 lost=4", "flees", "true"), 15.0 / 36, 1e-9);
}

TEST(MarnonProcedures, MA5_MA6_MA8_FireGoesByTheWeather) {
    EXPECT_EQ(number_from("fire turns=3", "inches"), 3);
    EXPECT_EQ(number_from("fire turns=3 weather=strong-winds", "inches"), 6);
    EXPECT_EQ(number_from("fire turns=3 weather=rain-and-strong-winds", "inches"), 0);
    EXPECT_EQ(number_from("fire casks=2", "oil"), 50);
    EXPECT_EQ(number_from("fire turns=3 men=4", "doused"), 12);
}

TEST(MarnonProcedures, MA18_ReliefTakesItsDaysAndItsDice) {
    EXPECT_EQ(number_from("relief days=2 dice=2 --dice 3,4", "days"), 9);
}

}  // namespace
}  // namespace astragal::marnon

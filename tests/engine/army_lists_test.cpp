#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "engine/local_engine.hpp"
#include "rules/registry/registry.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;

class ArmyListRoutes : public testing::Test {
protected:
    json::value check(const json::value& army, const char* house = nullptr) {
        json::object body{{"army", army}};
        if (house != nullptr) body["house"] = {{"name", "house.toml"}, {"text", house}};
        return local.as_host("POST", "/api/armies/check", body);
    }

    LocalEngine local;
};

json::value moors() {
    return json::parse(R"({"rules": "hail-caesar", "units": [], "list": {"points": 60, "units": [
        {"name": "Horse", "troop": "heavy-cavalry", "points": 31, "most": 1, "options": [
            {"name": "Bows", "points": 4, "values": {"long-range": 2, "missile": "bow"}},
            {"name": "Elite", "rules": ["elite"], "one-of": "Quality"},
            {"name": "Levy", "rules": ["levy"], "one-of": "Quality", "taken": true},
            {"name": "Square", "values": {"formation": "square"}}]}]}})");
}

TEST_F(ArmyListRoutes, PriceWhatIsOnOfferToAnEmptyArmy) {
    const json::value told = check(moors());
    EXPECT_EQ(told.at_pointer("/problems/0/text"), "The army has no units yet.");
    EXPECT_EQ(told.at_pointer("/offers/0/unit/points"), 28);
    EXPECT_EQ(told.at_pointer("/offers/0/unit/inForce/clash"), 9);
    const json::value& options = told.at_pointer("/offers/0/unit/options");
    EXPECT_EQ(options.at(0).at("effect"), "long range 2, missile bow");
    EXPECT_EQ(options.at(0).at("points"), 4);
    EXPECT_EQ(options.at(1).at("points"), 3);
    EXPECT_EQ(options.at(2).at("points"), -3);
    EXPECT_THAT(string_at(options.at(3), "refusal"),
                testing::StartsWith("Horse cannot form square"));
    EXPECT_EQ(told.at("pointsLimit"), 60);
    EXPECT_EQ(told.at("hasDivisions"), true);
}

TEST_F(ArmyListRoutes, CountARenamedUnitAndAnswerRoundABadOne) {
    json::value army = moors();
    json::object unit = check(army).at_pointer("/offers/0/entry").as_object();
    unit["name"] = "Guards";
    unit["division"] = "Left";
    army.at("units") = json::array{unit, {{"troop", "warband"}, {"clash", "lots"}}, unit};
    const json::value told = check(army);
    EXPECT_EQ(json::serialize(told.at_pointer("/problems/0/path")), R"(["units",1,"clash"])");
    EXPECT_TRUE(told.at_pointer("/units/1").is_null());
    EXPECT_EQ(told.at_pointer("/units/2/offer"), 0);
    EXPECT_EQ(told.at_pointer("/offers/0/taken"), 2);
    EXPECT_EQ(told.at("points"), 56);
    EXPECT_EQ(json::serialize(told.at("divisions")),
              R"([{"name":"Left","units":[0,2],"commanders":[],"points":56}])");
    EXPECT_EQ(told.at_pointer("/limits/0/isKept"), true);
    EXPECT_EQ(told.at_pointer("/limits/1/isKept"), false);
}

TEST_F(ArmyListRoutes, LeadToABadLimitOrPick) {
    const json::value told = check(json::parse(R"({"rules": "hail-caesar", "units": [{"pick": "A"}],
        "list": {"limits": [{"count": "units", "least": 1}, {"count": "hrose", "most": 1}]}})"));
    ASSERT_EQ(told.at("problems").as_array().size(), 2U) << told.at("problems");
    EXPECT_EQ(json::serialize(told.at_pointer("/problems/0/path")), R"(["units",0])");
    EXPECT_EQ(json::serialize(told.at_pointer("/problems/1/path")), R"(["list","limits",1])");
    EXPECT_EQ(told.at_pointer("/limits/0/index"), 0);
}

TEST_F(ArmyListRoutes, CopyInTheHouseRulesThatTheArmyNames) {
    const json::value told =
        check(json::parse(R"({"rules": "hail-caesar", "units": [{"troop": "guard"}]})"),
              R"(troops = { guard = { like = "knights" }, mob = { like = "warband" } })");
    EXPECT_EQ(json::serialize(told.at_pointer("/army/troops")), R"({"guard":{"like":"knights"}})");
    EXPECT_THAT(json::serialize(told.at("troopTypes")), HasSubstr(R"("troop":"mob")"));
    EXPECT_EQ(check(told.at("army")).at("problems"), json::array{});
}

TEST_F(ArmyListRoutes, GiveAnyoneSoundListsUnderEveryRuleSet) {
    for (const RuleSet& set : rule_sets()) {
        const json::value lists =
            local.answer({.method = "GET", .path = fmt::format("/api/rules/{}/lists", set.name)});
        const json::value& shipped = lists.at_pointer("/shipped/0");
        const json::value sample = check(shipped.at("army"));
        EXPECT_EQ(sample.at("problems"), json::array{}) << set.name;
        EXPECT_EQ(sample.at("points"), shipped.at("points"));
        EXPECT_NO_THROW(
            local.as_host("POST", "/api/armies/battle", {{"first", shipped.at("key")}}));

        json::array units;
        for (const json::value& type : sample.at("troopTypes").as_array())
            units.push_back(type.at("entry"));
        const json::value all =
            check({{"rules", set.name}, {"units", units}, {"list", lists.at("troopTypes")}});
        EXPECT_EQ(all.at("problems"), json::array{}) << set.name;
        for (const json::value& offer : all.at("offers").as_array())
            EXPECT_EQ(offer.at("taken"), 1);
    }
}

TEST_F(ArmyListRoutes, LoadAnArmyIntoABlankScenarioAndGiveItBack) {
    const json::value blank = local.as_host("GET", "/api/rules/hail-caesar/workshop").at("blank");
    const json::value loaded =
        local.as_host("POST", "/api/scenarios/load-army",
                      {{"scenario", blank}, {"side", 1}, {"army", "parthians"}});
    const json::value kept = local.as_host("POST", "/api/scenarios/side-as-army",
                                           {{"scenario", loaded.at("scenario")}, {"side", 1}});
    EXPECT_EQ(kept.at("name"), "Surena's army");
    EXPECT_THAT(string_at(kept, "toml"), HasSubstr("Cataphracts 4"));
}

}  // namespace
}  // namespace astragal::test

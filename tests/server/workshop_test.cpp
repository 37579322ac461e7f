#include <boost/json/serialize.hpp>
#include <gmock/gmock.h>

#include "conformance/subjects.hpp"
#include "server/served.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;

// "name,troop\nA,warband\n"
const json::object one_warband{
    {"name", "host.csv"}, {"bytes", "bmFtZSx0cm9vcApBLHdhcmJhbmQK"}, {"ruleSet", "hail-caesar"}};

TEST(WorkshopRoutes, TakeAListToAGame) {
    const Served server;
    const json::value army = server.as_host("POST /api/armies/import", serialize(one_warband));
    EXPECT_EQ(army.at("units").at(0).at("name"), "A");
    json::object meeting{{"first", json::object{{"name", "host.toml"}, {"text", army.at("toml")}}},
                         {"second", "watling-street:1"}};
    EXPECT_EQ(server.as_host("POST /api/armies/matchups", serialize(meeting)).at("attackers"),
              json::array{"A"});
    meeting["units"] = {0, 0};
    EXPECT_EQ(server.as_host("POST /api/armies/duel", serialize(meeting)).at("procedure"), "fight");

    const json::value battle = server.as_host("POST /api/armies/battle", serialize(meeting));
    const json::value check = server.as_host("POST /api/scenarios/check", serialize(battle));
    EXPECT_EQ(check.at("problems"), json::array{});
    OpenPage page(server, server.create(text_of(check.at("toml")), "shared").token);
    EXPECT_GT(page.catch_up().units.size(), 5U);
}

TEST(WorkshopRoutes, AskAboutAColumnThoughNoRowGivesAUnitWithoutIt) {
    const Served server;
    json::object list = one_warband;
    list["bytes"] = "bmFtZSxraW5kCkEsd2FyYmFuZAo=";  // "name,kind\nA,warband\n"
    EXPECT_EQ(server.ask("POST /api/armies/import", server.host_key(), serialize(list)).status,
              400);

    list["columns"] = json::object{};
    const json::value asked = server.as_host("POST /api/armies/import", serialize(list));
    EXPECT_TRUE(asked.at("units").as_array().empty());
    EXPECT_EQ(asked.at("unread").at(0).at("heading"), "kind");

    list["columns"].as_object()["kind"] = "troop";
    const json::value army = server.as_host("POST /api/armies/import", serialize(list));
    EXPECT_EQ(army.at("units").at(0).at("name"), "A");
}

TEST(WorkshopRoutes, RefuseStrangersAndBadForms) {
    const Served server;
    EXPECT_EQ(server.ask("POST /api/armies/import", "", serialize(one_warband)).status, 401);
    for (const auto& [route, body, cause] : std::vector<std::array<std::string, 3>>{
             {"armies/import", R"({"name": "a", "bytes": "?"})", "base64"},
             {"armies/sheet", R"({"first": "/etc/hostname"})", "expected a file"},
             {"armies/duel", R"({"first": "raphia:1", "units": [0, 99]})", "no such unit"},
             {"armies/battle", R"({"first": "raphia:1", "second": "tyre:2"})", "not successors"},
             {"scenarios/check", R"({"scenario": {}})", "rule set"},
             {"scenarios/check", times(1000, R"({"scenario":)"), "deep"},
             {"house", R"({"ruleSet": "marnon", "changes": 3})", "expected an object"},
             {"house/cards", R"({"ruleSet": "marnon", "changes": {"mien": {}}})", "'mien'"},
         }) {
        const Answer answer = server.ask("POST /api/" + route, server.host_key(), body);
        EXPECT_EQ(answer.status, 400) << route;
        EXPECT_THAT(answer.error(), HasSubstr(cause));
    }
}

TEST(WorkshopRoutes, OfferAndPrintWhatHouseRulesAdd) {
    const Served server;
    const std::string house = R"({"ruleSet": "hail-caesar", "changes": {
        "special-rules": {"angon": {"name": "<Angon>", "points": 2}},
        "troops": {"franks": {"like": "warband", "rules": ["angon"]}}}})";
    const json::value book = server.as_host("POST /api/house/rulebook", house);
    EXPECT_EQ(book.at("specialRules").as_array().back().at("id"), "HC-101");
    EXPECT_EQ(serialize(book.at("types").as_array().back()),
              R"({"table":"troops","key":"franks","name":"Franks","rules":["angon"]})");
    EXPECT_THAT(serialize(server.as_host("POST /api/house/form", house)),
                testing::AllOf(HasSubstr(R"("franks")"), HasSubstr(R"("angon")")));

    const std::string cards = server.ask("POST /api/house/cards", server.host_key(), house).body;
    EXPECT_THAT(cards, HasSubstr("<h3>Franks</h3>"));
    EXPECT_THAT(cards, HasSubstr("<h3>&lt;Angon&gt;</h3><table><caption>2 points.</caption>"));
    EXPECT_THAT(cards, testing::Not(HasSubstr("<h3>Warband</h3>")));
}

TEST(WorkshopRoutes, PrintASheetUnderHouseRules) {
    const Served server;
    const auto sheet = [&](const std::string& more) {
        const std::string house =
            R"({"ruleSet": "hail-caesar", "changes": {"saves": {"pilum": -2}})";
        return server.ask("POST /api/house/sheet", server.host_key(), house + more + "}").body;
    };
    EXPECT_THAT(sheet(""), HasSubstr("saves.pilum is -2, not -1"));
    EXPECT_THAT(sheet(R"(, "scenario": "watling-street")"),
                testing::AllOf(HasSubstr("saves.pilum is -2, not -1"), HasSubstr("Fourteenth")));
    EXPECT_THAT(sheet(R"(, "scenario": "nowhere")"), HasSubstr("unknown scenario"));
}

class EveryWorkshop : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] json::value starter_check() const {
        const json::value workshop =
            server.ask("GET /api/rules/" + GetParam() + "/workshop").json();
        return server.as_host("POST /api/scenarios/check",
                              serialize(json::object{{"scenario", workshop.at("starter")}}));
    }

    Served server;
};

TEST_P(EveryWorkshop, OffersASoundScenarioToStartFrom) {
    EXPECT_EQ(starter_check().at("problems"), json::array{});
}

TEST_P(EveryWorkshop, AnUmpiresEditSurvivesARestartAndAnUpload) {
    const Booked game = server.create(text_of(starter_check().at("toml")), "umpire");
    OpenPage page(server, game.token);
    const auto before = page.catch_up().units;
    page.command(facts_about(find_rule_set(GetParam()), "umpires-edits").at(0).text());
    const auto edited = page.catch_up().units;
    EXPECT_NE(edited, before);

    server.stop();
    server.start();
    EXPECT_EQ(OpenPage(server, game.token).catch_up().units, edited);
    const json::value copy =
        server.as_host("POST /api/uploads/umpire/0", contents_of(server.file(game.id + ".jsonl")));
    const Booked uploaded{text_of(copy.at("id")), text_of(copy.at("token"))};
    EXPECT_EQ(OpenPage(server, uploaded.token).catch_up().units, edited);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryWorkshop, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test

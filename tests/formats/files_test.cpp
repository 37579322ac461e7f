#include <boost/json/value.hpp>

#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

class UsersFiles : public testing::Test {
protected:
    [[nodiscard]] std::string file(const std::string& text) const {
        return scratch.write("mine.toml", text);
    }
    [[nodiscard]] std::string check_duel(const std::string& old, const std::string& with) const {
        return "check " + file(replaced(duel, old, with));
    }
    [[nodiscard]] boost::json::value gauls_move(const std::string& house) const {
        return json_of("resolve successors move troop=gauls purpose=charge --house " + file(house))
            .at("result")
            .at("inches");
    }

    Scratch scratch;
};

TEST_F(UsersFiles, CheckSaysWhatKindOfFileItIs) {
    EXPECT_EQ(json_of("check " + file(duel)).at("kind"), "scenario");
    EXPECT_EQ(json_of("check " + file("victory.turns = 9")).at("kind"), "house-rules");
    json_of("play crossroads --save " + scratch.path("game"));
    EXPECT_EQ(json_of("check " + scratch.path("game")).at("kind"), "save");
}

TEST_F(UsersFiles, TheWrongKindOfFileIsNamedAsSuch) {
    const std::string save = scratch.path("game.jsonl");
    json_of("play crossroads --save " + save);
    EXPECT_TRUE(is_refused("sheet " + save, {"game.jsonl", "save", "TOML"}));
    EXPECT_TRUE(is_refused("play raphia --house " + save, {"game.jsonl", "save", "TOML"}));
    EXPECT_TRUE(is_refused("replay " + file(duel), {"mine.toml", "not a save"}));
    EXPECT_TRUE(is_refused("replay raphia", {"not a save"}));
    EXPECT_TRUE(is_refused("play " + file(""), {"mine.toml", "rules = "}));
    EXPECT_TRUE(is_refused("check " + file("") + " --house " + save, {"--house"}));
    EXPECT_TRUE(is_refused("check " + scratch.path(""), {"folder"}));
    EXPECT_TRUE(is_refused("check " + scratch.path("absent.toml"), {"absent.toml", "cannot read"}));
}

TEST_F(UsersFiles, AHouseRuleReplacesOneNumberAndKeepsTheRest) {
    EXPECT_EQ(gauls_move(""), 9.0);
    EXPECT_EQ(gauls_move("troops.gauls.move = 7"), 10.5);
    EXPECT_EQ(gauls_move("[Movement]\nCharge_Percent = \"200\""), 12.0);
    EXPECT_EQ(gauls_move("\xef\xbb\xbf[troops.gauls]\r\nmove = 2.5\r\n"), 3.75);
}

TEST_F(UsersFiles, TheRulesTextFollowsHouseRules) {
    const std::string house = " --house " + file("movement.charge-percent = 175");
    EXPECT_TRUE(mentions(run_line("rules successors 3" + house).out, {"175%"}));
    EXPECT_TRUE(mentions(run_line("sheet successors" + house).out, {"175%"}));
}

TEST_F(UsersFiles, PrintedDataKeepsEveryDigit) {
    const std::string house = file("troops.gauls.move = 100.0002");
    EXPECT_EQ(gauls_move(run_line("rules successors --data --house " + house).out), 150.0003);
}

TEST_F(UsersFiles, AScenariosHouseRulesYieldToTheFlag) {
    const std::string scenario = file(duel + "[house]\nvictory.beaten-percent = 30\n");
    const std::string play = "play " + scenario + " --players human,human";
    EXPECT_TRUE(mentions(run_line(play).out, {"beaten at 30%"}));
    const std::string house = scratch.write("house.toml", "victory.beaten-percent = 70");
    EXPECT_TRUE(mentions(run_line(play + " --house " + house).out, {"beaten at 70%"}));
}

TEST_F(UsersFiles, BadHouseRulesAreAllListedWithTheirLines) {
    const std::string house = file(
        "[movement]\ncharge-precent = 200\n[missiles.bow]\nkills-on = 9\n[troops.guals]\nmove = "
        "7\n");
    for (const std::string command : {"check ", "odds successors initiative --house "}) {
        EXPECT_TRUE(is_refused(command + house,
                               {"mine.toml, line 2", "did you mean 'charge-percent'", "line 4",
                                "missiles.bow.kills-on", "line 5", "did you mean 'gauls'"}));
    }
}

TEST_F(UsersFiles, LinesThatEndInACarriageReturnAloneAreNamedAsTheCause) {
    EXPECT_TRUE(is_refused("check " + file("# Longer games\r[victory]\rturns = 30\r"),
                           {"mine.toml, line 1", "carriage return alone"}));
}

TEST_F(UsersFiles, AValueOfTheWrongKindIsRefused) {
    for (const std::string bad :
         {"victory.turns = 2.5", "victory.turns = [3]", "victory.turns = 2020-01-01", "victory = 3",
          "troops.gauls.move = nan", "troops.gauls.move = -1", "troops.gauls.move = 1e300",
          "morale = 4", "format = 2", "rules = 'chess'", "victory = { turns = 3, Turns = 4 }",
          "victory.turns = ", "troops.gauls.name = \"\xff\""}) {
        EXPECT_TRUE(is_refused("check " + file("\n" + bad), {"mine.toml, line 2"})) << bad;
    }
}

TEST_F(UsersFiles, ABadScenarioNamesTheCauseAndTheLine) {
    EXPECT_TRUE(is_refused(check_duel("[12, 16]", "[12, 5]"), {"line 11", "Archers", "Spears"}));
    EXPECT_TRUE(is_refused(check_duel("[12, 6]", "[24, 6]"), {"line 11", "Archers", "table"}));
    EXPECT_TRUE(is_refused(check_duel("hoplites", "hoplits"), {"line 17", "mean 'hoplites'"}));
    EXPECT_TRUE(is_refused(check_duel("figures = 40", "figurs = 40"), {"line 17", "'figures'"}));
    EXPECT_TRUE(is_refused(check_duel("= 40", "= 2000000000"), {"line 17", "1 to 1000"}));
    EXPECT_TRUE(is_refused(check_duel("width = 24", "width = 1e9"), {"line 5", "width"}));
    EXPECT_TRUE(is_refused(check_duel("\"Blue\"", "\"red\""), {"line 13", "different names"}));
    EXPECT_TRUE(is_refused(check_duel("title = \"Duel\"", ""), {"title is missing"}));
}

TEST_F(UsersFiles, ARoadMayRepeatAPointButMustLeadSomewhere) {
    const auto check_road = [&](const std::string& route) {
        return "check " + file(duel + ("[[table.roads]]\nroute = " + route));
    };
    EXPECT_TRUE(is_refused(check_road("[[3, 3], [3, 3]]"), {"line", "road has no length"}));
    EXPECT_EQ(run_line(check_road("[[3, 3], [3, 3], [3, 9]]")).code, 0);
}

TEST_F(UsersFiles, ABadScenarioStartsNoSave) {
    const std::string save = scratch.path("game.jsonl");
    const std::string bad = file(replaced(duel, "[12, 16]", "[12, 5]"));
    EXPECT_TRUE(is_refused("play " + bad + " --save " + save, {"line 11"}));
    EXPECT_FALSE(std::filesystem::exists(save));
}

TEST_F(UsersFiles, ATableWithNoNameOrAWordWithNoQuotesIsRefused) {
    const Scratch folder;
    for (const char* text :
         {"[=\n", "[[\n", "[ ]\n", "[[.a]]\n", "é = 1\n", "a = élite\n", "a = 1Ω\n"})
        EXPECT_TRUE(is_refused("check " + folder.write("a.toml", text), {"line 1", "not TOML"}));
}

TEST_F(UsersFiles, AbsurdSizesAndNestingAreRefused) {
    std::string dotted = "a";
    for (int part = 0; part < 3900; ++part) dotted += ".a";
    std::string keys;
    for (int key = 0; key < 50'000; ++key) keys += "k" + std::to_string(key) + "=1\n";

    EXPECT_TRUE(is_refused("check " + file(std::string(1'100'000, '\n')), {"limit of 1 MB"}));
    EXPECT_TRUE(is_refused("check " + file(dotted + dotted + "=1"), {"line 1", "8000 bytes"}));
    EXPECT_TRUE(is_refused("check " + file(dotted + "=1"), {"line 1", "nested"}));
    EXPECT_TRUE(is_refused("check " + file("a=" + std::string(5000, '[')), {"line 1", "nested"}));
    EXPECT_TRUE(is_refused("check " + file("{\"a\":" + std::string(99'000, '[')), {"line 1"}));
    EXPECT_TRUE(is_refused("check " + file(keys), {"line 1: unknown key", "200 problems"}));
}

TEST_F(UsersFiles, TextCannotCommandTheTerminal) {
    const Ran ran = run_line(check_duel("Archers", "\\u001b[2J"));
    EXPECT_EQ(ran.code, 2);
    EXPECT_TRUE(mentions(ran.err, {"line 11", "control character"}));
    EXPECT_EQ(ran.err.find('\x1b'), std::string::npos);
}

TEST_F(UsersFiles, TextStaysTextInASheet) {
    std::string text = replaced(duel, "\"Duel\"", "'</title><script>'\nbriefing = '<img src=x>'");
    text = replaced(replaced(text, "\"Red\"", "'<i>R&D'"), "\"Archers\"", "'<u>\"{}\"'");
    const std::string html =
        run_line("sheet " + file(text + "[house]\ntroops.gauls.name = '<s>'")).out;
    EXPECT_TRUE(mentions(html, {"&lt;/title&gt;&lt;script&gt;", "&lt;img src=x&gt;",
                                "&lt;i&gt;R&amp;D", "&lt;u&gt;&quot;{}&quot;", "&lt;s&gt;"}));
    for (const char* tag : {"<script", "<img", "<i>", "<u>", "<s>"}) {
        EXPECT_EQ(html.find(tag), std::string::npos) << tag;
    }
}

TEST_F(UsersFiles, AnyScriptSurvivesASave) {
    const std::string briefing = "\"Ῥαφία\"\nbriefing = '''\n{\"line\":2}'''";
    const std::string text = replaced(replaced(duel, "\"Duel\"", briefing), "Archers", "弓兵 {0}");
    const std::string save = scratch.path("game.jsonl");
    json_of("play " + file(text) + " --save " + save);
    EXPECT_TRUE(mentions(run_line("replay " + save).out, {"Ῥαφία", "R1 (弓兵 {0})"}));
}

TEST_F(UsersFiles, AScenariosSheetAddsItsMapAndRosters) {
    const std::string plain = run_line("sheet successors").out;
    EXPECT_TRUE(mentions(plain, {"<!doctype html>", "Phase cards", "Troop cards", "Laughlin"}));
    EXPECT_FALSE(mentions(plain, {"<svg"}));
    // The hoplites are 40 mm deep behind their front at y = 16, and the page's y runs southward.
    EXPECT_TRUE(mentions(run_line("sheet " + file(duel)).out,
                         {"<td>B1 (Spears)</td>", R"(x="12.00" y="7.21">B1</text>)"}));
}

}  // namespace
}  // namespace astragal::test

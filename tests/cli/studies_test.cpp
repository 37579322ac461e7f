#include <set>
#include <sstream>

#include <boost/json/parse.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "cli/cli.hpp"
#include "program/serve.hpp"
#include "support/duel.hpp"
#include "support/mines.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Ctrl-C comes when the program has looked for it so many times.
boost::json::object interrupted(const std::string& line, int looks) {
    std::ostringstream out;
    std::ostringstream err;
    Console console{{&out}, {&err}, {}, [&] { return --looks < 0; }};
    const std::string whole = line + " --json";
    const auto words = split(whole);
    EXPECT_EQ(run({words.begin(), words.end()}, console, serve_command), 0) << err.str();
    return boost::json::parse(out.str()).as_object();
}

class Studies : public testing::Test {
protected:
    Scratch scratch;
    std::string border_war = run_line("scenarios border-war").out;
};

TEST_F(Studies, BalanceAgreesWithItsOwnCsvAndWithPlay) {
    const std::string line = "balance border-war --games 200 --seed 3";
    const auto figures = json_of(line);
    const std::string csv = run_line(line + " --csv").out;
    const auto rows = split(csv, "\n");
    ASSERT_EQ(rows.size(), 201U);
    EXPECT_EQ(rows[0],
              "variant,game,seed,first_player,second_player,result,winner,turns,first_losses,"
              "second_losses");
    int wins = 0;
    double turns = 0;
    for (const std::string_view row : std::span(rows).subspan(1)) {
        wins += split(row, ",")[5] == "first" ? 1 : 0;
        turns += parse_int(split(row, ",")[7], 1, 100);
    }
    EXPECT_EQ(figures.at("wins").at(0), wins);
    EXPECT_DOUBLE_EQ(figures.at("mean_turns").as_double(), turns / 200);

    const auto last = split(rows.back(), ",");
    const auto again = json_of(fmt::format("play border-war --seed {}", last[2]));
    EXPECT_EQ(again.at("winner"), last[5] == "first" ? 0 : 1);
    EXPECT_EQ(again.at("turns"), parse_int(last[7], 1, 100));
}

TEST_F(Studies, AreTheSameForAnyNumberOfThreads) {
    for (const std::string line :
         {"balance border-war --precision 6", "sweep border-war turns=1..3 --games 40 --csv"})
        EXPECT_EQ(run_line(line + " --seed 1 --threads 1").out,
                  run_line(line + " --seed 1 --threads 7").out);
}

TEST_F(Studies, PlayToAPrecisionAndSayWhoPlayed) {
    // At even odds that takes (1.96 * 0.5 / 0.05)^2 = 384 games, less the 4 that the interval adds.
    EXPECT_NEAR(
        json_of("balance border-war --precision 5% --seed 1").at("games").to_number<double>(), 378,
        8);
    EXPECT_THAT(run_line("balance border-war --precision 1 --games 50").out,
                AllOf(HasSubstr("50 games"), HasSubstr("too few for the precision")));
    EXPECT_THAT(
        run_line("balance border-war --games 5 --players random,drill").out,
        AllOf(HasSubstr("Marches as random and Clans as drill"), HasSubstr("between people")));
}

TEST_F(Studies, FindThatAnOverwhelmingUnitEarnsItsPlace) {
    const std::string path =
        scratch.write("giants.toml", replaced(border_war, "men = 1000, melee = 22, defence = 17",
                                              "men = 9000, melee = 60, defence = 60"));
    const auto worth =
        json_of("balance --worth --games 100 --seed 1 " + path).at("worth").as_array();
    ASSERT_EQ(worth.size(), 14U);
    EXPECT_EQ(worth[0].at("name"), "Town pikes");
    EXPECT_GT(worth[0].at("worth").at("low").as_double(), 0.4);
    EXPECT_LT(worth[1].at("worth").at("high").as_double(), 0.1);
}

TEST_F(Studies, CompareTellsARealDifferenceFromOneTooSmallToTell) {
    const auto with_knights = [&](const char* men) {
        return json_of("compare border-war --games 150 --seed 1 " +
                       scratch.write("b.toml", replaced(border_war, "men = 300, melee = 28", men)));
    };
    const auto strong = with_knights("men = 3000, melee = 40");
    EXPECT_GT(strong.at("difference").at("low").as_double(), 0.2);
    EXPECT_THAT(strong.at("verdict").as_string().c_str(), HasSubstr("B favours Marches"));
    EXPECT_THAT(with_knights("men = 303, melee = 28").at("verdict").as_string().c_str(),
                HasSubstr("too small to tell"));
}

TEST_F(Studies, CompareTakesOneFileOfHouseRulesAsWithoutAndWith) {
    const std::string quick = scratch.write("quick.toml", "victory.beaten-percent = 5");
    const auto turns = [&](const std::string& flags) {
        const auto variants =
            json_of("compare border-war --games 30 --seed 1 " + flags).at("variants");
        return variants.at(1).at("mean_turns").as_double() -
               variants.at(0).at("mean_turns").as_double();
    };
    EXPECT_LT(turns("--house " + quick), -1);
    EXPECT_EQ(turns("border-war --house " + quick), 0);
    EXPECT_GT(
        turns(fmt::format("--house {} --other-house {}", quick, scratch.write("none.toml", ""))),
        1);
}

TEST_F(Studies, SweepFindsTheEvenValueAndChecksItOnFreshSeeds) {
    const std::string line =
        "sweep border-war Marches.Knights.men=10,290,3000 --games 200 --seed 1";
    const auto figures = json_of(line);
    EXPECT_EQ(figures.at("even"), "290");
    EXPECT_LT(figures.at("points").at(0).at("score").at("high").as_double(), 0.5);
    const std::string csv = run_line(line + " --csv").out;
    std::set<std::string_view> seeds;
    for (const std::string_view row : split(csv, "\n")) seeds.insert(split(row, ",")[2]);
    EXPECT_EQ(seeds.size(), 1 + 200 + 200U);

    const auto lopsided = json_of("sweep border-war Marches.Knights.men=3000,4000 --games 100");
    EXPECT_TRUE(lopsided.at("even").is_null());
    EXPECT_THAT(lopsided.at("verdict").as_string().c_str(), HasSubstr("No value was found"));
}

TEST_F(Studies, SweepCallsNoValueEvenThatIsDrawnOrUnproven) {
    const auto verdict = [](const std::string& line) {
        const auto figures = json_of("sweep " + line + " --seed 1");
        EXPECT_TRUE(figures.at("even").is_null()) << line;
        return std::string(figures.at("verdict").as_string());
    };
    EXPECT_THAT(verdict("crossroads turns=1,2 --games 100"), HasSubstr("most games are drawn"));
    EXPECT_EQ(json_of("sweep crossroads turns=1,15 --games 10").at("check").at("value"), "15");
    EXPECT_THAT(verdict("border-war Marches.Knights.men=290,300 --games 3"),
                HasSubstr("too few games"));
    EXPECT_THAT(verdict("border-war Marches.Knights.men=10,3000 --games 200"),
                HasSubstr("changes hands between 10 and 3000"));
    EXPECT_THAT(verdict("crossroads house.victory.turns=2,20 --games 10"),
                HasSubstr("changes nothing"));
}

TEST_F(Studies, CompareMatchesSidesByNameInEitherOrder) {
    const std::string strong = replaced(border_war, "men = 900, melee = 24, defence = 17",
                                        "men = 9000, melee = 60, defence = 60");
    const std::size_t first = strong.find("[[sides]]");
    const std::size_t second = strong.rfind("[[sides]]");
    const std::string swapped =
        strong.substr(0, first) + strong.substr(second) + strong.substr(first, second - first);
    const std::string line =
        fmt::format("compare {} {} --games 40 --seed 1 --players random,drill",
                    scratch.write("a.toml", strong), scratch.write("b.toml", swapped));
    EXPECT_EQ(json_of(line).at("difference").at("value"), 0.0);
    EXPECT_THAT(run_line(line + " --csv").out, HasSubstr(R"(,drill,random,first,"Clans")"));
    EXPECT_THAT(run_line("compare border-war crossroads --games 2").out,
                HasSubstr("Score of Marches (in B, Pergamon)"));
}

TEST_F(Studies, ChancesSaveGamesThatBeginWhereTheSaveStops) {
    const std::string folder = scratch.path("games");
    const auto figures = json_of("chances first-turn --games 10 --seed 1 --replays " + folder);
    const auto end = json_of(fmt::format("replay {}/shortest.jsonl", folder));
    EXPECT_THAT(figures.at("notable").at(2).at("text").as_string().c_str(),
                HasSubstr(fmt::format("in turn {},", end.at("turns").as_int64())));
    EXPECT_THAT(run_line(fmt::format("replay {}/typical.jsonl", folder)).out,
                Not(HasSubstr("Turn 1 ")));
}

TEST_F(Studies, SweepListsThePaths) {
    const auto paths = json_of("sweep watling-street").at("paths");
    EXPECT_EQ(paths.at("turns"), "16");
    EXPECT_EQ(paths.at("Britons.divisions.Iceni.leadership"), "9");
    EXPECT_EQ(paths.at("house.victory.units-lost-percent"), "50");
}

TEST_F(Studies, ChancesFollowAFinishedGameToItsResult) {
    const std::string save = scratch.path("game.jsonl");
    const auto end = json_of("play crossroads --seed 2 --save " + save);
    const auto figures = json_of("chances --games 40 --seed 1 " + save);
    const auto& points = figures.at("points").as_array();
    EXPECT_EQ(points.back().at("turn"), end.at("turns"));
    EXPECT_EQ(figures.at("result"), end.at("winner") == 0 ? 1.0 : 0.0);
    EXPECT_EQ(points.front().at("wins"),
              json_of("balance crossroads --games 40 --seed 1").at("wins"));
}

TEST_F(Studies, ChancesTellNoSecretWhileTheGameGoesOn) {
    const std::string save = scratch.path("siege.jsonl");
    std::set<std::string> to_onlookers;
    std::set<std::string> to_besiegers;
    for (const auto& plan : secret_plans) {
        for (const std::string garrison : {"human", "drill"}) {
            std::filesystem::remove(save);
            const std::string typed =
                fmt::format("buy mining-tools 20\ndone\ndone\n{}{}\n",
                            garrison == "human" ? "done\ndone\n" : "", fmt::join(plan, "\n"));
            const Ran begun =
                run_line(fmt::format("play marnon-castle --seed 5 --players human,{} --save {}",
                                     garrison, save),
                         typed);
            ASSERT_THAT(begun.err, Not(HasSubstr("Refused")));
            const std::string told = run_line("chances --games 20 --seed 1 --csv " + save).out +
                                     run_line("simulate --games 20 --seed 1 " + save).out;
            (garrison == "human" ? to_onlookers : to_besiegers).insert(told);
        }
    }
    EXPECT_EQ(to_onlookers.size(), 1U);
    EXPECT_EQ(to_besiegers.size(), secret_plans.size());
}

TEST_F(Studies, KeepNamesAsTextInTheReportAndTheCsv) {
    std::string text = replaced(border_war, R"(name = "Marches")", R"(name = '=1+1,"<script>')");
    text = replaced(replaced(text, "Town pikes", "<img src=x>"), R"("Border war")",
                    R"("</title><b>")");
    const std::string report = scratch.path("report.html");
    const Ran ran = run_line(fmt::format("balance {} --worth --games 10 --seed 1 --csv --report {}",
                                         scratch.write("odd.toml", text), report));
    EXPECT_THAT(ran.out,
                AllOf(HasSubstr(R"(,first,"'=1+1,""<script>",)"), Not(HasSubstr(R"(,"=)"))));
    const std::string html = contents_of(report);
    EXPECT_THAT(html, AllOf(HasSubstr("&lt;img src=x&gt;"), HasSubstr("<svg"),
                            HasSubstr("between people")));
    for (const char* alien : {"<script", "<img", "<b>", "href", "url(", "@import"})
        EXPECT_THAT(html, Not(HasSubstr(alien)));
}

TEST_F(Studies, SaveTheirNotableGames) {
    const std::string folder = scratch.path("games");
    const auto figures = json_of("balance border-war --games 100 --seed 1 --replays " + folder);
    const auto replay = [&](const char* name) {
        return json_of(fmt::format("replay {}/{}.jsonl", folder, name));
    };
    EXPECT_EQ(replay("best-for-first").at("winner"), 0);
    EXPECT_EQ(replay("best-for-second").at("winner"), 1);
    const auto& lengths = figures.at("lengths").as_object();
    EXPECT_EQ(replay("shortest").at("turns"), std::stoi(lengths.begin()->key()));
    EXPECT_EQ(replay("longest").at("turns"), std::stoi(std::prev(lengths.end())->key()));
    EXPECT_EQ(replay("typical").at("turns"), std::lround(figures.at("mean_turns").as_double()));
}

TEST_F(Studies, ReportTheGamesSoFarAtCtrlC) {
    for (const std::string command :
         {"balance border-war", "compare border-war alexander-v-darius", "simulate border-war"}) {
        auto stopped = interrupted(command + " --seed 1 --games 1000000000", 4);
        const auto games = stopped.at("games").to_number<std::int64_t>();
        auto whole = json_of(fmt::format("{} --seed 1 --games {}", command, games));
        EXPECT_TRUE(command.starts_with("simulate") || stopped.at("stopped") == true);
        stopped.erase("stopped");
        whole.erase("stopped");
        EXPECT_EQ(stopped, whole);
    }
    const auto unchecked = interrupted("sweep border-war turns=2..4 --games 1000000000", 4);
    EXPECT_THAT(unchecked.at("verdict").as_string().c_str(), HasSubstr("not been checked"));
    EXPECT_EQ(interrupted("balance raphia --players search:3,search:3", 2).at("games"), 0);
}

TEST_F(Studies, RefuseBadInputBeforeTheyPlay) {
    const std::string scenario = scratch.write("mine.toml", border_war);
    for (const auto& [line, why] : std::map<std::string, std::string>{
             {"sweep raphia Ptolemy.Goths.figures=1..3", "unknown path 'Ptolemy.Goths.figures'"},
             {"sweep raphia turns=9..3", "'9..3': the range is empty"},
             {"sweep raphia turns", "'turns' has no values"},
             {"compare raphia", "nothing to compare with"},
             {"balance first-turn", "this is a save"},
             {"chances raphia", "this is not a save"},
             {"balance raphia --players human,drill", "only the computer"},
             {"balance raphia --precision 0", "0.1 to 25"},
             {"balance raphia --csv --json", "--csv cannot go with --json"},
             {"balance raphia --report " + scenario, "ends in .html"},
             {"balance raphia --report " + scratch.path("no/such.html"), "cannot write"},
             {"balance raphia --replays " + scratch.path(""), "is there already"}}) {
        const Ran ran = run_line(line + " --games 1000000000");
        EXPECT_EQ(ran.code, 2) << line;
        EXPECT_THAT(ran.err, HasSubstr(why));
    }
    EXPECT_EQ(contents_of(scenario), border_war);
}

TEST_F(Studies, ASweepTakesANameInAnySpelling) {
    const std::string battle = scratch.write("duel.toml", replaced(duel, "Spears", "Ἱερὸς Λόχος"));
    EXPECT_EQ(run_with({"sweep", battle, "blue.ιερος λοχος.figures=8", "--games", "1"}).code, 0);
}

}  // namespace
}  // namespace astragal::test

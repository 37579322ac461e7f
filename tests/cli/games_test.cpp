#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

using boost::json::parse;

TEST(ScenariosCommand, ListsThemAndPrintsAFileThatPlaysTheSame) {
    EXPECT_TRUE(mentions(run_line("scenarios").out, {"raphia", "Ptolemy v Antiochus"}));
    const Scratch scratch;
    const std::string copy = scratch.write("copy.toml", run_line("scenarios crossroads").out);
    EXPECT_EQ(json_of("play --seed 3 " + copy), json_of("play --seed 3 Crossroads"));
}

TEST(PlayCommand, DefaultsToDrillAndRepeatsWithItsSeed) {
    const auto game = json_of("play raphia");
    const std::string seed = " --seed " + serialize(game.at("seed"));
    EXPECT_EQ(json_of("play raphia --players drill,drill" + seed), game);
    EXPECT_EQ(game.at("over"), true);
    EXPECT_GE(game.at("turns").as_int64(), 1);
    EXPECT_NE(json_of("play raphia --seed 1").at("hash"),
              json_of("play raphia --seed 2").at("hash"));
}

TEST(PlayCommand, NarratesWithAMapAndReplayTellsTheSameStory) {
    const Scratch scratch;
    const std::string save = scratch.path("game.jsonl");
    const std::string story = run_line("play raphia --seed 4 --save " + save).out;
    EXPECT_TRUE(mentions(story, {"Raphia, 217 BC", "== Turn 2 ==", "-- melee phase", "+-----",
                                 "Figures", "[SU-", "Seed 4"}));
    EXPECT_TRUE(run_line("replay " + save).out == story);
}

// When the change is meant, write the file again with the same command, and read the difference.
TEST(PlayCommand, TellsASmallGameAsItsGoldenTranscriptDoes) {
    const std::string golden = ASTRAGAL_ROOT "/tests/golden/";
    EXPECT_EQ(run_with({"play", golden + "ford.toml", "--seed", "1"}).out,
              contents_of(golden + "ford.txt"));
}

TEST(PlayCommand, SaysWhereTheZonesAreAndMarksTheMapInRoundInches) {
    EXPECT_TRUE(mentions(run_line("play crossroads --players human,drill").out,
                         {"Pergamon has its corners at (2, 0) (46, 0) (46, 9) (2, 9)",
                          "0           12          24          36\n", "  12|", "  42|"}));
}

TEST(SimulateCommand, CountsEveryGameAndTalliesRules) {
    const std::string line = "simulate crossroads --games 30 --seed 2 --tally --threads ";
    const auto summary = json_of(line + "1");
    EXPECT_EQ(summary.at("games"), 30);
    EXPECT_EQ(summary.at("wins").at(0).as_int64() + summary.at("wins").at(1).as_int64() +
                  summary.at("draws").as_int64(),
              30);
    EXPECT_EQ(summary.at("unfinished"), 0);
    EXPECT_GT(summary.at("rules").at("SU-18").as_int64(), 0);
    EXPECT_EQ(summary.at("rules").at("SU-28"), 0) << "it has no elephants";
    EXPECT_EQ(json_of(line + "5"), summary);
    EXPECT_TRUE(mentions(run_line(line + "2").out, {"95% interval", "Pergamon (drill)", "SU-18"}));
}

TEST(SimulateCommand, TalliesAClubsRuleUnderItsOwnId) {
    const Scratch scratch;
    const std::string house = scratch.write("club.toml", R"(
special-rules.fury.effects = [{ on = "dice", add = 1 }]
special-rules.unused.effects = [{ on = "dice", add = 1 }]
troops.warband.rules = ["fury"]
)");
    const auto summary =
        json_of("simulate watling-street --games 2 --seed 1 --tally --house " + house);
    EXPECT_GT(summary.at("rules").at("HC-101").as_int64(), 0);
    EXPECT_EQ(summary.at("rules").at("HC-102"), 0);
}

TEST(SimulateCommand, RefusesPeopleAndAbsurdNumbers) {
    EXPECT_TRUE(is_refused("simulate raphia --players human,drill", {"--players"}));
    EXPECT_TRUE(is_refused("simulate raphia --players drill", {"--players", "each side"}));
    EXPECT_TRUE(is_refused("simulate raphia --games 0", {"--games"}));
    EXPECT_TRUE(is_refused("simulate raphia --games 2000000000", {"--games"}));
    EXPECT_TRUE(is_refused("simulate raphia --threads 100000", {"--threads"}));
}

class HumanPlay : public testing::Test {
protected:
    /// Red wins the initiative and holds nothing back, so its manoeuvre phase comes next.
    const std::string to_manoeuvre = "done\n6\n1\ndone\ndone\n";
    const std::string to_shooting = to_manoeuvre + "done\ndone\n";

    [[nodiscard]] Ran play(const std::string& typed) const { return run_line(line, typed); }
    [[nodiscard]] boost::json::value hash_after(const std::string& typed) const {
        return json_of(line, typed).at("hash");
    }

    Scratch scratch;
    std::string scenario = scratch.write("duel.toml", duel);
    std::string line = "play " + scenario + " --players human,human --ask --seed 1";
};

TEST_F(HumanPlay, HelpListsWhatIsLegalNow) {
    const std::string help = play(to_shooting + "help\n").out;
    EXPECT_TRUE(mentions(help, {"shoot UNIT TARGET", "R1 (Archers)  shoot 12\" at B1", "undo"}));
    EXPECT_FALSE(mentions(help, {"wheel UNIT"}));
}

TEST_F(HumanPlay, LookingChangesNothing) {
    const std::string looks = "map\nunits\nrule 15\n\nodds shoot R1 B1\n";
    // Four bows kill on 5+.
    EXPECT_TRUE(mentions(play(to_shooting + looks).out, {"SU-15 (", "kills: mean 1.33"}));
    EXPECT_EQ(hash_after(to_shooting + looks), hash_after(to_shooting));
}

TEST_F(HumanPlay, AnIllegalCommandIsExplainedAndChangesNothing) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"advance R1 7", "moves 6\", not 7\" (SU-10)"},
        {"advance B1", "belongs to Blue"},
        {"advance archrs", "did you mean 'archers'"},
        {"advnce R1", "did you mean 'advance'"},
        {"mpa", "did you mean 'map'"},
        {"shoot R1 B1", "manoeuvre phase"},
        {"move R1 12", "move UNIT X Y [FACING]: something is missing"},
        {"move R1 7,5 8", "such as 4 or 4.5, not '7,5'"},
        {"move R1 7,5", "such as 4 or 4.5, not '7,5'"},
        {"wheel R1 left 7,5", "a whole number from 1 to 180, not '7,5'"},
        {"move R1 nan 4", "out of range"},
        {"about R1 now", "'now' is one word too many"},
        {"odds", "odds COMMAND: something is missing"},
        {"undo 3", "leave out '3'"},
    };
    const auto before = hash_after(to_manoeuvre);
    for (const auto& [typed, message] : slips) {
        const Ran ran = run_line(line + " --json", to_manoeuvre + typed + '\n');
        EXPECT_TRUE(mentions(ran.err, {"Refused: ", message}));
        EXPECT_EQ(parse(ran.out).at("hash"), before) << typed;
    }
}

TEST_F(HumanPlay, UnitsGoByHandleOrName) {
    EXPECT_EQ(hash_after(to_manoeuvre + "Move ARCHERS 12 8\r\n"),
              hash_after(to_manoeuvre + "move r1 12 8\n"));
}

TEST_F(HumanPlay, ANameThatBothArmiesUseIsYourOwnUnitOrTheEnemyTarget) {
    line =
        replaced(line, scenario, scratch.write("alike.toml", replaced(duel, "Spears", "Archers")));
    const auto by_handle = hash_after(to_shooting + "shoot R1 B1\n=2\n");
    EXPECT_NE(by_handle, hash_after(to_shooting));
    EXPECT_EQ(hash_after(to_shooting + "shoot archers archers\n=2\n"), by_handle);
}

TEST_F(HumanPlay, MeasureGivesTheGapToEachEnemy) {
    EXPECT_TRUE(mentions(play("measure R1\n").out, {"R1 moves 6\"", "B1  10\"  north"}));
    EXPECT_TRUE(mentions(play("measure R9\n").err, {"Refused: ", "'R9'"}));
    EXPECT_EQ(hash_after("measure R1\n"), hash_after(""));
}

TEST_F(HumanPlay, OddsOfAChargeAtPsiloiWhoGetAwayGiveNoRoll) {
    // Blue acts first. Its hoplites can charge the 7", but not 13" once the archers have run.
    const std::string near = replaced(duel, "[12, 6]", "[12, 9]");
    const std::string typed = "done\n1\n6\nodds charge B1 R1\n";
    line = replaced(line, scenario, scratch.write("near.toml", near));
    EXPECT_TRUE(mentions(play(typed).out, {"leads to no roll"}));
    line = replaced(line, scratch.path("near.toml"),
                    scratch.write("firm.toml", replaced(near, "psiloi-bow", "gauls")));
    EXPECT_TRUE(mentions(play(typed).out, {"kills: mean"}));
}

TEST_F(HumanPlay, QuitAtADicePromptStopsBeforeTheOrder) {
    const std::string typed = to_shooting + "shoot R1 B1\nquit\n=3\n";
    EXPECT_TRUE(mentions(play(typed).err, {"not carried out"}));
    EXPECT_EQ(hash_after(typed), hash_after(to_shooting));
}

TEST_F(HumanPlay, UndoStopsAtARollOrTheOtherSide) {
    EXPECT_NE(hash_after(to_manoeuvre + "advance R1 2\n"), hash_after(to_manoeuvre));
    EXPECT_EQ(hash_after(to_manoeuvre + "advance R1 2\nabout R1\nundo\nundo\n"),
              hash_after(to_manoeuvre));
    EXPECT_TRUE(mentions(play(to_manoeuvre + "undo\n").err, {"nothing to undo"}));
    EXPECT_TRUE(mentions(play(to_shooting + "shoot R1 B1\n=1\nundo\n").err, {"nothing to undo"}));
}

TEST_F(HumanPlay, TypedDiceAreSavedAndReplayed) {
    const std::string save = scratch.path("game.jsonl");
    const auto played = json_of(line + " --save " + save, to_shooting + "shoot R1 B1\n=3\ndone\n");
    EXPECT_EQ(json_of("replay " + save), played);
    EXPECT_TRUE(mentions(run_line("replay " + save).out, {"3 kills", "counted 3"}));
}

TEST_F(HumanPlay, AnOrderWhoseDiceNeverComeIsNotCarriedOut) {
    EXPECT_TRUE(mentions(play(to_shooting + "shoot R1 B1\n").err, {"not carried out"}));
    EXPECT_EQ(hash_after(to_shooting + "shoot R1 B1\n"), hash_after(to_shooting));
}

TEST_F(HumanPlay, TheSeedIsSecretUntilTheEnd) {
    const std::string save = scratch.path("game.jsonl");
    const Ran left =
        run_line("play " + scenario + " --players human,drill --save " + save, "quit\n");
    EXPECT_FALSE(mentions(left.out, {"Seed"}));
    EXPECT_TRUE(mentions(left.out, {"To go on: astragal play " + save}));
    const auto unfinished = json_of("replay " + save);
    EXPECT_FALSE(unfinished.contains("seed"));
    EXPECT_EQ(unfinished.at("over"), false);
    EXPECT_TRUE(unfinished.at("winner").is_null());

    const auto conceded = json_of("play " + save, "concede\n");
    EXPECT_EQ(conceded.at("winner"), 1);
    EXPECT_TRUE(conceded.contains("seed"));
    EXPECT_EQ(json_of("simulate --games 5 " + save).at("wins"), parse("[0, 5]"));
}

TEST_F(HumanPlay, AFarStrongerDrillBeatsAnArmyThatStandsStill) {
    const std::string weak = scratch.write("weak.toml", replaced(duel, "psiloi-bow", "gauls"));
    for (const char* seed : {"1", "2", "3"}) {
        const auto game =
            json_of("play " + weak + " --players human,drill --seed " + seed, times(100, "done\n"));
        EXPECT_EQ(game.at("winner"), 1);
    }
}

TEST_F(HumanPlay, HavingEveryRollMadeForYouGivesTheSeededGame) {
    const std::string game = "play crossroads --seed 6";
    const auto seeded = json_of(game);
    EXPECT_EQ(json_of(game + " --ask", times(1000, "\n")), seeded);
    // Taking a roll back neither rolls it afresh nor leaves its dice to come up again.
    EXPECT_EQ(json_of(game + " --ask", "\nback\n" + times(1000, "\n")), seeded);
}

}  // namespace
}  // namespace astragal::test

#include <cmath>
#include <sstream>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "cli/cli.hpp"
#include "program/serve.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

using boost::json::parse;

// Gauls roll 3 dice for 5+ and double their kills. Hoplites roll 2 dice for 4+.
const std::string fight =
    " successors melee attacker=gauls attacker.figures=6 attacker.front=3"
    " defender=hoplites defender.figures=8 defender.front=2 ";
// 2 dice for 5+.
const std::string shot = " successors shoot shooter=psiloi-bow shooter.figures=2 shooter.front=2 ";
const char* const four_to_one = R"({"attacker.kills": 4, "defender.kills": 1})";

TEST(CommandLine, HelpListsEveryCommandAndItsFlags) {
    for (const char* line : {"", "--help", "-h", "help"}) {
        EXPECT_TRUE(mentions(run_line(line).out, {"resolve", "odds", "play", "replay", "simulate",
                                                  "scenarios", "rules", "sheet", "check"}));
    }
    EXPECT_TRUE(mentions(run_line("simulate --help").out, {"--games N", "--threads N", "--tally"}));
    EXPECT_TRUE(mentions(run_line("help odds successors").out, {"melee", "shoot", "morale"}));
    EXPECT_TRUE(run_line("--version").out.starts_with("astragal "));
}

TEST(CommandLine, HelpSaysWhenAListHasNoChoices) {
    EXPECT_TRUE(
        mentions(run_line("odds classical-hack melee --help").out, {"none to choose from"}));
}

TEST(CommandLine, JsonIsOneObjectAndNothingElse) {
    for (const std::string& line : std::vector<std::string>{
             "rules", "rules successors", "rules successors --data", "scenarios", "sheet raphia",
             "check raphia", "resolve" + fight, "odds" + fight, "play crossroads",
             "simulate crossroads --games 2", "--version", "odds --help"}) {
        const Ran ran = run_line(line + " --json");
        EXPECT_TRUE(parse(ran.out).is_object()) << line;
        EXPECT_EQ(ran.code, 0) << line;
    }
}

TEST(CommandLine, ColourIsOnlyForATerminal) {
    EXPECT_EQ(run_line("rules").out.find('\x1b'), std::string::npos);
    std::ostringstream out;
    Console terminal{{&out, true, true}, {&out}, {}};
    run({"rules"}, terminal, serve_command);
    EXPECT_NE(out.str().find('\x1b'), std::string::npos);
}

TEST(CommandLine, OutputThatCannotBeWrittenIsAFailure) {
    std::ostream broken(nullptr);
    std::ostringstream err;
    Console console{{&broken}, {&err}, {}};
    EXPECT_EQ(run({"rules"}, console, serve_command), 1);
    EXPECT_TRUE(mentions(err.str(), {"cannot write"}));
}

TEST(CommandLine, AWrongNameSuggestsTheNearest) {
    EXPECT_TRUE(is_refused("reslove", {"'reslove'", "did you mean 'resolve'"}));
    EXPECT_TRUE(is_refused("rules succesors", {"did you mean 'successors'"}));
    EXPECT_TRUE(is_refused("rules successors US-21", {"did you mean 'SU-21'"}));
    EXPECT_TRUE(is_refused("odds successors mele", {"did you mean 'melee'"}));
    EXPECT_TRUE(is_refused("odds" + fight + "ruogh=yes", {"did you mean 'rough'"}));
    EXPECT_TRUE(is_refused("odds" + fight + "facing=flnk", {"facing", "did you mean 'flank'"}));
    EXPECT_TRUE(is_refused("odds" + fight + "rough=ture", {"rough", "did you mean 'true'"}));
    EXPECT_TRUE(is_refused("odds" + fight + "--smaple 5", {"did you mean '--sample'"}));
    EXPECT_TRUE(is_refused("odds successors melee attacker=phalanx", {"mean 'phalangites"}));
    EXPECT_TRUE(is_refused("play rapia", {"did you mean 'raphia'"}));
    EXPECT_TRUE(is_refused("sheet rapia", {"did you mean 'raphia'"}));
    EXPECT_TRUE(is_refused("play raphia --players dril,drill", {"--players", "mean 'drill'"}));
}

TEST(CommandLine, ADecimalCommaIsRefusedAndNeverDropped) {
    EXPECT_TRUE(is_refused("odds" + shot + "range=7,5", {"range", "4.5, not '7,5'"}));
    EXPECT_TRUE(is_refused("odds marnon build points=7,5 men=9", {"whole number", "'7,5'"}));
    EXPECT_TRUE(is_refused("simulate crossroads --games 1,200", {"whole number", "'1,200'"}));
    EXPECT_TRUE(is_refused("balance crossroads --precision 7,5", {"4.5, not '7,5'"}));
}

TEST(CommandLine, AMisusedFlagIsNamed) {
    EXPECT_TRUE(is_refused("play raphia --seed", {"--seed: its value is missing"}));
    EXPECT_TRUE(is_refused("play raphia --seed= 4", {"--seed: its value is missing"}));
    EXPECT_TRUE(is_refused("play raphia --save --json", {"--save: its value is missing"}));
    EXPECT_TRUE(is_refused("play raphia --json=false", {"--json takes no value"}));
    EXPECT_TRUE(is_refused("play raphia --seed 1 --seed 2", {"--seed", "twice"}));
    EXPECT_TRUE(is_refused("play raphia --seed -1", {"--seed", "'-1'"}));
    EXPECT_TRUE(is_refused("play raphia --seed 18446744073709551616", {"--seed"}));
    EXPECT_TRUE(is_refused("play raphia --games 3", {"play does not take --games"}));
    EXPECT_TRUE(is_refused("play raphia crossroads", {"'crossroads' is one word too many"}));
    EXPECT_TRUE(is_refused("play", {"missing", "SCENARIO|SAVE"}));
}

TEST(CommandLine, NamesIgnoreCaseAndTheKindOfSeparator) {
    for (const char* troop :
         {"troop=heavy-cavalry", "TROOP=Heavy Cavalry", "Troop=heavy_cavalry"}) {
        const Ran ran = run_with({"Resolve", "SUCCESSORS", "Move", troop, "rough=YES", "--JSON"});
        EXPECT_EQ(parse(ran.out).at("result").at("inches"), 4.5) << troop;
    }
}

TEST(CommandLine, NumbersAreDecimal) {
    EXPECT_EQ(json_of("resolve" + shot + "--seed=012").at("seed"), 12);
    EXPECT_TRUE(mentions(run_line("resolve successors morale figures=012 lost=012").out,
                         {"lost 12 of 24"}));
}

TEST(RulesCommand, ListsRuleSetsAndTheirRules) {
    const auto listing = json_of("rules");
    EXPECT_TRUE(mentions(serialize(listing.at("rulesets")),
                         {R"("name":"successors")", R"("title":)", R"("procedures":["melee")"}));
    const auto rules = json_of("rules successors").at("rules").as_array();
    EXPECT_GE(rules.size(), 38U);
    EXPECT_EQ(rules.at(20).at("id"), "SU-21");
    EXPECT_EQ(rules.at(20).at("origin"), "source");
    for (const std::string id : {"SU-21", "su21", "su_21", "21"}) {
        EXPECT_EQ(json_of("rules successors " + id).at("rules"), boost::json::array(1, rules[20]));
    }
    EXPECT_TRUE(mentions(run_line("rules successors").out, {"Jon Laughlin", "unofficial"}));
}

TEST(CheckCommand, RefusesAnEmptyFileOrMoraleTable) {
    const Scratch scratch;
    EXPECT_TRUE(is_refused("check " + scratch.write("empty.toml", ""), {"empty.toml", "nothing"}));
    const std::string house = scratch.write("house.toml", "rules = 'successors'\nmorale = []\n");
    EXPECT_TRUE(is_refused("check " + house, {"house.toml, line 2", "morale", "needs a row"}));
}

TEST(CheckCommand, JudgesHouseRulesByTheRuleSetThatKnowsTheirKeys) {
    const Scratch scratch;
    const std::string house = scratch.write("house.toml", "saves.pilim = -2\nvictry.turns = 9\n");
    EXPECT_TRUE(is_refused("check " + house, {"did you mean 'pilum'", "line 2: unknown key"}));
}

TEST(ResolveCommand, ShowsDiceModifiersAndRules) {
    const auto answer = json_of("resolve" + fight + "--dice 5,1,6,4,3");
    EXPECT_EQ(answer.at("result"), parse(four_to_one));
    EXPECT_FALSE(answer.contains("seed"));
    const auto& step = answer.at("steps").at(0);
    EXPECT_EQ(step.at("dice"), parse("[5, 1, 6]"));
    EXPECT_EQ(step.at("modifiers"),
              parse(R"([{"why": "on the charge", "value": 2, "rule": "SU-26"}])"));
    EXPECT_TRUE(mentions(serialize(step.at("rules")), {"SU-18", "SU-26"}));
    EXPECT_TRUE(
        mentions(run_line("resolve" + fight + "--dice 5,1,6,4,3").out,
                 {"rolled 5 1 6: 2 scored", "+2 on the charge  [SU-26]", "attacker.kills"}));
}

TEST(ResolveCommand, ShowsATotalAsASum) {
    EXPECT_TRUE(mentions(
        run_line("resolve successors strike attacker=scythed-chariots attacker.figures=2 "
                 "attacker.front=2 defender=gauls defender.figures=20 defender.front=5 --dice 3,4")
            .out,
        {"rolled 3 + 4 = 7"}));
}

TEST(ResolveCommand, TakesFacesSplitBySpacesOrCommasInAnyOrder) {
    for (const char* faces : {"5 1", "1,5", " 1, 5 "}) {
        const Ran ran =
            run_with({"resolve", "successors", "shoot", "shooter=psiloi-bow", "shooter.figures=2",
                      "shooter.front=9", "--json", "--dice", faces});
        EXPECT_EQ(parse(ran.out).at("result").at("kills"), 1) << faces;
    }
}

TEST(ResolveCommand, RefusesTheWrongDice) {
    const std::string line = "resolve" + fight + "--dice ";
    EXPECT_TRUE(is_refused(line + "5,1,6,4", {"too few", "Hoplites: 2 dice, kills on 4+"}));
    EXPECT_TRUE(is_refused(line + "5,1,6,4,3,2", {"too many", "5 dice", "6"}));
    EXPECT_TRUE(is_refused(line + "5,1,7,4,3", {"die 3", "no face '7'"}));
    EXPECT_TRUE(is_refused(line + "0,1,6,4,3", {"die 1", "no face '0'"}));
    EXPECT_TRUE(is_refused(line + "5 1 6 4 3", {"--dice", "quotes"}));
    EXPECT_TRUE(is_refused(line + "5,1,6,4,3 --seed 1", {"--dice", "--seed"}));
}

TEST(ResolveCommand, RefusesBadParameters) {
    const std::string line = "resolve successors morale ";
    EXPECT_TRUE(is_refused(line, {"figures is missing", "lost is missing"}));
    EXPECT_TRUE(is_refused(line + "figures=4 lost=1 Lost=2", {"lost", "twice"}));
    EXPECT_TRUE(is_refused(line + "figures 4", {"figures=VALUE"}));
    for (const std::string bad : {"0", "-3", "2000000000", "99999999999999999999", "4.5", "0x10"}) {
        EXPECT_TRUE(is_refused(line + "lost=1 figures=" += bad, {"figures", "from 1 to", bad}));
    }
    EXPECT_TRUE(is_refused("resolve" + shot + "range=nan", {"range"}));
    EXPECT_TRUE(is_refused("resolve" + shot + "range=13", {"range", "SU-14"}));
    EXPECT_TRUE(is_refused("resolve successors", {"procedure", "melee"}));
}

TEST(ResolveCommand, SaysWhenAFlagCannotApply) {
    EXPECT_TRUE(mentions(run_line("resolve successors move troop=gauls road=yes").out,
                         {"road has no effect", "can go 6\""}));
}

TEST(ResolveCommand, SaysWhenFacingOrGroundMakesNoDifference) {
    // Hoplites are softer from the flank and mind rough ground. Gauls mind no ground, and heavy
    // cavalry have the same armour all round.
    const auto said = [](const std::string& defender, const std::string& flag) {
        const Ran ran = run_line(
            "resolve successors melee attacker=gauls attacker.figures=6 attacker.front=3 "
            "defender.figures=8 defender.front=4 defender=" +
            defender + ' ' + flag);
        EXPECT_EQ(ran.code, 0) << ran.err;
        return ran.out;
    };
    EXPECT_TRUE(mentions(said("heavy-cavalry", "facing=flank"), {"facing has no effect"}));
    EXPECT_TRUE(mentions(said("gauls", "rough"), {"rough has no effect"}));
    EXPECT_FALSE(mentions(said("hoplites", "facing=flank"), {"no effect"}));
    EXPECT_FALSE(mentions(said("hoplites", "rough"), {"no effect"}));
}

TEST(ResolveCommand, ReportsADrawnSeedThatRepeatsTheResult) {
    const auto first = json_of("resolve" + fight);
    EXPECT_EQ(json_of("resolve" + fight + "--seed " + serialize(first.at("seed"))), first);
    EXPECT_NE(json_of("resolve" + fight).at("seed"), first.at("seed"));
}

TEST(AskedDice, TakeFacesRunsOrTheCountAlone) {
    for (const char* typed : {"5 1 6\n4,3\n", "516\r\n43", "=2\n= 1\n"}) {
        const Ran ran = run_line("resolve" + fight + "--ask --json", typed);
        EXPECT_EQ(parse(ran.out).at("result"), parse(four_to_one)) << typed;
        EXPECT_TRUE(mentions(ran.err, {"Gauls: 3 dice, kills on 5+", "Hoplites: 2 dice"}));
    }
}

TEST(AskedDice, AskAgainAfterASlip) {
    const Ran ran = run_line("resolve" + fight + "--ask --json", "51\n517\n=4\nfive\n516\n43\n");
    EXPECT_EQ(parse(ran.out).at("result"), parse(four_to_one));
    EXPECT_TRUE(mentions(ran.err, {"that is 2 dice", "no face '7'", "0 to 3", "'five'"}));
}

TEST(AskedDice, BackTakesBackTheLastAnswer) {
    EXPECT_EQ(json_of("resolve" + fight + "--ask", "back\n111\nBack\n516\n43\n").at("result"),
              parse(four_to_one));
}

TEST(AskedDice, AnEmptyLineRollsForYou) {
    EXPECT_EQ(json_of("resolve" + fight + "--ask --seed 9", "\n\n"),
              json_of("resolve" + fight + "--seed 9"));
}

TEST(AskedDice, ShootingTakesTheHitsAndTheSixesAmongThem) {
    const std::string line = "resolve hail-caesar shoot shooter=archers target=warband --ask";
    // One hit of three is saved. A six forces a test, in which infantry retreat disordered on a 4.
    const auto tested = json_of(line, "=3,1\n=1\n=4\n").at("result");
    EXPECT_EQ(tested.at("casualties"), 2);
    EXPECT_EQ(tested.at("test"), "retreat-disordered");
    EXPECT_EQ(json_of(line, "456\n125\n13\n").at("result"), tested);
    EXPECT_EQ(json_of(line, "=3,0\n=1\n").at("result"),
              parse(R"({"casualties": 2, "test": "none"})"));

    const Ran slips = run_line(line + " --json", "=3\n=1,2\n=0\n");
    EXPECT_TRUE(mentions(slips.err, {"as in =3,1", "0 to 1"}));
    EXPECT_EQ(parse(slips.out).at("result").at("casualties"), 0);
}

TEST(AskedDice, InputThatEndsEarlyGivesNoResult) {
    EXPECT_TRUE(is_refused("resolve" + fight + "--ask", {"ended before", "Gauls: 3 dice"}));
    const Ran endless = run_line("resolve" + fight + "--ask", std::string(30'000, '1'));
    EXPECT_EQ(endless.code, 2);
    EXPECT_TRUE(mentions(endless.err, {"limit"}));
}

TEST(OddsCommand, GivesEachValueAsAString) {
    const auto kills = json_of("odds" + shot).at("odds").at("kills").as_object();
    EXPECT_EQ(kills.size(), 3U);
    EXPECT_NEAR(kills.at("0").as_double(), 4.0 / 9, 1e-12);
    EXPECT_NEAR(kills.at("2").as_double(), 1.0 / 9, 1e-12);
    const auto test = json_of("odds successors morale figures=3 lost=1");
    EXPECT_NEAR(test.at("odds").at("passed").at("true").as_double(), 5.0 / 6, 1e-12);
}

TEST(OddsCommand, DrawsBarsWithTheMeanAndAtLeast) {
    EXPECT_EQ(run_line("odds" + shot).out,
              "kills: mean 0.67\n"
              "     chance  at least\n"
              "  0   44.4%    100.0%  ████████████████████████████████\n"
              "  1   44.4%     55.6%  ████████████████████████████████\n"
              "  2   11.1%     11.1%  ████████\n");
}

TEST(OddsCommand, SamplingAddsIntervals) {
    const auto answer = json_of("odds" + shot + "--sample 10000 --seed 1");
    const double share = answer.at("odds").at("kills").at("2").as_double();
    const auto& interval = answer.at("intervals").at("kills").at("2");
    EXPECT_NEAR(share, 1.0 / 9, 0.015);
    // 1.96 * sqrt(1/9 * 8/9 / 10000)
    EXPECT_NEAR(share - interval.at(0).as_double(), 0.0062, 0.0005);
    EXPECT_NEAR(interval.at(1).as_double() - share, 0.0062, 0.0005);
    EXPECT_TRUE(mentions(run_line("odds" + shot + "--sample 50 --seed 4").out,
                         {"95% interval", "50 rolls", "seed 4"}));
    EXPECT_TRUE(is_refused("odds" + shot + "--sample 0", {"--sample"}));
}

double chance_of(const boost::json::value& chances, std::string_view value) {
    const auto* found = chances.as_object().if_contains(value);
    return found != nullptr ? found->to_number<double>() : 0;
}

/// Sampling plays each round in turn, and shares none of the solver's merging.
void expect_sample_to_agree(const std::string& parameters) {
    constexpr int rolls = 40'000;
    const std::string line = "odds hail-caesar fight " + parameters;
    const auto exact = json_of(line).at("odds").as_object();
    const auto rolled = json_of(line + " --seed 1 --sample " + std::to_string(rolls)).at("odds");
    ASSERT_GE(exact.size(), 7U);
    for (const auto& [outcome, chances] : exact) {
        for (const auto& entry : rolled.at(outcome).as_object()) {
            EXPECT_GT(chance_of(chances, entry.key()), 0) << outcome << ' ' << entry.key();
        }
        for (const auto& entry : chances.as_object()) {
            const auto chance = entry.value().to_number<double>();
            EXPECT_NEAR(chance_of(rolled.at(outcome), entry.key()), chance,
                        4.5 * std::sqrt(chance * std::abs(1 - chance) / rolls) + 2.0 / rolls)
                << outcome << ' ' << entry.key();
        }
    }
}

TEST(OddsOfAWholeFight, MatchASampleWithSeveralUnitsOnOne) {
    expect_sample_to_agree(
        "attacker=light-artillery second=skirmishers second.facing=rear defender=horse-archers "
        "defender.rules=stubborn defender.supports=archers");
}

TEST(OddsOfAWholeFight, MatchASampleWithClosingShots) {
    expect_sample_to_agree(
        "attacker=medium-cavalry attacker.casualties=3 defender=archers defender.rules=long-spear "
        "closing-shots");
}

TEST(OddsOfAWholeFight, MatchASampleWithCommandersAtRisk) {
    expect_sample_to_agree(
        "attacker=warband attacker.commander=3 attacker.supports=warband defender=legionaries "
        "defender.commander=2 defender.rules=phalanx commander-risk");
}

TEST(OddsOfAWholeFight, AreRefusedWithAPointerToSamplingWhenTooLarge) {
    std::string line = "odds hail-caesar fight commander-risk=true";
    for (const char* role : {"attacker", "second", "third", "fourth", "defender"})
        line += fmt::format(" {0}=warband {0}.supports=warband,archers,legionaries {0}.commander=2",
                            role);
    EXPECT_TRUE(is_refused(line, {"too many ways", "--sample"}));
    EXPECT_EQ(json_of(line + " --sample 10").at("sample"), 10);
}

}  // namespace
}  // namespace astragal::test

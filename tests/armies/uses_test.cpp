#include <boost/json/value.hpp>
#include <gmock/gmock.h>

#include "armies/cards.hpp"
#include "armies/listed.hpp"
#include "formats/toml.hpp"
#include "platform/read_file.hpp"

namespace astragal::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ImportedArmies : public testing::Test {
protected:
    [[nodiscard]] std::string army_of(const std::string& list) const {
        return scratch.write(list + ".toml",
                             run_line("import --rules hail-caesar " + list_path(list)).out);
    }

    Scratch scratch;
    std::string host = army_of("war-host.csv");
    std::string romans = army_of("vexillation.rosz");
};

TEST_F(ImportedArmies, TheCommandAccountsForEachEntry) {
    const Ran ran = run_line("import " + list_path("vexillation.rosz"));
    EXPECT_EQ(ran.code, 0);
    EXPECT_TRUE(mentions(ran.err, {"Skipped Baggage mules", "Not enforced: ",
                                   "3 units and 1 commander, worth 87 points; skipped 1"}));
    EXPECT_TRUE(is_refused("import " + list_path("war-host.csv"), {"--rules"}));
    EXPECT_TRUE(is_refused("sheet " + list_path("war-host.csv"), {"astragal import"}));
    EXPECT_EQ(run_line("check " + romans).code, 0);
}

TEST_F(ImportedArmies, GiveTheOddsOfTheirNumbersTypedOut) {
    const std::string fight = "odds hail-caesar fight ";
    EXPECT_EQ(json_of(fmt::format("{}attacker=oath-sworn defender=marine-medium-infantry "
                                  "--army {} --enemy {}",
                                  fight, host, romans))
                  .at("odds"),
              json_of(fight + "attacker=warband attacker.clash=10 attacker.save=4+ "
                              "defender=medium-infantry")
                  .at("odds"));
    EXPECT_TRUE(is_refused(fmt::format("{}attacker=oath-swron --army {}", fight, host),
                           {"oath-swron", "Oath-sworn"}));
}

TEST_F(ImportedArmies, GoByTheirOwnNamesInTheWorking) {
    const std::string fight = fmt::format(
        "resolve hail-caesar fight attacker=oath-sworn defender=marine-medium-infantry --seed 1 "
        "--army {} --enemy {}",
        host, romans);
    EXPECT_TRUE(mentions(run_line(fight).out, {"Oath-sworn", "Marine medium infantry"}));
    EXPECT_THAT(run_line(fight).out, Not(HasSubstr("Warband")));
    EXPECT_THAT(run_line(fight + " attacker.name=Iceni").out, Not(HasSubstr("Oath-sworn")));
    EXPECT_TRUE(is_refused(fight + " attacker.name=", {"attacker.name", "empty"}));
    EXPECT_TRUE(is_refused(fight + " attacker.name=a attacker.name=b", {"given twice"}));

    const std::string greeks = scratch.write(
        "greeks.toml", imported_text("name,troop,figures\nThe Sacred Band of Thebes,hoplites,12\n"
                                     "Locrians,hoplites,16\nCretans,psiloi-bow,8\n",
                                     "successors")
                           .toml);
    const auto working = [&](const std::string& call) {
        return run_line(fmt::format("resolve successors {} --seed 1 --army {}", call, greeks)).out;
    };
    EXPECT_THAT(working("melee attacker=the-sacred-band-of-thebes defender=locrians"),
                HasSubstr("The Sacred Band of Thebes against Locrians"));
    EXPECT_THAT(working("strike attacker=locrians defender=locrians"),
                HasSubstr("Attacker against Defender"));
    EXPECT_THAT(working("shoot shooter=cretans"), HasSubstr("Cretans"));
}

TEST_F(ImportedArmies, HaveMatchUpsAndCards) {
    EXPECT_TRUE(mentions(run_line(fmt::format("matchups {} {}", host, romans)).out,
                         {"Oath-sworn", "Marine medium infantry"}));
    EXPECT_TRUE(mentions(run_line("sheet " + host).out, {"Céilí riders", "Woad", "34 points"}));
}

TEST_F(ImportedArmies, MakeABattleThatIsPlayedToItsEnd) {
    const std::string battle = fmt::format("battle {} {} --seed ", host, romans);
    const std::string scenario = run_line(battle + "4").out;
    EXPECT_EQ(run_line(battle + "4").out, scenario);
    EXPECT_NE(run_line(battle + "5").out, scenario);

    const std::string file = scratch.write("battle.toml", scenario);
    EXPECT_EQ(run_line("play " + file + " --players search:1,drill --seed 1 --json").code, 0);
    EXPECT_TRUE(mentions(run_line("sheet " + file).out, {"Woad", "Marsh waders"}));
    EXPECT_TRUE(is_refused("battle raphia:1 " + host, {"for hail-caesar, not successors"}));
}

TEST_F(ImportedArmies, TakeHouseRulesIntoTheirBattleAndCards) {
    const std::string house = " --house " + scratch.write("house.toml", "melee.hits-on = 5\n");
    const std::string battle =
        scratch.write("battle.toml", run_line(fmt::format("battle {0} {0}{1}", host, house)).out);
    for (const std::string& line :
         {"sheet " + battle, "sheet " + romans + house, "matchups " + host + house})
        EXPECT_THAT(run_line(line).out, HasSubstr("melee.hits-on is 5, not 4")) << line;
    EXPECT_THAT(run_line("sheet " + romans).out, HasSubstr("leadership 9"));
}

TEST_F(ImportedArmies, HaveCardsThatMarkWhatHouseRulesGaveThem) {
    const Rulebook book(find_rule_set("hail-caesar"),
                        {parse_toml({"house", "troops.warband.clash = 11"})});
    const Deck deck = army_cards(muster_army(army_in(read_file(host)), book), book);
    // The Oath-sworn have a clash of their own.
    EXPECT_THAT(deck.cards[0].table.rows[0], testing::ElementsAre("10", "6", "2", "0", "4+", "6"));
    EXPECT_THAT(deck.cards[1].table.rows[0], testing::ElementsAre("11*", "6", "2", "0", "5+", "6"));
}

TEST_F(ImportedArmies, InAScenariosPlaceAreNamedAsSuch) {
    EXPECT_TRUE(is_refused("play " + host, {"this is an army", "astragal battle"}));
    EXPECT_TRUE(is_refused("battle watling-street " + host, {"are watling-street:1 and"}));
    EXPECT_EQ(run_line("check raphia:2").code, 0);
}

TEST_F(ImportedArmies, ADeepColumnGetsADeepTable) {
    const std::string army = scratch.write(
        "column.toml",
        imported_text("name,troop,figures,formation\nP,hoplites,200,column\n", "successors").toml);
    EXPECT_EQ(run_line("battle raphia:1 " + army).code, 0);
}

TEST_F(ImportedArmies, KeepTheirNamesAsText) {
    const std::string army = scratch.write(
        "army.toml",
        imported_text("name,troop,special\n<b>\x1b[2J,warband,<i>\n=1+1,warband\n").toml);
    const std::string cards = run_line("sheet " + army).out;
    EXPECT_TRUE(mentions(cards, {"&lt;b&gt;", "&lt;i&gt;"}));
    EXPECT_THAT(cards, Not(HasSubstr("\x1b")));
    EXPECT_THAT(run_line("matchups --csv " + army).out, HasSubstr("'=1+1"));
}

}  // namespace
}  // namespace astragal::test

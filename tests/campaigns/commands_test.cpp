#include <boost/json/serialize.hpp>

#include "campaigns/battle.hpp"
#include "engine/local_engine.hpp"
#include "support/duel.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

TEST(SurvivorsCommand, PrintsAnArmyThatTheOtherCommandsTake) {
    const Scratch scratch;
    const std::string save = scratch.path("game.jsonl");
    ASSERT_EQ(run_line("play raphia --seed 4 --save " + save).code, 0);
    const Ran ran = run_line("survivors " + save + " 1 --recover half");
    EXPECT_TRUE(mentions(ran.err, {"Next battle", "units go on"}));
    EXPECT_TRUE(mentions(ran.out, {"lost = "}));
    EXPECT_EQ(run_line("survivors " + save + " ptolemy --recover 50%").out, ran.out);
    EXPECT_EQ(string_at(json_of("survivors " + save + " 1 --recover 1/2"), "toml"), ran.out);
    const std::string army = scratch.write("army.toml", ran.out);
    for (const std::string command : {"check ", "sheet ", "import ", "battle raphia:2 "})
        EXPECT_EQ(run_line(command + army).code, 0) << command;

    EXPECT_TRUE(is_refused("survivors " + save + " 3", {"1 for Ptolemy or 2 for Antiochus"}));
    EXPECT_TRUE(is_refused("survivors " + save + " 1 --recover 5", {"--recover", "not a share"}));
    EXPECT_TRUE(is_refused("survivors raphia 1", {"this is not a save"}));
}

TEST(SurvivorsCommand, WarnsOfAGameThatIsNotOver) {
    const Ran ran = run_line("survivors first-turn 2");
    EXPECT_EQ(ran.code, 0);
    EXPECT_TRUE(mentions(ran.err, {"warning", "the game is not over"}));
    EXPECT_EQ(json_of("survivors first-turn 2").at("over"), false);
}

TEST(HurtUnits, AreCastInTheOddsAsTheyStart) {
    const Scratch scratch;
    const auto expect_alike = [&](const std::string& rules, const char* unit,
                                  const std::string& cast, const std::string& typed) {
        const std::string army = scratch.write(
            "army.toml",
            army_text(rules, "Army", fmt::format("units = [{{ name = 'Hurt', {} }}]", unit)));
        EXPECT_EQ(json_of(fmt::format("odds {} {} --army {}", rules, cast, army)).at("odds"),
                  json_of(fmt::format("odds {} {}", rules, typed)).at("odds"));
    };
    expect_alike("hail-caesar", "troop = 'warband', casualties = 5",
                 "fight attacker=hurt defender=legionaries",
                 "fight attacker=warband attacker.casualties=5 defender=legionaries");
    expect_alike("successors", "troop = 'gauls', figures = 12, lost = 7", "morale unit=hurt",
                 "morale figures=5 lost=7");
    expect_alike("classical-hack", "troop = 'spearmen', figures = 12, lost = 7", "morale unit=hurt",
                 "morale army=macedonian lost=7");
    expect_alike("marnon", "figures = 12, lost = 7", "melee attacker=hurt defender.figures=9",
                 "melee attacker.figures=5 defender.figures=9");
}

TEST(SurvivorsRoute, WaitsForTheEndExceptForAnUmpire) {
    LocalEngine local;
    const auto ask = [&](const json::value& game, const char* share) {
        return local.ask({"POST", "/api/table/survivors", "", string_at(game, "token"), "",
                          json::serialize(json::object{{"recover", share}})});
    };
    const json::value played = local.create(duel, {{"mode", "friend"}});
    EXPECT_EQ(ask(played, "none").status, HttpStatus::conflict);
    ASSERT_EQ(LocalPage(local, played).act({{"type", "concede"}}), "accepted");
    local.restart();
    EXPECT_TRUE(mentions(ask(played, "half").body, {R"("over":true)", "none hurt"}));
    EXPECT_EQ(ask(played, "most").status, HttpStatus::bad_request);

    const json::value umpired = local.create(duel, {{"mode", "umpire"}});
    EXPECT_TRUE(mentions(ask(umpired, "none").body, {R"("over":false)"}));
}

}  // namespace
}  // namespace astragal::test

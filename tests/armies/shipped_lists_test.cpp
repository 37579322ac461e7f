#include <gmock/gmock.h>

#include "armies/options.hpp"
#include "armies/written_army.hpp"
#include "cli/completion.hpp"
#include "formats/scenario_file.hpp"

namespace astragal::test {
namespace {

class ShippedList : public testing::TestWithParam<ShippedScenario> {
protected:
    ArmyFile file = army_in(shipped_source(GetParam().path));
    Rulebook book = rulebook_with(*file.set, {&file, 1});
};

INSTANTIATE_TEST_SUITE_P(Each, ShippedList, testing::ValuesIn(shipped_lists()),
                         [](const auto& each) {
                             return with_each_replaced(each.param.name, "-", "_");
                         });

TEST_P(ShippedList, HasASampleThatKeepsEveryLimit) {
    const std::vector<LimitStanding> limits = standings_of(read_army(file, book), book);
    EXPECT_GE(limits.size(), 5U);
    for (const LimitStanding& limit : limits) EXPECT_TRUE(limit.is_kept) << limit.line();
}

TEST_P(ShippedList, HasASampleThatFightsAQuickBattle) {
    const Scratch scratch;
    const Ran battle = run_line(fmt::format("battle {0} {0} --seed 1", GetParam().name));
    ASSERT_EQ(battle.code, 0) << battle.err;
    EXPECT_THAT(battle.err, testing::Not(testing::HasSubstr("left out")));
    const Ran game =
        run_line("play --players drill,drill --seed 1 " + scratch.write("battle.toml", battle.out));
    EXPECT_EQ(game.code, 0) << game.err;
}

TEST_P(ShippedList, OffersOnlyOptionsThatCanBeTakenAndChangeTheUnit) {
    Faults faults;
    const Recruiter recruiter(book, file.tree, file.own_rules);
    for (const auto& offer : read_what_is_sound(file, book, faults).list.units) {
        const Tree plain = entry_to_take(offer.value());
        for (std::size_t index = 0; index < options_of(plain).size(); ++index) {
            Tree entry = plain;
            std::get<Tree::List>(entry.find("options")->value)[index].set("taken", {true});
            Tree values = recruiter.recruit(entry).values;
            const std::string with = inline_toml(values.take("with").value());
            EXPECT_NE(inline_toml(values), inline_toml(offer->unit.values)) << offer->name << with;
        }
    }
}

TEST(ShippedLists, AreListedPrintedAndCompleted) {
    EXPECT_GE(shipped_lists().size(), 12U);
    EXPECT_TRUE(mentions(run_line("lists").out, {"parthians", "Swiss Confederates"}));
    EXPECT_EQ(run_line("lists parthians").out,
              shipped_source("hail-caesar/lists/parthians.toml").text);
    EXPECT_TRUE(is_refused("lists parthian", {"parthians"}));
    for (const char* command : {"lists", "battle", "sheet"}) {
        EXPECT_THAT(completions(std::vector<std::string>{command, "parth"}),
                    testing::Contains("parthians"));
    }
}

TEST(ShippedLists, AreTakenWhereverAnArmyIs) {
    for (const char* line :
         {"check parthians", "sheet parthians", "matchups parthians hoplite-greeks",
          "resolve hail-caesar fight --seed 1 attacker=cataphracts-1 defender=spartiates-1 --army "
          "parthians "
          "--enemy hoplite-greeks"}) {
        const Ran ran = run_line(line);
        EXPECT_EQ(ran.code, 0) << line << '\n' << ran.err;
        EXPECT_TRUE(mentions(ran.out, {"Cataphracts"}));
    }
}

}  // namespace
}  // namespace astragal::test

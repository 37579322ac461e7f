#include <boost/json/value.hpp>

#include "conformance/subjects.hpp"
#include "platform/read_file.hpp"
#include "support/run.hpp"

// What users have stored must open, whole, in every later release. Leave the files as they are.

namespace astragal::test {
namespace {

class KeptFiles : public testing::TestWithParam<std::string> {
protected:
    static std::string kept(std::string_view kind) {
        return fmt::format("{}/tests/conformance/files/format-1-{}-{}.toml", ASTRAGAL_ROOT,
                           GetParam(), kind);
    }
};

TEST_P(KeptFiles, AnArmyHasEachUnitAsItWasListed) {
    const Tree file = parse_toml(read_file(kept("army")));
    const Tree::List& listed = *file.find("units")->as<Tree::List>();
    const ListedArmy army =
        read_army(army_in(read_file(kept("army"))), Rulebook(find_rule_set(GetParam())));
    ASSERT_EQ(army.units.size(), listed.size());
    for (std::size_t index = 0; index < listed.size(); ++index) {
        EXPECT_EQ(army.units[index].name, listed[index].find("name")->text());
        EXPECT_EQ(listed_entry(army.units[index]).keys().size(), listed[index].keys().size());
    }
    EXPECT_EQ(army.units.front().listing.points, 30);
    EXPECT_EQ(army.units.front().listing.unenforced, std::vector<std::string>{"Lucky standard"});
}

TEST(KeptList, HasItsPicksOptionsAndLimits) {
    const ArmyFile file =
        army_in(read_file(ASTRAGAL_ROOT "/tests/conformance/files/format-1-hail-caesar-list.toml"));
    const Rulebook book(*file.set);
    std::vector<std::string> counts;
    for (const LimitStanding& limit : standings_of(read_army(file, book), book))
        counts.push_back(limit.count);
    EXPECT_EQ(counts, (std::vector<std::string>{"138 points", "2 of 6", "4"}));
}

TEST_P(KeptFiles, AScenarioIsPlayedToItsEnd) {
    EXPECT_EQ(json_of("play " + kept("scenario") + " --seed 1").at("over"), true);
}

TEST_P(KeptFiles, HouseRulesAmendTheRules) {
    const Rulebook book(find_rule_set(GetParam()), {parse_toml(read_file(kept("house")))});
    EXPECT_GE(ledger_of(book).amendments.size(), 3U);
    EXPECT_EQ(json_of(fmt::format("play {} --house {} --seed 1", kept("scenario"), kept("house")))
                  .at("over"),
              true);
}

INSTANTIATE_TEST_SUITE_P(Conformance, KeptFiles, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test

#include "support/refusal.hpp"

namespace astragal::test {
namespace {

TEST(PrintedRosters, GiveWhatIsNeededToPlay) {
    const Scratch scratch;
    const auto sheet_of = [&](const std::string& rules, const std::string& list) {
        const std::string army = scratch.write(
            "army.toml",
            run_with({"import", scratch.write("list.csv", list), "--rules", rules}).out);
        return run_with(
                   {"sheet", scratch.write("battle.toml", run_with({"battle", army, army}).out)})
            .out;
    };
    // HC-37, HC-38
    EXPECT_TRUE(
        mentions(sheet_of("hail-caesar", "name,troop\nBows,archers\nCohort,legionaries\n"),
                 {"<th>Shoots</th>", "<td>bow 18&quot;</td>", "<td>4+</td><td>6&quot;</td>"}));
    EXPECT_TRUE(mentions(
        sheet_of("age-of-magic",
                 "name,men,melee,defence,tactics,specialism,talent,iq\nLevy,100,9,9,4,3,2,1\n"),
        {"<th>Tac/Spe/Tal/IQ</th>", "<td>4/3/2/1</td>"}));
}

TEST(HouseRules, OnAValueThatEveryUnitOfTheTypeGivesItselfAreOverridden) {
    const Scratch scratch;
    const std::string house = scratch.write("house.toml", "troops.warband.clash = 12");
    const auto sheet_of = [&](const std::string& units) {
        const std::string army = scratch.write(
            "army.toml", "rules = 'hail-caesar'\nname = 'Host'\nunits = [" + units + "]");
        const std::string battle =
            scratch.write("battle.toml", run_with({"battle", army, army}).out);
        return run_with({"sheet", battle, "--house", house}).out;
    };
    const std::string own = "{ troop = 'warband', clash = 5 }";
    EXPECT_TRUE(mentions(sheet_of(own), {"override these house rules: troops.warband.clash."}));
    EXPECT_TRUE(
        mentions(sheet_of(own + ", { troop = 'warband' }"), {"troops.warband.clash is 12"}));
}

}  // namespace
}  // namespace astragal::test

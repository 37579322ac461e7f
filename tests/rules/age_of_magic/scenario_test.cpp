#include "formats/scenario_file.hpp"
#include "platform/read_file.hpp"
#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

std::string complaint_about(const std::string& file) {
    try {
        std::ignore = open_scenario({"battle.toml", file});
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(MagicScenario, AM1_AUnitIsGreenFootInCloseOrderUnlessItsEntrySaysOtherwise) {
    const ScriptedBattle game(
        {{{}, {.more = "quality = 'elite', order = 'skirmish', mounted = true"}}});
    const auto kind_of = [&](const char* name) {
        const Unit unit = game.unit(name);
        return std::tuple(unit.quality, unit.order, unit.is_mounted, unit.tiredness);
    };
    EXPECT_EQ(kind_of("R1"), std::tuple(Quality::green, Formation::close, false, Tiredness::fresh));
    EXPECT_EQ(kind_of("R2"),
              std::tuple(Quality::elite, Formation::skirmish, true, Tiredness::fresh));
}

TEST(MagicScenario, ABadUnitIsRefusedWithItsLineAndWhatIsWrong) {
    for (const auto& [troop, word] : {std::pair{Troop{.men = 0}, "men"},
                                      {Troop{.area = "middle"}, "middle"},
                                      {Troop{.melee = -1}, "melee"},
                                      {Troop{.morale = "routing"}, "AM-20"},
                                      {Troop{.leader = "tactic = 3"}, "tactic"},
                                      {Troop{.more = "weapon = 'axe'"}, "axe"}}) {
        EXPECT_THAT(complaint_about(Lineup{{troop}}.file()),
                    testing::AllOf(HasSubstr("line 8"), HasSubstr(word)));
    }
}

TEST(MagicScenario, ABattleHasTwoSidesAndEachHasUnits) {
    EXPECT_THAT(complaint_about(Lineup{.reds = {}, .has_reserves = false}.file()),
                HasSubstr("Red has 0 units"));
    EXPECT_THAT(complaint_about(Lineup{}.file() + "[[sides]]\nname = 'Green'\nunits = []\n"),
                HasSubstr("two [[sides]], not 3"));
}

TEST(MagicScenario, AlexanderAndDariusBringTheArmiesOfTheExample) {
    using Row = std::tuple<Post, int, int, int, int, int, int, int, int>;
    std::vector<Row> rows;
    const Open start = record_of(*open_scenario(find_source("alexander-v-darius")).game);
    for (const Unit& unit : start.units) {
        rows.emplace_back(unit.area.post, unit.men, unit.melee, unit.missile, unit.defence,
                          unit.leader.tactics, unit.leader.specialism, unit.leader.iq,
                          unit.leader.talent);
        EXPECT_EQ(unit.morale, Morale::good);
    }
    using enum Post;
    const std::vector<Row> example{
        {left, 1500, 25, 0, 20, 5, 2, 0, 0},   {centre, 1500, 25, 0, 20, 4, 2, 1, 0},
        {right, 1500, 25, 0, 20, 4, 2, 0, 0},  {left, 500, 12, 20, 7, 5, 1, 1, 0},
        {centre, 500, 12, 20, 7, 4, 2, 0, 0},  {right, 500, 12, 20, 7, 5, 2, 1, 0},
        {right, 250, 30, 0, 18, 7, 3, 2, 2},   {right, 2500, 19, 0, 12, 4, 1, 1, 0},
        {centre, 2500, 19, 0, 12, 4, 1, 0, 0}, {centre, 2500, 19, 0, 12, 5, 2, 1, 0},
        {left, 2500, 19, 0, 12, 4, 1, 0, 0},   {right, 200, 34, 19, 29, 3, 1, 0, 0},
        {left, 400, 22, 18, 11, 3, 1, 0, 0}};
    EXPECT_EQ(rows, example);
}

}  // namespace
}  // namespace astragal::age_of_magic

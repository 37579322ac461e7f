#include <boost/json/value.hpp>
#include <gmock/gmock.h>

#include "rules/classical_hack/siege.hpp"
#include "support/run.hpp"

namespace astragal::classical_hack {
namespace {

class QuickSieges : public testing::Test {
protected:
    /// The scenario, for armies of so many units.
    [[nodiscard]] std::string drawn_up(int besiegers, int garrison) const {
        return test::run_line(fmt::format("battle {} {} --seed 1", army_of("Host", besiegers),
                                          army_of("Town", garrison)))
            .out;
    }

    /// The besiegers', between two drills.
    [[nodiscard]] std::int64_t wins_in(int games, const std::string& scenario) const {
        return test::json_of(fmt::format("simulate {} --games {} --seed 1 --threads 1",
                                         scratch_.write("siege.toml", scenario), games))
            .at("wins")
            .at(0)
            .to_number<std::int64_t>();
    }

private:
    [[nodiscard]] std::string army_of(const std::string& name, int units) const {
        constexpr std::array troops{"hoplites", "spearmen", "archers", "peltasts"};
        std::string text = fmt::format("format = 1\nrules = 'classical-hack'\nname = '{}'\n", name);
        for (int unit = 0; unit < units; ++unit)
            text += fmt::format("[[units]]\ntroop = '{}'\n",
                                troops.at(static_cast<std::size_t>(unit) % troops.size()));
        return scratch_.write(name + ".toml", text);
    }

    test::Scratch scratch_;
};

TEST_F(QuickSieges, ABiggerBesiegerDoesBetter) {
    constexpr int games = 30;
    std::vector<std::int64_t> wins;
    for (const int besiegers : {3, 6, 12, 24})
        wins.push_back(wins_in(games, drawn_up(besiegers, 6)));
    EXPECT_LT(wins[0], wins[1]);
    EXPECT_LT(wins[1], wins[2]);
    EXPECT_GE(wins[2], games * 8 / 10);
    EXPECT_GE(wins[3], games * 9 / 10);
    EXPECT_GE(wins_in(games, drawn_up(20, 1)), games * 9 / 10);
}

TEST_F(QuickSieges, TheTownGoesByItsGarrisonAndTheTrainAndTurnsByTheBesiegers) {
    const Battle even = battle_of(drawn_up(4, 4));
    const Battle uneven = battle_of(drawn_up(48, 4));
    const auto rams_in = [](const Battle& battle) {
        return std::ranges::count_if(battle.army(Side::first),
                                     [&](UnitId id) { return battle.muster(id).is(Kind::ram); });
    };
    EXPECT_EQ(uneven.setup().works.size(), even.setup().works.size());
    EXPECT_EQ(rams_in(even), 2);
    EXPECT_EQ(rams_in(uneven), 4);
    EXPECT_GT(uneven.setup().turn_limit, even.setup().turn_limit);
}

TEST_F(QuickSieges, TheDrillFindsAGapAndGoesRoundALake) {
    const Battle open = battle_of(drawn_up(12, 1));
    const double wall = open.base(open.setup().names.find("gate")).front().y;
    const auto across = [&](const char* ground, double west, double east, double depth) {
        return fmt::format(
            "{{ ground = '{0}', outline = [[{1}, {3}], [{2}, {3}], [{2}, {4}], [{1}, {4}]] }},",
            ground, west, east, wall - 6 - depth, wall - 6);
    };
    const double width = open.terrain().width.value();
    for (const std::string& terrain :
         {across("impassable", 0, 42, 3) + across("impassable", 47, width, 3),
          across("water", 14, 46, 6)}) {
        std::string scenario = drawn_up(12, 1);
        const std::string areas = "areas = [";
        scenario.insert(scenario.find(areas) + areas.size(), terrain);
        EXPECT_GE(wins_in(10, scenario), 9) << terrain;
    }
}

}  // namespace
}  // namespace astragal::classical_hack

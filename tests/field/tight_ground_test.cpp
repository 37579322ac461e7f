#include "conformance/standing_army.hpp"
#include "support/scripted_game.hpp"

// Whole games of the drill, on ground where its units have barely room to turn.

namespace astragal::test {
namespace {

/// Units in a row along the south edge, each with those keys, against a picket at 18, 42.
struct Crossing {
    std::string rules;
    std::string host;
    int units;
    std::string picket;
    std::string side_keys{};

    [[nodiscard]] bool is_won_over(const std::string& ground) const {
        std::string row;
        for (int unit = 0; unit < units; ++unit)
            row += fmt::format("{{ {}, at = [{}, 8] }},", host, 10 + 14 * unit);
        const std::string toml = fmt::format(
            "format = 1\nrules = '{0}'\ntitle = 'Crossing'\nturns = 60\n"
            "[table]\nwidth = 72\ndepth = 48\n{1}"
            "[[sides]]\nname = 'Host'\nedge = 'south'\n{2}\nunits = [{3}]\n"
            "[[sides]]\nname = 'Picket'\nedge = 'north'\n{2}\nunits = [{{ {4}, at = [18, 42] }}]\n",
            rules, ground, side_keys, row, picket);
        const Opening opening = open_scenario({"crossing.toml", toml});
        return winner_against_a_standing_army(*opening.game, PlayerKind::drill, 1) == Side::first;
    }
};

/// Each is 12" wide and 2" deep.
Crossing gauls(int units) {
    return {"successors", "troop = 'gauls', figures = 24, front = 12", units,
            "troop = 'hoplites', figures = 4"};
}

Crossing romans(const std::string& keys) {
    return {"hail-caesar", keys + ", division = 'Van'", 3,
            "troop = 'skirmishers', size = 'small', division = 'Van'",
            "divisions = [{ name = 'Van', leadership = 10 }]"};
}

std::string ford_of(double width) {
    return area("impassable", 0, 22, 40, 26) + area("impassable", 40 + width, 22, 72, 26);
}

TEST(TightGround, OneDrawsOffToTurnBeforeANarrowGap) {
    for (const double width : {3.5, 4.1, 5.0})
        EXPECT_TRUE(gauls(1).is_won_over(ford_of(width))) << width;
}

TEST(TightGround, FriendsLeaveEachOtherRoomToTurn) {
    const std::string zigzag =
        area("impassable", 0, 16, 56, 18) + area("impassable", 16, 30, 72, 32);
    for (const std::string& ground : {ford_of(7), zigzag}) {
        EXPECT_TRUE(gauls(3).is_won_over(ground)) << ground;
        EXPECT_TRUE(romans("troop = 'legionaries', size = 'large'").is_won_over(ground)) << ground;
    }
}

TEST(TightGround, HC35_LightTroopsOpenOutToFollowAnEnemyIntoAWood) {
    EXPECT_TRUE(romans("troop = 'light-infantry', formation = 'line'")
                    .is_won_over(area("woods", 4, 22, 40, 48)));
}

}  // namespace
}  // namespace astragal::test

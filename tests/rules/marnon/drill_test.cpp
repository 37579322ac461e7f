#include "dice/seeded_dice.hpp"
#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/marnon/scripted_siege.hpp"

namespace astragal::marnon {
namespace {

/// So many units in a row, well out of bowshot.
std::vector<std::string> host(int units, int figures, std::string_view more) {
    std::vector<std::string> row;
    row.reserve(static_cast<std::size_t>(units));
    for (int unit = 0; unit < units; ++unit) row.push_back(men(figures, 4 + 7.5 * unit, 7, more));
    return row;
}

struct Campaign {
    std::optional<Side> winner;
    std::string told;
};

/// The drill besieges a garrison that only ever says `done`.
Campaign besiege_the_idle(Lineup lineup, std::uint64_t seed) {
    lineup.has_reserves = false;
    if (lineup.inside.empty()) lineup.inside = {men(12, 30, 46, half_armour)};
    const Rulebook book(find_rule_set("marnon"));
    const auto game = book.rules().set_up(parse_toml({"siege.toml", lineup.toml()}));
    SeededDice dice({seed});
    RandomStream random({seed, 0, 1});
    std::vector<Event> events;
    Log log(events);
    while (const auto side = game->side_to_act()) {
        game->apply(*side, *side == besiegers ? game->drill(*side, random) : game->parse("done"),
                    dice, log);
    }
    Campaign campaign{game->progress().winner, {}};
    for (const Event& event : events) campaign.told += event.text + '\n';
    return campaign;
}

int wins_in_ten(const Lineup& lineup) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed)
        wins += besiege_the_idle(lineup, seed).winner == besiegers ? 1 : 0;
    return wins;
}

TEST(MarnonDrill, CrewsEveryEngineThatItBuysWhateverItsTroops) {
    int engines = 0;
    for (const char* troops : {archers, half_armour, ""}) {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const std::string told = besiege_the_idle({.outside = host(2, 8, troops)}, seed).told;
            for (int number = 1; told.find(fmt::format("brings E{}", number)) != std::string::npos;
                 ++number, ++engines)
                EXPECT_THAT(told, HasSubstr(fmt::format("takes up E{}", number))) << troops;
        }
    }
    EXPECT_GT(engines, 20);
}

TEST(MarnonDrill, BuysNothingThatHorseCannotUse) {
    EXPECT_THAT(besiege_the_idle({.outside = host(3, 6, horse)}, 1).told,
                Not(HasSubstr("The train has")));
}

TEST(MarnonDrill, ArchersAloneTakeACastle) {
    EXPECT_GE(wins_in_ten({.outside = host(8, 12, archers)}), 9);
}

TEST(MarnonDrill, MenInFullArmourTakeACastleThoughTheyCanBuildNothing) {
    EXPECT_GE(wins_in_ten({.outside = host(8, 16, full_armour),
                           .inside = {men_on(12, "front", archers), men_on(12, "bare", archers)}}),
              9);
}

TEST(MarnonDrill, FindsItsWayThroughADefileNarrowerThanItsUnits) {
    EXPECT_GE(wins_in_ten({.outside = host(6, 36, half_armour),
                           .terrain = area("impassable", 0, 12, 48, 34) +
                                      area("impassable", 51, 12, 60, 34)}),
              9);
}

TEST(MarnonDrill, ArchersOnAWallShootRatherThanListenWhileARuleLetsThemReach) {
    // The horse are 30" off, and the bows reach 15" + 24". The men on foot may be mining.
    const Lineup lineup{.outside = {men(4, 25, 10, horse), men(8, 50, 7)},
                        .inside = {men_on(4, "front", "arms = 'archers', rules = ['far']")},
                        .has_reserves = false};
    const std::string house = "special-rules.far.effects = [{ on = 'range', add = 24 }]";
    const Rulebook book(find_rule_set("marnon"), {parse_toml({"house.toml", house})});
    const auto game = book.rules().set_up(parse_toml({"siege.toml", lineup.toml()}));
    test::ScriptedDice dice(is_high);
    RandomStream random({1, 0, 1});
    std::vector<Event> events;
    Log log(events);
    while (game->progress().turn < 2 && game->side_to_act()) {
        const Side side = *game->side_to_act();
        const bool is_drilled = side == garrison && game->progress().turn == 1;
        game->apply(side, is_drilled ? game->drill(side, random) : game->parse("done"), dice, log);
    }
    EXPECT_THAT(events, testing::Contains(testing::Field(&Event::text, HasSubstr("(Men) shoots"))));
}

TEST(MarnonDrill, KeepsItsCommanderOutOfAFightThatOthersCanWin) {
    std::vector<std::string> army = host(7, 16, half_armour);
    army.push_back(men(4, 30, 14, "armour = 'half', commander = true"));
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Campaign campaign = besiege_the_idle({.outside = army}, seed);
        EXPECT_EQ(campaign.winner, besiegers);
        EXPECT_THAT(campaign.told, Not(HasSubstr("B8 (Men) attacks")));
    }
}

}  // namespace
}  // namespace astragal::marnon

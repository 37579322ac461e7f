// What a player reads and types: rosters, cards, notes and names.

#include <gmock/gmock.h>

#include "rules/hail_caesar/screen/battle.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/setup/setup.hpp"
#include "rules/hail_caesar/skirmish.hpp"
#include "support/refusal.hpp"

namespace astragal::hail_caesar {
namespace {

using test::is_refused;
using test::run_line;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string state_of(const Skirmish& game, std::size_t entry) {
    return picture_of(game.battle()).entries.at(entry).state(game.battle().setup().names);
}

TEST(Rosters, HC47_NameEachCommanderWithHisLeadership) {
    Skirmish game =
        Skirmish::begun({{{foot}, {foot, 50, 20, "", true}}, {{"heavy-infantry", 30, 24}}});
    EXPECT_EQ(state_of(game, 0), "Caesar (general, leadership 8)");
    EXPECT_EQ(state_of(game, 1), "Labienus (leadership 8)");
    game.order("charge S1 N1").order("close-ranks").order("join S1 3");
    EXPECT_EQ(state_of(game, 0), "Caesar (general, leadership 8, adds 3 attacks), fights N1");
    EXPECT_EQ(state_of(game, 5), "closed ranks, Brennus (general, leadership 8), fights S1");
    game.rolls("S1", hits(0, 9)).rolls("S1", "5 5").end_turn();
    EXPECT_EQ(state_of(game, 0), "The deputy (leadership 7), fights N1");
}

TEST(Rosters, HeadEachValue) {
    const Table roster =
        picture_of(Skirmish::begun({{{"warband"}}, {}}).battle()).rosters[Side::first];
    EXPECT_THAT(std::span(roster.headings).subspan(1, 6),
                ElementsAre("Division", "Clash", "Sust.", "Short", "Long", "Save"));
    EXPECT_THAT(std::span(roster.rows.front()).subspan(1, 6),
                ElementsAre("Main", "9", "6", "2", "0", "5+"));
}

TEST(Cards, GiveMoveRangeSizeAndOrigin) {
    const Sheet sheet = sheet_of(*standard_rules());
    const auto card = [&](const char* title) {
        const std::vector<PrintedCard>& cards = sheet.decks.back().cards;
        const auto found = std::ranges::find(cards, title, &PrintedCard::title);
        return cards.at(static_cast<std::size_t>(found - cards.begin()));
    };
    EXPECT_THAT(card("Horse archers (public)").table.rows.front(),
                ElementsAre("4", "2", "2", "2", "6+", "4", "9\", open 12\"", "18\"", "17"));
    EXPECT_THAT(card("Hoplites (public)").table.rows.front(),
                ElementsAre("7", "7", "3/0", "0", "4+", "6", "6\"", "-", "32"));
    EXPECT_THAT(card("Skirmishers (public)").table.title,
                HasSubstr("already small; always in open order"));
    EXPECT_THAT(card("Skirmishers (public)").rules, IsEmpty());
    EXPECT_EQ(card("Warband").table.title, "Tests as infantry.");
    EXPECT_EQ(sheet.reference.back().headings.at(1), "Infantry, melee");
    EXPECT_THAT(std::span(sheet.reference.back().headings).subspan(2),
                testing::Each(testing::EndsWith("(public)")));
}

TEST(Cards, TheMapNamesItsAreas) {
    EXPECT_THAT(run_line("sheet watling-street").out,
                HasSubstr(R"(x="36.00" y="52.50">The wagons</text>)"));
}

TEST(Parameters, AFlagWithNoEffectIsPointedOut) {
    const std::string fight = " hail-caesar fight attacker=legionaries defender=legionaries ";
    for (const auto& [flags, why] :
         {std::pair("facing=flank defender.closed-ranks", "engaged in flank or rear"),
          {"attacker.closed-ranks", "charges cannot close ranks"},
          {"commander-risk", "no commander"}}) {
        EXPECT_THAT(run_line("resolve" + fight + flags).out, HasSubstr(why));
        EXPECT_THAT(run_line("odds" + fight + flags).err, HasSubstr(why));
    }
    EXPECT_EQ(run_line("odds" + fight + "attacker.closed-ranks").out, run_line("odds" + fight).out);
    EXPECT_EQ(
        run_line("odds" + fight + "defender.closed-ranks commander-risk attacker.commander=1").err,
        "");
}

TEST(Parameters, HC40_AWedgeTakesOneSupport) {
    const std::string fight =
        "resolve hail-caesar fight attacker=warband defender=warband attacker.formation=wedge "
        "attacker.supports=warband";
    EXPECT_EQ(run_line(fight).code, 0);
    EXPECT_TRUE(is_refused(fight + ",warband", {"attacker.supports", "HC-40"}));
}

TEST(Messages, HC38_SayWhyAShotDoesNotCarry) {
    const std::string shot = "odds hail-caesar shoot shooter=warband target=warband range=9";
    EXPECT_TRUE(is_refused(shot, {"no long-range dice", "6\""}));
    EXPECT_TRUE(is_refused(shot + " shooter.long=2", {"no missile"}));
}

TEST(Messages, HC33_ABlunderMovesTheTroops) {
    EXPECT_THAT(run_line("resolve hail-caesar blunder --dice 2").out,
                HasSubstr("sends the troops back."));
}

TEST(Messages, SayWhyAChargeFallsShort) {
    Skirmish game = Skirmish::begun(face_off({foot}, 10, {foot}));
    game.rolls("Caesar", "4 4").charge("charge S1 N1");
    EXPECT_THAT(game.events(),
                Contains(Field(&Event::text,
                               "The charge of S1 (Medium infantry) falls short: N1 (Medium "
                               "infantry) is 10\" away, and it can go 6\" at most (HC-35).")));
}

TEST(Messages, HC51_HelpOffersDeployOnlyWithAZone) {
    Lineup lineup = face_off({foot}, 10, {foot});
    const auto offers_deploy = Contains(Field(&Usage::verb, "deploy"));
    EXPECT_THAT(prompt_for(Skirmish(lineup).battle()).usages, Not(offers_deploy));
    lineup.south_keys = "zone = [[0, 0], [150, 0], [150, 25], [0, 25]]";
    EXPECT_THAT(prompt_for(Skirmish(lineup).battle()).usages, offers_deploy);
}

TEST(DivisionNames, StandForTheUnitsThatCanTakeTheOrder) {
    Skirmish game = Skirmish::begun(
        {{{foot, 30, 20, "", true}, {foot, 37, 20, "", true}, {foot, 44, 20, "", true}}, {}});
    game.unit("S3").disordered = true;
    EXPECT_THAT(game.refusal("advance Main,Wing"), HasSubstr("different divisions"));
    game.order("advance wing 4");
    EXPECT_EQ(game.where("S1"), "30.0, 24.0 facing 0");
    EXPECT_EQ(game.where("S2"), "37.0, 24.0 facing 0");
    EXPECT_EQ(game.where("S3"), "44.0, 20.0 facing 0");
    EXPECT_EQ(game.refused_by("advance Wing"), "HC-46");
    EXPECT_THAT(run_line("play watling-street --players human,drill --seed 1",
                         "done\nadvance Trinovantes\nquit\n")
                    .out,
                HasSubstr("B6, B7, B8, B9 to advance"));
}

}  // namespace
}  // namespace astragal::hail_caesar

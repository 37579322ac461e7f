#include <gmock/gmock.h>

#include "rules/hail_caesar/resolved.hpp"
#include "support/umpire.hpp"

// The dice of the weapons and special rules that army lists name, HC-56 to HC-76.

namespace astragal::hail_caesar::list_rules {
namespace {

using testing::HasSubstr;
using testing::Not;

/// One round between medium infantry, but for what `changes` says. They have 6 dice, and save on
/// 5+.
Resolved round_with(std::string changes, const std::string& handfuls = "") {
    for (const std::string role : {"attacker=", "defender="}) {
        if (changes.find(role) == std::string::npos) changes += ' ' + role + foot;
    }
    return resolve("fight rounds=1 " + changes, handfuls);
}

std::string refusal_of(const std::string& call) {
    try {
        resolve(call);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string tested(const std::string& facts, const std::string& handfuls) {
    return resolve("break-test " + facts, handfuls)["test"];
}

test::Umpire umpire_of(Troop south, Troop north) {
    test::Umpire umpire("hail-caesar", face_off(std::move(south), 30, std::move(north)).toml(),
                        is_high);
    umpire.order("next");
    return umpire;
}

TEST(SplitShort, HC56_TheFirstNumberSupportsAndTheSecondShoots) {
    EXPECT_EQ(round_with("attacker.supports=hoplites").dice(), "6@3 3@4 6@4");
    EXPECT_EQ(round_with("attacker.supports=archers attacker.support-1.short=4/1").dice(),
              "6@3 4@4 6@4");
    EXPECT_EQ(resolve("shoot shooter=archers shooter.short=4/1 target=warband").dice(), "1@4");
    EXPECT_EQ(resolve("shoot shooter=hoplites shooter.short=2 target=warband").dice(), "2@4");
    EXPECT_EQ(resolve("shoot shooter=hoplites shooter.short=3 target=warband").dice(), "3@4");
}

TEST(SplitShort, HC56_WithNoneAShotIsRefusedAndSoAreClosingShots) {
    EXPECT_THAT(refusal_of("shoot shooter=hoplites target=warband"), HasSubstr("HC-56"));
    EXPECT_THAT(refusal_of("shoot shooter=hoplites shooter.size=large target=warband"),
                HasSubstr("HC-56"));
    EXPECT_EQ(round_with("defender.short=3/0 closing-shots").dice(), "6@3 6@4");
    EXPECT_EQ(round_with("defender.short=3/1 closing-shots").dice(), "1@5 6@3 6@4");

    Skirmish game =
        Skirmish::begun(face_off({foot}, 5, {"heavy-infantry", 30, 20, "short-range = '3/0'"}));
    EXPECT_EQ(game.order("charge S1 N1").refused_by("closing-shots"), "HC-56");
    EXPECT_THAT(umpire_of({"knights"}, {foot}).refusal("shoot S1 N1"), HasSubstr("HC-56"));
}

TEST(SplitShort, ABadHalfIsRefused) {
    for (const std::string value : {"3/", "/3", "3/x", "3/41", "3/0/1"}) {
        EXPECT_THAT(refusal_of("shoot target=warband shooter=archers shooter.short=" + value),
                    HasSubstr("shooter.short"));
        EXPECT_THROW(
            battle_of(face_off({foot, 30, 20, "short-range = '" + value + "'"}, 9, {foot}).toml()),
            InputError);
    }
}

TEST(Missiles, HC57_HC58_HC59_EachHasItsSave) {
    for (const auto& [facts, dice] : {std::pair("shooter=slingers range=6", "2@4 1@5"),
                                      {"shooter=slingers range=6.5", "2@4 1@4"},
                                      {"shooter=skirmish-archers range=6", "2@4 1@4"},
                                      {"shooter=crossbowmen range=18", "3@5 1@5"},
                                      {"shooter=crossbowmen cover target.rules=fanatic", "3@4 1@5"},
                                      {"shooter=crossbowmen target.save=6+", "3@4 1@6"},
                                      {"shooter=crossbowmen saves.modifier=2", "3@4 1@3"},
                                      {"shooter=light-artillery range=24", "2@5 1@5"},
                                      {"shooter=medium-artillery range=36", "3@5 1@6"},
                                      {"shooter=heavy-artillery range=48", "3@5 1@6"}}) {
        EXPECT_EQ(resolve(std::string("shoot target=heavy-cavalry ") + facts, "=1").dice(), dice)
            << facts;
    }
    for (const std::string facts : {"crossbowmen range=18.5", "medium-artillery range=36.5",
                                    "heavy-artillery range=48.5", "heavy-artillery range=6"})
        EXPECT_THAT(refusal_of("shoot target=warband shooter=" + facts), HasSubstr("shooter:"));
}

TEST(Artillery, HC59_BreaksWhenItMustGiveGroundButMayRetreat) {
    EXPECT_EQ(tested("unit=light-artillery", "44"), "hold");
    EXPECT_EQ(tested("unit=light-artillery", "34"), "break");
    EXPECT_EQ(tested("unit=heavy-artillery cause=shooting", "22"), "retreat-disordered");
}

TEST(WildFighters, HC61_RollThatManyAgainAndNeverStack) {
    for (const auto& [rules, again] : {std::pair("wild-fighters-1", 1),
                                       {"wild-fighters-2", 2},
                                       {"wild-fighters-3", 3},
                                       {"wild-fighters-1,wild-fighters-2", 2},
                                       {"wild-fighters,wild-fighters-2,wild-fighters-3", 3},
                                       {"wild-fighters-1,tough-fighters", 2}}) {
        EXPECT_EQ(round_with(std::string("attacker.rules=") + rules).dice(),
                  fmt::format("6@3 {}@3 6@4", again));
    }
    EXPECT_EQ(round_with("attacker.rules=wild-fighters-2 attacker.wild-spent").dice(), "6@3 6@4");
}

TEST(DoubleHanded, HC60_IsAllInTheValues) {
    EXPECT_EQ(round_with("attacker.rules=double-handed", "=1 =1").dice(), "6@3 1@5 6@4");
    EXPECT_EQ(round_with("attacker=two-handed-infantry").dice(), "8@3 6@4");
}

TEST(Marksmen, HC64_RollOneMissAgainWhenTheyShoot) {
    const std::string shot = "shoot shooter=archers shooter.rules=marksmen target=warband";
    EXPECT_EQ(resolve(shot).dice(), "3@4 1@4");
    EXPECT_EQ(resolve(shot, "=3").dice(), "3@4 3@5");
    EXPECT_EQ(resolve(shot, "111 6").dice(), "3@4 1@4 1@5 2d6");
    EXPECT_EQ(round_with("attacker.rules=marksmen").dice(), "6@3 6@4");
}

TEST(Valiant, HC68_RollsAgainOnlyATestThatWouldBreakIt) {
    const std::string unit = "unit=warband unit.rules=valiant";
    EXPECT_EQ(tested(unit, "11 44"), "hold");
    EXPECT_EQ(tested(unit, "11 11"), "break");
    EXPECT_EQ(tested(unit, "23"), "give-ground-disordered");
    EXPECT_EQ(tested(unit + " unit.valiant-spent", "11"), "break");
}

TEST(Valiant, HC68_IsSpentForTheRestOfAFight) {
    const Resolved fight = resolve("fight attacker=archers defender=archers defender.rules=valiant",
                                   "=1 =0 =0 11 66 =1 =0 =0 11");
    EXPECT_EQ(fight.dice(), "4@3 1@6 4@4 2d6 2d6 4@3 1@6 4@4 2d6");
    EXPECT_EQ(fight["ending rounds"], "defender-breaks 2");
}

TEST(Valiant, HC68_IsSpentForTheGameByAShotAndCanBeCorrected) {
    test::Umpire umpire = umpire_of({"archers"}, {foot, 30, 20, "rules = ['valiant']"});
    umpire.rolls("S1", "6 1 1").rolls("N1", "1").rolls("N1", "1 1").rolls("N1", "6 6");
    EXPECT_EQ(umpire.order("shoot S1 N1").state("N1"), "1/6 hurt; valiant spent");
    EXPECT_THAT(umpire.order("correct N1 valiant-spent=no").state("N1"), Not(HasSubstr("spent")));
    umpire.order("correct N1 valiant-spent");
    umpire.rolls("S1", hits(1, 4)).rolls("N1", "1").rolls("N1", hits(0, 6)).rolls("N1", "1 1");
    EXPECT_THAT(umpire.order("melee S1 N1").state("N1"), HasSubstr("broken"));
}

TEST(Steady, HC70_IgnoresTheFirstSixOfEachTurn) {
    const std::string shot = "shoot shooter=archers target=warband target.rules=steady";
    EXPECT_EQ(resolve(shot, "611")["casualties test"], "1 none");
    EXPECT_EQ(resolve(shot, "661")["test"], "hold");
    EXPECT_EQ(resolve(shot + " target.steadied", "611")["test"], "hold");

    test::Umpire umpire = umpire_of({"archers"}, {foot, 30, 20, "rules = ['steady']"});
    const auto tests_after_a_six = [&] {
        const std::string told = umpire.rolls("S1", "6 1 1").order("shoot S1 N1").told();
        umpire.order("correct S1 shot=no");
        return told.find("break test") != std::string::npos;
    };
    EXPECT_FALSE(tests_after_a_six());
    EXPECT_TRUE(tests_after_a_six());
    umpire.order("correct N1 steadied=no");
    EXPECT_FALSE(tests_after_a_six());
    umpire.until("melee").order("next");
    EXPECT_FALSE(tests_after_a_six());
}

TEST(FreshlyRaised, HC72_ADieDecidesItsFirstRound) {
    const std::string raw = "fight attacker=archers attacker.rules=freshly-raised defender=archers";
    for (const auto& [die, dice] : {std::pair("1", "1d6 4@6 4@4 4@5 4@4"),
                                    {"3", "1d6 4@6 4@4 4@4 4@4"},
                                    {"4", "1d6 4@3 4@4 4@4 4@4"},
                                    {"5", "1d6 4@3 4@4 4@4 4@4"},
                                    {"6", "1d6 5@3 4@4 4@4 4@4"}})
        EXPECT_EQ(resolve(raw + " rounds=2", die).dice(), dice);
    EXPECT_EQ(resolve(raw + " rounds=1 attacker.wild-spent").dice(), "4@3 4@4");

    test::Umpire umpire = umpire_of({"archers", 30, 20, "rules = ['freshly-raised']"}, {foot});
    umpire.rolls("S1", "6").order("melee S1 N1").order("part S1 N1").order("melee S1 N1");
    EXPECT_EQ(umpire.dice_of("S1"), "1 added, 5 for 3+, 4 for 3+");
}

TEST(Elephant, HC73_AUnitThatItBeatsRollsTheHigherDieAgain) {
    // It keeps the 2 and adds a 4, less 1 for the margin.
    for (const std::string dice : {"6 2 4", "2 6 4"}) {
        const Resolved fight = round_with("attacker=elephants", "=1 =0 =0 " + dice);
        EXPECT_EQ(fight.dice(), "4@3 1@5 6@4 1d6 1d6 1d6");
        EXPECT_EQ(fight["defender.test"], "give-ground-disordered");
    }
    EXPECT_EQ(round_with("attacker=elephants defender.casualties=6").dice(), "4@3 6@5 2d6");
    EXPECT_EQ(round_with("second=elephants", "=1 =0").dice(), "6@3 1@5 4@3 6@5 1d6 1d6 1d6");
    EXPECT_EQ(tested("unit=warband enemy=elephants margin=1", "6 6 1"), "give-ground");
}

TEST(Elephant, HC73_TheWorkingOfItsVictimsTestAddsUp) {
    // It keeps the 2 and rolls a 4, less 1 for the margin.
    const Resolved beaten = resolve("break-test unit=warband enemy=elephants margin=1", "6 2 4");
    const Event& step = beaten.steps().back();
    EXPECT_THAT(step.text, HasSubstr("scores 5"));
    ASSERT_EQ(step.modifiers.size(), 2U);
    EXPECT_EQ(step.modifiers[0].value, 2);
    EXPECT_EQ(step.modifiers[1].value, -1);
}

TEST(Elephant, HC73_ChecksCavalryAndIsAMarkForOpenOrder) {
    const std::string horse = "attacker=medium-cavalry defender=elephants";
    EXPECT_EQ(round_with(horse, "4").dice(), "1@4 8@4 4@4");
    EXPECT_EQ(round_with(horse, "3").dice(), "1@4 8@5 4@4");
    EXPECT_EQ(round_with("defender=elephants").dice(), "6@3 4@4");
    EXPECT_EQ(round_with("attacker=elephants defender=skirmishers").dice(), "4@3 3@4");
    EXPECT_EQ(resolve("shoot shooter=skirmishers target=elephants").dice(), "2@3");
    EXPECT_EQ(resolve("shoot shooter=archers target=elephants").dice(), "3@4");
}

TEST(Elephant, HC73_StampedesOnAOneWhenItGivesGround) {
    EXPECT_EQ(tested("unit=elephants", "34 2"), "give-ground");
    EXPECT_EQ(tested("unit=elephants", "34 1"), "stampede");
    EXPECT_EQ(resolve("break-test unit=elephants", "44").dice(), "2d6");
    const Resolved fight =
        round_with("defender=elephants defender.supports=archers", "=1 =0 =0 =0 44 1 66");
    EXPECT_EQ(fight["ending defender.test defender.support-1.test"],
              "defender-breaks stampede hold");
}

TEST(Elephant, HC73_AStampedeDisordersAllWithinThreeInches) {
    // The elephant's base is 60 mm wide and the infantry's 160, so their sides touch 4.33" apart.
    Lineup lineup = face_off({foot}, 5, {"elephants"});
    lineup.north.push_back({foot, 37.2, 25});
    lineup.north.push_back({foot, 22.4, 25});
    Skirmish game = Skirmish::begun(lineup);
    game.charge("charge S1 N1").rolls("S1", hits(1, 6));
    game.rolls("N1", "1").rolls("N1", hits(0, 4)).rolls("N1", "4 4").rolls("N1", "1").end_turn();
    EXPECT_TRUE(game.unit("N1").broken && game.unit("N1").stampeded);
    EXPECT_TRUE(game.unit("S1").disordered);
    EXPECT_TRUE(game.unit("N2").disordered);
    EXPECT_FALSE(game.unit("N3").disordered);
}

TEST(Elephant, HC73_TheUmpireIsToldOfAStampede) {
    test::Umpire umpire = umpire_of({foot}, {"elephants"});
    umpire.rolls("S1", hits(1, 6));
    umpire.rolls("N1", "1").rolls("N1", hits(0, 4)).rolls("N1", "4 4").rolls("N1", "1");
    EXPECT_THAT(umpire.order("melee S1 N1").told(), HasSubstr("every unit within 3\""));
    EXPECT_THAT(umpire.state("N1"), HasSubstr("stampeded"));
    umpire.order("correct N1 broken=no").order("correct N1 broken");
    EXPECT_THAT(umpire.state("N1"), HasSubstr("broken"));
}

TEST(Pilum, HC8_CountsOnlyToTheFront) {
    EXPECT_EQ(round_with("defender=legionaries", "=0 =1 =1").dice(), "6@3 7@4 1@6");
    EXPECT_EQ(round_with("defender=legionaries facing=flank", "=0 =1 =1").dice(), "6@3 7@5 1@5");
    EXPECT_EQ(round_with("attacker=legionaries facing=flank", "=1 =1").dice(), "7@3 1@6 6@5");
}

TEST(Square, HC74_HasFewDiceABetterSaveAndNoFlanks) {
    const std::string square = "defender.formation=square ";
    EXPECT_EQ(round_with(square + "facing=rear", "=1 =1").dice(), "6@3 1@4 2@4");
    EXPECT_EQ(round_with(square + "second=archers").dice(), "6@3 4@3 4@4");
    EXPECT_EQ(round_with(square + "defender.rules=pike facing=flank").dice(), "6@4 2@4");
    EXPECT_EQ(resolve("shoot shooter=archers shooter.formation=square target=warband").dice(),
              "1@4");
    EXPECT_EQ(
        resolve("shoot shooter=archers target=hoplites target.formation=square front=no", "=1")
            .dice(),
        "3@5 1@3");
}

TEST(Square, HC74_IsForInfantryAlone) {
    for (const std::string type : {"knights", "light-chariots", "elephants", "light-artillery"}) {
        EXPECT_THAT(refusal_of("fight attacker=warband defender.formation=square defender=" + type),
                    HasSubstr("defender.formation: only infantry form square (HC-74)"));
    }
}

TEST(Square, HC74_HoldsWhereItWouldGoBackAndDoesNotFollowUp) {
    const std::string square = "unit=warband unit.formation=square";
    EXPECT_EQ(tested(square, "34"), "hold");
    EXPECT_EQ(tested(square, "23"), "hold-disordered");
    EXPECT_EQ(tested(square, "11"), "break");
    EXPECT_EQ(tested(square + " cause=shooting", "33"), "hold-disordered");
    EXPECT_EQ(tested(square + " cause=shooting", "22"), "hold-disordered");
    EXPECT_EQ(round_with("defender.formation=square", "=0 =1 =0 44")["attacker.test ending"],
              "give-ground separate");
}

TEST(Countercharge, HC75_FormedInfantryLoseTheirBonusAndAreDisordered) {
    const std::string horse = "countercharge defender=medium-cavalry ";
    EXPECT_EQ(round_with(horse).dice(), "6@5 8@3");
    EXPECT_EQ(round_with(horse + "attacker=medium-cavalry").dice(), "8@3 8@3");
    EXPECT_EQ(round_with(horse + "second=archers").dice(), "6@5 4@3 8@4");
    EXPECT_EQ(round_with(horse + "attacker=skirmishers").dice(), "3@4 8@3");

    test::Umpire umpire = umpire_of({foot}, {"medium-cavalry"});
    EXPECT_THAT(umpire.order("melee S1 N1 countercharge").state("S1"), HasSubstr("disordered"));
}

TEST(Testudo, HC76_IsAllFrontToShots) {
    const std::string shot = "shoot shooter=archers target=legionaries front=no";
    EXPECT_EQ(resolve(shot).dice(), "3@4");
    EXPECT_EQ(resolve(shot + " target.formation=testudo").dice(), "3@5");
}

TEST(UmpiresModifier, HC54_IsForOneRoundAtATable) {
    for (const std::string words :
         {"S1.modifier=1 N1.modifier=-2", "attacker.modifier=1 defender.modifier=-2"}) {
        test::Umpire umpire = umpire_of({foot}, {foot});
        umpire.order("melee S1 N1 " + words).order("melee S1 N1").order("melee S1 N1 " + words);
        EXPECT_EQ(umpire.dice_of("S1"), "6 for 2+, 6 for 4+, 6 for 3+");
        EXPECT_EQ(umpire.dice_of("N1"), "6 for 6+, 6 for 4+, 6 for 6+");
    }
}

TEST(UmpiresModifier, HC54_ReachesSavesTestsAndShotsWithItsReason) {
    test::Umpire umpire = umpire_of({"archers"}, {foot, 30, 20, "name = 'Gauls'"});
    umpire.rolls("S1", "5 1 1").order("shoot S1 N1 modifier=-1 saves.modifier=2");
    umpire.rolls("S1", hits(1, 4));
    umpire.order(
        "melee S1 N1 Gauls.saves.modifier=-1 defender.test.modifier=-4 N1.test.reason=\"deep "
        "mud\"");
    EXPECT_EQ(umpire.dice_of("S1"), "3 for 5+, 4 for 3+");
    EXPECT_EQ(umpire.dice_of("N1", "saves"), "1 for 3+, 1 for 6+");
    EXPECT_THAT(umpire.told(), HasSubstr("scores 7"));
    EXPECT_THAT(umpire_of({foot}, {foot}).refusal("charge S1 N1 S1.modifier=1"),
                HasSubstr("unknown"));
}

}  // namespace
}  // namespace astragal::hail_caesar::list_rules

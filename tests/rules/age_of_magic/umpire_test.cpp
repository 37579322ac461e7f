#include "support/umpire.hpp"

#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

using test::Umpire;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

Umpire at_table(const Lineup& lineup) {
    return {"age-of-magic", lineup.toml(), is_high};
}

/// What the umpire overrules by this command, if anything.
std::string overruled_by(Umpire& table, const std::string& command) {
    const std::string told = table.order(command).told();
    return told.starts_with("The umpire overrules") ? told.substr(0, told.find('\n')) : "";
}

TEST(MagicUmpire, AM13_AUnitShootsOnceAndMoraleWaitsForTheEndOfTheTurn) {
    Umpire table = at_table({{{.missile = 36}}});
    EXPECT_EQ(overruled_by(table.rolls("R1", "3"), "shoot R1 B1 risk=1"), "");
    EXPECT_EQ(table.order("next").state("B1"), "900/1000 men (-100); normal morale, fresh");
    EXPECT_EQ(table.order("next").state("B1"), "900/1000 men; poor morale, fresh");
    EXPECT_THAT(overruled_by(table.order("shoot R1 B1"), "shoot R1 B1"),
                HasSubstr("has shot in this turn (AM-13)"));
}

TEST(MagicUmpire, AM26_AShotThatIsEnteredLateDoesNotDecideAMelee) {
    Umpire table = at_table({{{}, {.missile = 36}}, {{.melee = 32}}});
    table.order("next").rolls("R1", "3").rolls("B1", "3").order("melee R1 B1 R1.risk=1 B1.risk=1");
    EXPECT_THAT(table.state("R1"), StartsWith("880/1000"));
    EXPECT_THAT(overruled_by(table.rolls("R2", "6"), "shoot R2 B1 risk=1"),
                HasSubstr("before the melee (AM-13)"));
    EXPECT_THAT(table.state("B1"), StartsWith("890/1000")) << "a result of 19 is 11%";
    table.rolls("R2", "6").order("shoot R2 B1 risk=1");
    EXPECT_THAT(table.order("next").state("B1"), HasSubstr("won its melee"))
        << "it has killed 120 and lost 220, but none of those to a blow";
}

TEST(MagicUmpire, AM3_ARiskLeftOutIsTheCapAndMoreIsNoted) {
    Umpire table = at_table({{{.missile = 36}, {.missile = 36}}});
    EXPECT_EQ(table.order("shoot R1 B1").dice_of("R1"), "4 added");
    EXPECT_THAT(table.refusal("shoot R2 B1 risk=11"), HasSubstr("AM-3"));
    EXPECT_THAT(table.order("shoot R2 B1 risk=5").told(), HasSubstr("above its cap of 4"));
}

TEST(MagicUmpire, AM13_AM25_AMeleeIsDueOnceATurnAndNobodyShootsIntoOrOutOfIt) {
    Umpire table = at_table({{{.missile = 20}, {.missile = 20}}, {{}, {}}});
    table.order("next").order("melee R1 B1");
    EXPECT_THAT(table.dues(), IsEmpty());
    EXPECT_THAT(overruled_by(table, "melee B1 R1"), HasSubstr("in this turn (AM-13)"));
    EXPECT_THAT(table.told(), HasSubstr("of 1000 men: R1"));
    table.order("next");
    EXPECT_THAT(table.refusal("shoot R2 B1"), HasSubstr("AM-25"));
    EXPECT_THAT(table.refusal("shoot R1 B2"), HasSubstr("AM-25"));
    EXPECT_THAT(table.order("next").dues(), Contains(StartsWith("Melee: R1")));
}

TEST(MagicUmpire, AM26_FootBraceUnbiddenButOnlyToTheirFront) {
    const auto told_of = [](const char* melee) {
        return at_table({{{.more = horse}}, {{.more = pikes}}}).order("next").order(melee).told();
    };
    EXPECT_THAT(told_of("melee R1 B1"), HasSubstr("B1 (Men) risks 2 dice on 7,"));
    EXPECT_THAT(told_of("melee R1 B1 B1.is=braced R1.strikes=flank"),
                HasSubstr("B1 (Men) risks 2 dice on -1,"));
}

TEST(MagicUmpire, AM19_ADisengagerLeavesAllItsMeleesAtTheEndOfTheTurn) {
    Umpire table = at_table({{{}, {}}});
    table.order("next").order("melee R1 B1").order("melee R2 B1").until("melee");
    EXPECT_THAT(table.order("melee R1 B1 B1.is=disengaging").told(),
                Not(HasSubstr("B1 (Men) risks")));
    EXPECT_THAT(table.dues(), ElementsAre("Melee: R2 (Men) and B1 (Men)"));
    EXPECT_THAT(table.form("melee", "R2 B1"), Contains("B1.is=disengaging"));
    EXPECT_THAT(table.order("next").state("B1"), Not(HasSubstr("fights")));
}

TEST(MagicUmpire, AM18_SpeedSettlesAChaseUnlessItIsAlike) {
    Umpire table = at_table({{{.more = horse}, {}, {}}, {{}, {.more = horse}, {}}});
    EXPECT_THAT(table.order("chase R1 B1").told(), HasSubstr("is caught"));
    EXPECT_THAT(table.order("chase R2 B2").told(), HasSubstr("gets away"));
    EXPECT_EQ(table.dice_of("R1") + table.dice_of("R2"), "");
    EXPECT_THAT(table.rolls("R3", "1 2").order("chase R3 B3").told(), HasSubstr("is caught"));
    EXPECT_THAT(overruled_by(table, "chase R2 B2"), HasSubstr("has charged in this turn (AM-13)"));
}

TEST(MagicUmpire, AM18_AnEvaderShootsOnTheMoveAndIfCaughtIsStruckInTheRear) {
    Umpire table = at_table({{{.more = horse}}, {{.missile = 20, .more = pikes}}});
    EXPECT_THAT(table.order("chase R1 B1").order("shoot B1 R1").told(), HasSubstr("on -2,"));
    table.order("next").order("melee B1 R1");
    EXPECT_THAT(table.told(), HasSubstr("R1 (Men) risks 2 dice on 8,"));
    EXPECT_THAT(table.told(), HasSubstr("B1 (Men) risks 2 dice on -1,"));
}

TEST(MagicUmpire, AM21_OnlyAnIdleUnitRalliesAndOnceATurn) {
    Umpire table = at_table({{{.morale = "poor", .leader = "tactics = 5"}, {.missile = 20}}});
    table.order("shoot R2 B1").order("next").rolls("R1", "4 5").order("rally R1");
    EXPECT_THAT(table.state("R1"), HasSubstr("normal morale"));
    EXPECT_THAT(overruled_by(table, "rally R1"), HasSubstr("AM-21"));
    EXPECT_THAT(overruled_by(table, "rally R2"), HasSubstr("AM-15"));
    EXPECT_THAT(overruled_by(table, "melee B1 R1"), HasSubstr("after every melee (AM-13)"));
    EXPECT_THAT(table.refusal("rally R1"), HasSubstr("is in a melee"));
}

TEST(MagicUmpire, NextPhaseWarnsBeforeItPassesOverAMelee) {
    Umpire table = at_table({});
    table.order("charge R1 B1").order("next");
    EXPECT_THAT(table.caution("next", ""), HasSubstr("Melee: R1 (Men) and B1 (Men)"));
    EXPECT_THAT(table.order("strike R1 B1").caution("next", ""),
                HasSubstr("Blow: B1 (Men) at R1 (Men)"));
    EXPECT_THAT(overruled_by(table, "next"), HasSubstr("Blow: B1"));
    EXPECT_EQ(table.order("next").order("melee R1 B1").caution("next", ""), "");
}

TEST(MagicUmpire, AM18_AnEvasionOwesItsChaseAndACatchItsMelee) {
    Umpire table = at_table({{{.more = horse}}});
    table.order("charge R1 B1").order("evade B1");
    EXPECT_THAT(table.caution("next", ""), HasSubstr("Chase: R1 (Men) after B1 (Men)"));
    EXPECT_THAT(table.order("chase R1 B1").order("next").dues(),
                ElementsAre("Melee: R1 (Men) and B1 (Men)"));
}

TEST(MagicUmpire, AM19_AM26_FootChargedByTwoDivideTheirMenAndBraceAgainstBoth) {
    Umpire table = at_table({{{.more = horse}, {.more = horse}}, {{.more = pikes}}});
    table.order("charge R1 B1").order("charge R2 B1").order("next");
    for (const std::string charger : {"R1", "R2"}) {
        table.rolls("B1", "4").order("melee B1 " + charger + " B1.risk=1");
        EXPECT_THAT(table.told(), HasSubstr("B1 (Men) risks 1 die on 7,")) << "-1, and 8 for pikes";
        EXPECT_THAT(table.state(charger), StartsWith("970/1000")) << "6% of 500";
    }
}

TEST(MagicUmpire, AM26_AUnitInAnOldMeleeNeitherAnswersNorIsTakenForTheCharger) {
    Umpire table = at_table({{{}, {.more = horse}}, {{.more = pikes}}});
    table.order("next").order("melee R1 B1").order("next").order("next");
    EXPECT_THAT(table.form("melee", "B1 R2"),
                testing::IsSupersetOf({"B1.is=fighting", "B1.enemies=2", "R2.is=charging"}));
    EXPECT_THAT(table.order("charge R2 B1").refusal("brace B1"), HasSubstr("AM-26"));
}

TEST(MagicUmpire, AM25_AM26_ACounterChargerTurnsToItsFlankAndDoesNotShoot) {
    Umpire table = at_table({{{}, {}, {}}, {{.missile = 20, .more = lancers}}});
    for (const std::string charger : {"R1", "R2", "R3"})
        table.order("charge " + charger + " B1 strikes=flank");
    EXPECT_THAT(table.order("counter-charge B1 alongside=R3").refusal("shoot B1 R1"),
                HasSubstr("AM-25"));
    table.order("next");
    for (const std::string met : {"R1", "R3"}) {
        EXPECT_THAT(table.order("melee " + met + " B1").told(),
                    testing::AllOf(HasSubstr(met + " (Men) risks 2 dice on 0,"),
                                   HasSubstr("B1 (Men) risks 2 dice on 5,")));
    }
    EXPECT_THAT(table.order("melee R2 B1").told(),
                testing::AllOf(HasSubstr("R2 (Men) risks 2 dice on 3,"),
                               HasSubstr("B1 (Men) risks 2 dice on -1,")));
}

TEST(MagicUmpire, AnEditSetsTheMenThatTheRosterShows) {
    Umpire table = at_table({{{.missile = 36}}});
    table.rolls("R1", "3").order("shoot R1 B1 risk=1");
    EXPECT_THAT(table.order("edit B1 men=950").told(), HasSubstr("men from 900 to 950"));
    EXPECT_THAT(table.order("next").state("B1"), StartsWith("950/1000"));
}

TEST(MagicUmpire, FullStrengthCanBeCorrectedButNotBelowTheMen) {
    Umpire table = at_table({});
    EXPECT_THAT(table.order("edit B1 men=12000").refusal("edit B1 full-strength=1200"),
                HasSubstr("12000 men"));
    EXPECT_THAT(table.order("edit B1 men=1200 full-strength=1200").state("B1"),
                StartsWith("1200/1200"));
    EXPECT_FALSE(table.order("next").order("next").progress().over);
}

TEST(MagicUmpire, ABattleThatIsMadeToGoOnDoesNotCountItsLastLossesAgain) {
    Umpire table = at_table({.reds = {{.missile = 36}}, .keys = "turns = 1"});
    ASSERT_TRUE(
        table.rolls("R1", "3").order("shoot R1 B1 risk=1").until("shooting").progress().over);
    EXPECT_THAT(table.order("clock winner=none").verbs("R1 B1"), HasSubstr("shoot"));
    EXPECT_THAT(table.until("shooting").state("B1"), HasSubstr("poor morale"));
}

TEST(MagicUmpire, AM19_NoManStrikesTwiceInATurn) {
    const auto charged_twice = [](const std::string& first) {
        Umpire table = at_table({{{}, {}}});
        table.order("next").order(first).order("melee R2 B1");
        return table;
    };
    EXPECT_THAT(charged_twice("melee R1 B1 B1.enemies=2").told(), HasSubstr("of 500 men: R2"));

    Umpire table = charged_twice("melee R1 B1");
    EXPECT_THAT(table.told(), HasSubstr("struck with 1000 men already"));
    EXPECT_THAT(table.told(), HasSubstr("of 0 men: R2"));
    EXPECT_THAT(table.told(), HasSubstr("enter every charge"));
    EXPECT_THAT(table.until("shooting").until("melee").order("melee R2 B1").told(),
                HasSubstr("of 500 men: R2"));
}

TEST(MagicUmpire, AM3_TheCapInAChaseIsAThird) {
    const Troop leader{.leader = "tactics = 12"};
    Umpire table = at_table({{leader, leader}, {{}, {}}});
    EXPECT_EQ(table.order("chase R1 B1").dice_of("R1"), "4 added");
    EXPECT_THAT(table.order("chase R2 B2 R2.risk=5").told(), HasSubstr("above its cap of 4"));
}

TEST(MagicUmpire, AM10_LossesAddUpToWhatTheTargetHad) {
    Umpire table = at_table({{{.melee = 31}, {.melee = 31}}, {{.men = 200}}});
    table.order("next").rolls("R1", "3").order("melee R1 B1 R1.risk=1");
    EXPECT_THAT(table.told(), HasSubstr("B1 (Men) loses 120."));
    EXPECT_THAT(table.rolls("R2", "3").order("melee R2 B1 R2.risk=1").told(),
                HasSubstr("B1 (Men) loses 80, which is all that it has left."));
    EXPECT_THAT(table.order("next").told(), HasSubstr("B1 (Men) is down by 200,"));
}

}  // namespace
}  // namespace astragal::age_of_magic

#include <gmock/gmock.h>

#include "armies/listed.hpp"
#include "armies/uses.hpp"

// The forces of a BattleScribe roster, however they nest, keep their own commanders.

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::string selection(const std::string& name, int leadership = 0) {
    return fmt::format(R"(<selection name="{0}" type="unit"><profiles><profile><characteristics>
        <characteristic name="Clash">{1}</characteristic>
        <characteristic name="Sustained">{1}</characteristic>
        <characteristic name="Leadership">{2}</characteristic>
        </characteristics></profile></profiles></selection>)",
                       name, leadership > 0 ? "-" : "6", leadership);
}

std::string force(const std::string& name, const std::string& selections,
                  const std::string& forces = "") {
    return fmt::format(R"(<force name="{}"><selections>{}</selections><forces>{}</forces></force>)",
                       name, selections, forces);
}

/// "Unit: its commander", once the roster has been drawn up for a battle.
std::vector<std::string> chain_of_command(const std::string& forces) {
    const Imported list =
        imported_text(fmt::format(R"(<roster name="Host"><forces>{}</forces></roster>)", forces));
    const Tree battle = quick_battle({{list.army, list.army}}, Rulebook(*list.set), 1).scenario;
    const Tree& side = battle.find("sides")->as<Tree::List>()->front();
    std::map<std::string, std::string> commanders;
    for (const Tree& division : *side.find("divisions")->as<Tree::List>()) {
        const Tree* commander = division.find("commander");
        commanders[division.find("name")->text()] =
            commander != nullptr ? commander->text() : "nobody";
    }
    std::vector<std::string> chain;
    for (const Tree& unit : *side.find("units")->as<Tree::List>())
        chain.push_back(unit.find("name")->text() + ": " +
                        commanders[unit.find("division")->text()]);
    return chain;
}

TEST(Forces, KeepTheirCommandersAtAnyDepth) {
    const std::string allies = force("Allies", selection("Gauls") + selection("Brennus", 7));
    const std::string left = force("Left", selection("Marcus", 8) + selection("Cohort"), allies);
    EXPECT_THAT(chain_of_command(force("Army", selection("Guard") + selection("Caesar", 9), left)),
                UnorderedElementsAre("Guard: Caesar", "Cohort: Marcus", "Gauls: Brennus"));
}

TEST(Forces, OneWithNoCommanderDoesNotTakeItsParents) {
    EXPECT_THAT(chain_of_command(force("Army", selection("Guard") + selection("Caesar", 9),
                                       force("Allies", selection("Gauls")))),
                UnorderedElementsAre("Guard: Caesar", "Gauls: nobody"));
}

TEST(Forces, OneWithNoCommanderDoesNotTakeANeighboursSecond) {
    const std::string left =
        force("Left", selection("Marcus", 8) + selection("Titus", 7) + selection("Cohort"));
    EXPECT_THAT(chain_of_command(force("Army", "", force("Allies", selection("Gauls")) + left)),
                UnorderedElementsAre("Gauls: nobody", "Cohort: Marcus"));
}

TEST(Forces, ACommanderWithNoUnitsOfHisOwnLeadsThoseWithinHisForce) {
    const std::string left =
        force("Left", selection("Marcus", 8), force("Line", selection("Cohort")));
    EXPECT_THAT(chain_of_command(force("Allies", selection("Gauls")) + left),
                UnorderedElementsAre("Gauls: nobody", "Cohort: Marcus"));
}

TEST(Forces, AreDivisionsAndAGroupOfSelectionsIsNot) {
    const Imported list = imported_file("nested.ros");
    ASSERT_EQ(list.army.commanders.size(), 2U);
    for (const ListedCommander& commander : list.army.commanders)
        EXPECT_EQ(commander.division, "Left wing");
    EXPECT_THAT(divisions_of(list), ElementsAre("Left wing", "Allies"));
    EXPECT_TRUE(list.skipped.empty());
}

TEST(Forces, ASelectionThatIsCalledADivisionIsOne) {
    const auto division = [](const std::string& selections) {
        return fmt::format(R"(<selection name="Division"><selections>{}</selections></selection>)",
                           selections);
    };
    EXPECT_THAT(
        chain_of_command(force("Army", division(selection("Cohort") + selection("Marcus", 8)) +
                                           division(selection("Titus", 7) + selection("Guard")))),
        UnorderedElementsAre("Cohort: Marcus", "Guard: Titus"));
}

TEST(Forces, WithLikeNamesStayApart) {
    EXPECT_THAT(chain_of_command(force("Wing", selection("Marcus", 8) + selection("Cohort")) +
                                 force("WING", selection("Titus", 7) + selection("Guard")) +
                                 force("Wing 2", selection("Brennus", 7) + selection("Gauls"))),
                UnorderedElementsAre("Cohort: Marcus", "Guard: Titus", "Gauls: Brennus"));
}

}  // namespace
}  // namespace astragal::test

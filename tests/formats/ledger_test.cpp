#include "formats/ledger.hpp"

#include <gmock/gmock.h>

#include "formats/quotation.hpp"
#include "formats/toml.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

Filled quoting(std::string_view text) {
    return filled_in(text, parse_toml({"data", R"(
        bow = { range = 7.5, name = "longbow", is-slow = true }
        drops = [10, 25, 50]
        nothing = []
        rows = [{ needs = 4, on = [1, 2] }, { needs = 6, on = [3] }]
    )"}));
}

TEST(Quotation, GivesANumberOrAWordAndSaysWhereItIsFrom) {
    const Filled filled = quoting("A {bow.name} reaches {bow.range}.");
    EXPECT_EQ(filled.text, "A longbow reaches 7.5.");
    EXPECT_THAT(filled.paths, testing::ElementsAre("bow.name", "bow.range"));
}

TEST(Quotation, GivesTheItemsOfAList) {
    EXPECT_EQ(quoting("{drops}").text, "10, 25, 50");
    EXPECT_EQ(quoting("{drops|{}%}").text, "10%, 25%, 50%");
    EXPECT_EQ(quoting("{rows|{needs}+ on ({on})}").text, "4+ on (1, 2), 6+ on (3)");
    EXPECT_EQ(quoting("{nothing} or {nothing|{}%}").text, "none or none");
    EXPECT_THAT(quoting("{rows|{needs}}").paths, testing::ElementsAre("rows"));
}

TEST(Quotation, ThatComesToNothingPrintableIsAnError) {
    for (const char* text :
         {"{}", "{sling}", "{bow.reach}", "{bow.range.least}", "{bow}", "{bow.is-slow}", "{rows}",
          "{rows|{}}", "{rows|{saves}}", "{drops|drops}", "{nothing|nothing}", "{bow.range|{}}",
          "{bow.range", "bow.range}", "bow.range} {{drops}", "{{drops}}"})
        EXPECT_THROW(quoting(text), std::logic_error) << text;
}

std::vector<Clause> clauses_in(const char* text) {
    return clauses_of({"XX-1", "source", {text}, {}});
}

TEST(Clauses, OrdinaryBracketsHaveTheOriginOfTheirRule) {
    const char* text = "Tired (-2) men hold a house: so (the house; or a barn) is cover.";
    EXPECT_EQ(clauses_in(text), (std::vector<Clause>{{"source", text}}));
}

TEST(Clauses, BracketsThatNameAnOriginHaveThatOneUpToTheNext) {
    EXPECT_EQ(clauses_in("Add 4 (ruling: 6 (or 7) with lances; public: 2) each. (House: once.)"),
              (std::vector<Clause>{{"source", "Add 4 "},
                                   {"ruling", "(ruling: 6 (or 7) with lances;"},
                                   {"public", " public: 2)"},
                                   {"source", " each. "},
                                   {"house", "(House: once.)"}}));
}

TEST(Clauses, ThePrintedSheetSetsThemApartAndSaysWhatTheyMean) {
    EXPECT_TRUE(mentions(run_line("sheet age-of-magic").out,
                         {"<em>(house: its flank, 3)</em>", "stands in brackets",
                          "A rule with no label is the source's."}));
}

TEST(AmendedRule, MayUseOneKeyOfEveryEntryInATable) {
    const auto is_marked_by = [](const char* house) {
        const Ledger ledger =
            ledger_of(Rulebook(find_rule_set("successors"), {parse_toml({"house", house})}));
        return ledger.find("SU-37").is_amended;
    };
    EXPECT_TRUE(is_marked_by("troops.gauls.value = 9"));
    EXPECT_FALSE(is_marked_by("troops.gauls.move = 9"));
}

TEST(AmendedRule, ThatIsLookedUpAloneSaysWhatWasPublished) {
    const Scratch scratch;
    const std::string house = " --house " + scratch.write("house.toml", "consequences.rally = 6");
    EXPECT_TRUE(mentions(run_line("rules age-of-magic 21" + house).out, {"AM-21*", "6, not 8"}));
    EXPECT_THAT(run_line("rules age-of-magic 20" + house).out,
                testing::Not(testing::HasSubstr("*")));
    const std::string played =
        run_line("play border-war --players human,drill" + house, "rule 21\n").out;
    EXPECT_TRUE(mentions(played, {"AM-21* (house)"}));
}

}  // namespace
}  // namespace astragal::test

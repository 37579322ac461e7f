// How a sheet is laid out: its quotation marks, broken rows, headings and divisions.

#include <gmock/gmock.h>

#include "armies/listed.hpp"
#include "armies/spreadsheet.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// "Slingers in Left", for each commander and then each unit, without its copies.
std::vector<std::string> postings(const Imported& list) {
    std::vector<std::string> lines;
    lines.reserve(list.army.commanders.size() + list.army.units.size());
    for (const ListedCommander& each : list.army.commanders)
        lines.push_back(fmt::format("{} in {}", each.name, each.division.value_or("none")));
    for (const Recruit& unit : list.army.units) {
        const Tree* division = unit.values.find("division");
        lines.push_back(
            fmt::format("{} in {}", unit.name, division != nullptr ? division->text() : "none"));
    }
    lines.erase(std::ranges::unique(lines).begin(), lines.end());
    return lines;
}

const auto in_three_divisions =
    ElementsAre("King Aelle (General) in Centre", "Cissa in Left", "Cymen in Right",
                "Gedriht heavy infantry in Centre", "Duguth warband in Centre",
                "Geoguth warband in Left", "Slingers in Left", "Noble cavalry in Right");

Imported with_columns(const std::string& text, ColumnChoices columns) {
    return import_army(
        {.name = "list", .bytes = text, .rule_set = "hail-caesar", .columns = std::move(columns)});
}

TEST(SheetTitles, ASmallTableAboveTheHeadingsIsNotDroppedSilently) {
    const Imported list =
        imported_text("General,Leadership\nCaratacus,9\nUnit,Type,Qty\nHill men,warband,1\n");
    ASSERT_EQ(list.skipped.size(), 1);
    EXPECT_EQ(list.skipped.front().name, "Caratacus");
}

TEST(SheetTotals, AWordForASumMayBePartOfAName) {
    const Imported list = imported_text(
        "Unit,Clash,Sustained,Stamina\nAverage infantry,6,6,6\nMen of the Somme,7,7,6\n"
        "Sum:,13,13,12\nAverage per unit,6,6,6\n");
    EXPECT_THAT(unit_names(list), ElementsAre("Average infantry", "Men of the Somme"));
}

TEST(CopiedTable, GivesAUnitForEachRowOfThePage) {
    const Imported list = imported_file("copied-table.txt");
    EXPECT_THAT(stat_lines(list), ElementsAre("Reed cutters with darts: skirmishers 4 3 2 0 none 5",
                                              "Fen levy with spears: light-infantry 5 5 2 0 5+ 6"));
    EXPECT_EQ(list.points, 13 + 19);
    EXPECT_THAT(list.skipped, IsEmpty());
}

TEST(CopiedTable, IsTheSameHoweverItsLinesBreak) {
    const std::string top = "Unit\tClash\tSustain\tShort\tLong\tMorale\tStamina\tSpecial\tPoints\n";
    for (const char* row : {
             "Fen levy\n5\t5\t2\t0\t5+\t6\tLevy, Eager\t19\n",
             "Fen levy\n\t5\t5\t2\t0\t5+\t6\tLevy, Eager\t19\n",
             "Fen levy\nNo cavalry can follow them.\t5\t5\t2\t0\t5+\t6\tLevy, Eager\t19\n",
             "Fen levy\nBane of heavy cavalry\t5\t5\t2\t0\t5+\t6\tLevy, Eager\t19\n",
             "Fen levy\n\nThey dread pikes\n\n\t5\t5\t2\t0\t5+\t6\tLevy, Eager\t19\n",
             "Infantry\nFen levy\n(with spears)\n5\t5\t2\t0\t5+\t6\tLevy, Eager\t19\n",
             "Fen levy\t5\t5\t2\t0\t5+\t6\tLevy\nEager\t19\n",
             "Fen levy\nThey dread pikes.\n5\t5\t2\t0\t5+\t6\tLevy\nEager\t19\n",
             "Fen levy\t5\t5\t2\t0\t5+\t6\tLevy, Eager\t19\nNo heavy cavalry can follow them.\n",
         }) {
        SCOPED_TRACE(row);
        const Imported list = imported_text(top + row + row);
        EXPECT_THAT(stat_lines(list), ElementsAre("Fen levy: light-infantry 5 5 2 0 5+ 6",
                                                  "Fen levy: light-infantry 5 5 2 0 5+ 6"));
        EXPECT_THAT(specials_of(list.army.units.at(1)),
                    testing::UnorderedElementsAre("levy", "eager"));
        EXPECT_EQ(list.points, 2 * 19);
    }
}

TEST(CopiedTable, MayBreakOneNameAlone) {
    const Imported list = imported_text(
        "Unit\tClash\tStamina\nHeavy infantry with spears\nand javelins\t7\t6\nLevy\t5\t6\n");
    EXPECT_THAT(unit_names(list), ElementsAre("Heavy infantry with spears", "Levy"));
}

TEST(CopiedTable, ThatCannotBePutTogetherIsRefused) {
    const std::string top = "Unit\tClash\tSustain\tShort\tLong\tMorale\tStamina\tSpecial\tPoints\n";
    for (const std::string& text : {top + "Fen levy\nHeavy cavalry\n5\t5\t2\t0\t5+\t6\t\t19\n",
                                    top + "Heavy cavalry\n5\t5\t2\t0\t5+\t6\t19\n",
                                    std::string("Unit\nClash\nSustain\nHeavy cavalry\n9\n6\n")})
        EXPECT_THAT(refusal_of_list(text), HasSubstr("Paste the table into a spreadsheet")) << text;
}

TEST(CopiedTable, MayBeInMarkdown) {
    EXPECT_THAT(
        stat_lines(imported_text("| Unit | Type | Clash |\n|---|:--|--:|\n| A | warband | 8 |\n")),
        ElementsAre("A: warband 8 6 2 0 5+ 6"));
}

TEST(QuotationMarks, AtTheStartOfACellMayBePartOfIt) {
    const std::string tabs = contents_of(list_path("leading-quote.tsv"));
    std::string as_excel =
        with_each_replaced(tabs, R"("Wolves" of Rome)", R"("""Wolves"" of Rome")");
    as_excel = with_each_replaced(as_excel, R"(The "Larks")", R"("The ""Larks""")");
    for (const std::string& text : {tabs, as_excel, with_each_replaced(tabs, "\t", ",")}) {
        const Imported list = imported_text(text);
        EXPECT_THAT(unit_names(list), ElementsAre(R"("Wolves" of Rome)", "Archers", "Horse",
                                                  R"(The "Larks")", "Last"));
        EXPECT_EQ(list.points, 30 + 20 + 25 + 33 + 9);
    }
}

TEST(QuotationMarks, NeverSwallowRows) {
    EXPECT_THAT(unit_names(imported_text("Name\tType\n\"Wolves\twarband\nPikes 12\"\twarband\n")),
                ElementsAre("\"Wolves", "Pikes 12\""));
    EXPECT_THAT(refusal_of_list("Name,Type\n\"Wolves,warband\nThe \"Larks\",warband\n"),
                HasSubstr("line 2: a quotation mark"));
}

TEST(Thousands, MayBePartedByAnyKindOfSpace) {
    const Imported french = imported_file("french-thousands.csv");
    EXPECT_EQ(french.points, 1200 + 1200 + 30);
    EXPECT_THAT(french.skipped, IsEmpty());
    for (const char* number : {"1 200", "1\u00A0200", "1\u202F200", "1\u2009200", "1\u2007200",
                               "1'200", "1\u2019200", "1\u202F200,00", "1,200.00"}) {
        const Imported list = imported_text(
            fmt::format("Unit;Men;Melee;Defence;Points\nA;{0};22;17;{0} pts\n", number),
            "age-of-magic");
        EXPECT_EQ(list.points, 1200) << number;
        EXPECT_EQ(list.army.units.at(0).entry.find("men")->text(), "1200") << number;
    }
}

TEST(Prices, ThatAreNotOfOneUnitAreNotTakenForIt) {
    EXPECT_THAT(skipped_names(imported_text("Unit,Type,Points\nA,warband,25 per unit\n"
                                            "B,warband,2 per figure\nC,warband,20 + 5\n"
                                            "D,warband,6 per base\n")),
                ElementsAre("B", "C", "D"));
    EXPECT_EQ(imported_text("Type,Figures,Points\nhoplites,16,5/fig\n", "successors").points, 80);
}

TEST(Divisions, ComeFromCellsThatWereMerged) {
    const Imported list = imported_file("merged.csv");
    EXPECT_THAT(postings(list), in_three_divisions);
    EXPECT_EQ(list.army.units.size(), 12U);
    EXPECT_EQ(list.army.units.at(9).values.find("missile")->text(), "sling");
}

TEST(Divisions, ComeFromTitleRows) {
    const std::string merged = contents_of(list_path("merged.csv"));
    const std::string top = merged.substr(0, merged.find('\n') + 1);
    std::string in_own_column = merged;
    std::string as_tables = merged.substr(top.size());
    for (const std::string name : {"Centre", "Left", "Right"}) {
        in_own_column = with_each_replaced(in_own_column, fmt::format("{},", name),
                                           fmt::format("{},,,\n,", name));
        as_tables = with_each_replaced(as_tables, fmt::format("{},", name),
                                       fmt::format("{}\n{},", name, top));
    }
    const std::string beside_the_table = with_each_replaced(in_own_column, "Division", "");
    const std::string among_the_names = with_each_replaced(beside_the_table.substr(1), "\n,", "\n");
    for (const std::string& text : {in_own_column, as_tables, beside_the_table, among_the_names}) {
        const Imported list = imported_text(text);
        EXPECT_THAT(postings(list), in_three_divisions) << text;
        EXPECT_THAT(list.skipped, IsEmpty()) << text;
    }
}

TEST(Divisions, MayHaveAnyNameOverTheirCommanders) {
    EXPECT_THAT(
        postings(imported_text("Unit,Type,Ld\nMen of Kent\nHengist,,8\nA,warband\n"
                               "Jutes\nHorsa,,8\nB,warband\n")),
        ElementsAre("Hengist in Men of Kent", "Horsa in Jutes", "A in Men of Kent", "B in Jutes"));
}

TEST(Divisions, MayBeDittoed) {
    EXPECT_THAT(divisions_of(imported_text("Division\tType\nLeft\twarband\n\"\twarband\n"
                                           "Right\twarband\nDitto\twarband\n")),
                ElementsAre("Left", "Left", "Right", "Right"));
}

TEST(Divisions, AreNotInvented) {
    EXPECT_THAT(postings(imported_text("Unit,Type,Points\nCommanders\nOffa,general,25\nInfantry\n"
                                       "A,warband,25\nCavalry\nB,light-cavalry,25\n")),
                ElementsAre("Offa in none", "A in none", "B in none"));
    EXPECT_THAT(
        postings(imported_text("Division,Unit,Type\nLeft,A,warband\nLeft,B,warband\n,C,warband\n")),
        ElementsAre("A in Left", "B in Left", "C in none"));
    EXPECT_THAT(postings(imported_text("Division,Unit,Type\nLeft,Ine,commander\n"
                                       "Right,Offa,commander\n,A,warband\n")),
                ElementsAre("Ine in Left", "Offa in Right", "A in none"));
}

TEST(Divisions, EndWhereAWorkbooksMergedCellsDo) {
    Grid sheet = read_grid({"list", "Division,Unit,Type\nLeft,A,warband\n,B,\n,C,archers\n"}, ',');
    sheet.merged = {{2, 3, 0, 0}, {2, 3, 2, 2}};
    const Rulebook book(find_rule_set("hail-caesar"));
    const Rows list = read_sheet(sheet, "list", *book.rules().quartermaster());
    EXPECT_EQ(list.rows.at(1).cell("division"), "Left");
    EXPECT_EQ(list.rows.at(1).cell("troop"), "warband");
    EXPECT_EQ(list.rows.at(2).cell("division"), "");
}

TEST(Headings, AreKnownAsPlayersShortenThem) {
    const Imported list = imported_file("headings.csv");
    EXPECT_THAT(postings(list), in_three_divisions);
    ASSERT_EQ(list.army.units.size(), 12U);
    EXPECT_EQ(stat_lines(list)[9], "Slingers: slingers 2 2 2 2 none 4");
    int points = 0;
    for (const Recruit& unit : list.army.units) points += unit.listing.points.value_or(0);
    EXPECT_EQ(points, 258);
    EXPECT_THAT(list.unread, IsEmpty());
    EXPECT_THAT(skipped_names(list), ElementsAre("TOTAL"));
}

TEST(Headings, OfCountsAndPricesHaveManySpellings) {
    for (const char* top : {"No. of units,Pts/unit,Total pts", "#,Cost each,Cost",
                            "Number,Points Value,Subtotal", "Qty,Unit cost,Points"}) {
        const Imported list = imported_text(fmt::format("Unit,Type,{}\nA,warband,3,20,60\n", top));
        EXPECT_EQ(list.army.units.size(), 3U) << top;
        EXPECT_EQ(list.points, 60) << top;
        EXPECT_THAT(list.unread, IsEmpty()) << top;
    }
    EXPECT_EQ(imported_text("Type,Qty,Total points\nwarband,3,60\n").points, 60);
    EXPECT_THAT(imported_text("Type,Qty,Points,Total\nwarband,3,20,40\n").inferred.at(0),
                ElementsAre("Its total is 40, but it is read as 3 at 20."));
}

TEST(Headings, NumbersOfRowsOrOfFiguresAreNoCount) {
    const Imported numbered = imported_text("No.,Type\n1,warband\n2,archers\n3,slingers\n");
    EXPECT_EQ(numbered.army.units.size(), 3U);
    EXPECT_EQ(numbered.unread.at(0).heading, "No.");
    EXPECT_THAT(imported_text("No.,Type,Qty\n1,warband,2\n2,archers,1\n").unread, IsEmpty());
    const Imported greeks = imported_text("Type,No. of figures\nhoplites,16\n", "successors");
    EXPECT_EQ(greeks.army.units.at(0).entry.find("figures")->text(), "16");
    EXPECT_EQ(greeks.army.units.size(), 1U);
}

TEST(Headings, ANumberAsLargeAsAUnitsFiguresIsNoCount) {
    const Imported list = imported_text("Unit,Type,No.\nA,warband,24\nB,skirmishers,8\n");
    EXPECT_THAT(unit_names(list), ElementsAre("A", "B"));
    EXPECT_EQ(list.unread.at(0).heading, "No.");
}

TEST(Headings, ARowOfTotalsShowsWhetherPricesAreForEachCopy) {
    const std::string rows = "Unit,Type,Qty,Points\nA,warband,2,50\nB,archers,1,20\n";
    const Imported summed = imported_text(rows + "Total,,3,70\n");
    EXPECT_THAT(prices_of(summed), ElementsAre(25, 25, 20));
    EXPECT_THAT(summed.notes, ElementsAre(HasSubstr("all of a row's copies")));
    EXPECT_THAT(prices_of(imported_text(rows + "Total,,3,120\n")), ElementsAre(50, 50, 20));
    EXPECT_EQ(with_columns(rows + "Total,,3,70\n", {{"Points", "points"}}).points, 120);
}

TEST(Headings, CasualtiesAreReadOnlyIfTheyAreNumbers) {
    const std::string top = "Unit,Type,Casualties\nA,warband,";
    for (const char* boxes : {"", "☐☐☐☐☐☐", "[ ] [ ]", "O O O", "FALSE", "___", "1 2 3 4 5 6"}) {
        const Imported list = imported_text(top + boxes);
        EXPECT_EQ(list.army.units.at(0).entry.find("casualties"), nullptr) << boxes;
    }
    EXPECT_EQ(imported_text("Type,Figures,Casualties\nhoplites,16,☐☐☐\n", "successors")
                  .unread.at(0)
                  .heading,
              "Casualties");
    const Imported hurt = imported_text(top + "2");
    EXPECT_EQ(hurt.army.units.at(0).entry.find("casualties")->text(), "2");
    EXPECT_THAT(hurt.notes, ElementsAre(HasSubstr("losses that the units start with")));
}

TEST(Headings, ThatAreNotKnownAreToldAndMayBeExplained) {
    const std::string text =
        "Unit,Type,Punch,Painted,Cost\nA,warband,7,yes,£9\nB,warband,8,yes,£8\n";
    const Imported unexplained = with_columns(text, {{"cost", ""}});
    ASSERT_EQ(unexplained.unread.size(), 2U);
    EXPECT_EQ(unexplained.unread[0].heading, "Punch");
    EXPECT_THAT(unexplained.unread[0].samples, ElementsAre("7", "8"));

    const Imported list = with_columns(text, {{"Punch", "clash"}, {"Painted", ""}, {"Cost", ""}});
    EXPECT_EQ(stat_lines(list).at(0), "A: warband 7 6 2 0 5+ 6");
    EXPECT_THAT(list.notes, IsEmpty());
    EXPECT_THAT(with_columns("Type\nwarband\n", {{"Pnch", "clash"}}).notes,
                ElementsAre("No column is headed 'Pnch'."));
}

TEST(Headings, AreExplainedAtTheCommandLine) {
    const Scratch scratch;
    const std::string line = "import --rules hail-caesar " +
                             scratch.write("a.csv", "Unit,Type,Punch,Lots\nA,warband,7,2\n");
    EXPECT_THAT(run_line(line).err,
                testing::StartsWith("Columns that are not read: 'Punch', 'Lots'."));
    const Ran ran = run_line(line + " --column Punch=clash --column Lots=count");
    EXPECT_THAT(ran.out, HasSubstr("clash = 7"));
    EXPECT_THAT(ran.err, HasSubstr("Imported 2 units"));
    EXPECT_TRUE(is_refused(line + " --column Punch=clsh", {"Punch", "clsh", "clash"}));
    EXPECT_TRUE(is_refused(line + " --column Punch", {"HEADING=KEY"}));
}

TEST(WrittenCsv, IsMarkedForExcelWhereItHasAccents) {
    const Scratch scratch;
    const std::string army = scratch.write(
        "army.toml", imported_text("\xEF\xBB\xBFUnit,Type\n'=Gésates,warband\nB,archers\n").toml);
    EXPECT_THAT(contents_of(army), HasSubstr(R"("=Gésates")"));
    EXPECT_THAT(run_line("matchups --csv " + army).out, testing::StartsWith("\xEF\xBB\xBF"
                                                                            "attacker,"));
    const std::string battle =
        scratch.write("battle.toml", run_line(fmt::format("battle {0} {0} --seed 1", army)).out);
    const std::string study = "balance --games 2 --seed 1 --csv " + battle;
    EXPECT_THAT(run_line(study).out, testing::StartsWith("variant,"));
    EXPECT_THAT(run_line(study + " --worth").out, testing::StartsWith("\xEF\xBB\xBF"
                                                                      "variant,"));
}

}  // namespace
}  // namespace astragal::test

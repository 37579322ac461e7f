#include <gmock/gmock.h>

#include "armies/listed.hpp"
#include "fuzz/zipped.hpp"

// LibreOffice saved the files marsh-host.* and typed.*, the latter from CSV.

namespace astragal::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// A workbook of one sheet, whose tags have a prefix as some programs give them.
std::string xlsx_with(const std::string& rows, const std::string& strings = "",
                      const std::string& after = "") {
    const auto relation = [](const char* kind, const char* target) {
        return fmt::format(R"(<Relationship Id="{0}" Type="x/{0}" Target="{1}"/>)", kind, target);
    };
    return fuzz::zipped({
        {"[Content_Types].xml", "<Types/>"},
        {"_rels/.rels", "<R>" + relation("officeDocument", "/xl/book.xml") + "</R>"},
        {"xl/book.xml",
         R"(<x:workbook><x:sheets><x:sheet name="A" r:id="worksheet"/></x:sheets></x:workbook>)"},
        {"xl/_rels/book.xml.rels", "<R>" + relation("worksheet", "/xl/A.xml") +
                                       relation("sharedStrings", "strings.xml") +
                                       relation("styles", "styles.xml") + "</R>"},
        {"xl/styles.xml",
         R"(<s><cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="12"/><xf numFmtId="20"/></cellXfs></s>)"},
        {"xl/strings.xml", "<sst>" + strings + "</sst>"},
        {"xl/a.xml",
         fmt::format(R"(<x:worksheet><x:sheetData><x:row><x:c t="str"><x:v>Unit</x:v></x:c>
            <c t="str"><v>Type</v></c><c t="str"><v>Points</v></c></x:row>{}</x:sheetData>{}</x:worksheet>)",
                     rows, after)},
    });
}

std::string xlsx_row(const std::string& name, const std::string& points) {
    return fmt::format(
        R"(<row><c t="inlineStr"><is><t>{}</t></is></c><c t="str"><v>warband</v></c>{}</row>)",
        name, points);
}

std::string flat_ods_with(const std::string& rows) {
    return fmt::format(R"(<office:document><office:body><office:spreadsheet><table:table>
        <table:table-header-rows><table:table-row><table:table-cell><text:p>Unit</text:p></table:table-cell>
        <table:table-cell><text:p>Type</text:p></table:table-cell></table:table-row></table:table-header-rows>
        {}</table:table></office:spreadsheet></office:body></office:document>)",
                       rows);
}

class SavedWorkbook : public testing::TestWithParam<std::string> {
protected:
    static ArmyList marsh_host(std::optional<std::string> sheet = std::nullopt) {
        return {.name = "Club." + GetParam(),
                .bytes = contents_of(list_path("marsh-host." + GetParam())),
                .rule_set = "hail-caesar",
                .sheet = std::move(sheet)};
    }
};

TEST_P(SavedWorkbook, GivesWhatItsCellsShow) {
    const Imported list = import_army(marsh_host());
    EXPECT_THAT(stat_lines(list), ElementsAre("Fen spears: medium-infantry 7 6 3 0 4+ 6",
                                              "Céltes & kin: warband 9 6 2 0 5+ 6",
                                              "Moor horse: medium-cavalry 8 5 3 0 5+ 6"));
    EXPECT_THAT(specials_of(list.army.units[0]), UnorderedElementsAre("drilled", "stubborn"));
    EXPECT_THAT(prices_of(list), ElementsAre(20 + 7, 25, 1200));
    EXPECT_THAT(divisions_of(list), ElementsAre("Left wing", "Left wing", "Right wing"));
}

TEST_P(SavedWorkbook, SkipsARowThatIsHiddenOrHasADateOrAnErrorInAColumnThatIsRead) {
    const Imported list = import_army(marsh_host());
    EXPECT_THAT(
        skipped_lines(list),
        ElementsAre(HasSubstr("Pikes: its short-range is the date or time 2026-03-01"),
                    "Levy: its points is the error #DIV/0!", "Old guard: its row is hidden"));
    EXPECT_EQ(list.skipped[0].line, 7);

    const Imported typed = imported_file("typed." + GetParam());
    EXPECT_THAT(unit_names(typed), ElementsAre("Pikes", "Many", "Many"));
    EXPECT_THAT(skipped_lines(typed), ElementsAre(HasSubstr("Odd: its short-range is the date")));
}

TEST_P(SavedWorkbook, ReadsOneSheetAndTellsOfTheOthers) {
    const Imported list = import_army(marsh_host());
    EXPECT_EQ(list.army.name, "Marsh host");
    EXPECT_THAT(list.sheets, ElementsAre("Marsh host", "Allies", "All together"));
    EXPECT_THAT(list.notes.front(), HasSubstr("Only 'Marsh host' is read"));
    EXPECT_THAT(list.notes, Contains("Hidden sheets are not read: 'Drafts'."));
    EXPECT_THAT(list.notes, Contains(HasSubstr("headings are not read: 'Read me'")));

    EXPECT_THAT(unit_names(import_army(marsh_host("allies"))), ElementsAre("Hill men"));
    EXPECT_EQ(import_army(marsh_host("All together")).points, 27 + 25 + 1200 + 24);
    EXPECT_THAT(refusal_of_request(marsh_host("Alies")), HasSubstr("unknown sheet 'Alies'"));
}

INSTANTIATE_TEST_SUITE_P(Formats, SavedWorkbook, testing::Values("xlsx", "ods"),
                         [](const auto& each) { return each.param; });

TEST(Xlsx, CellsNeedNoAddressAndNoSharedStrings) {
    EXPECT_THAT(stat_lines(imported_file("list.xlsx")),
                ElementsAre("Fen spears: medium-infantry 6 6 3 0 5+ 6"));
}

TEST(Xlsx, TextIsItsRunsWithoutTheirPronunciation) {
    const Imported list = imported_text(xlsx_with(
        R"(<row r="5"><c r="A5" t="s"><v>0</v></c><c t="s"><v>1</v></c></row>)",
        R"(<si><r><t>Hill</t></r><r><t xml:space="preserve"> </t></r><r><t>men_x000D_</t></r>
           <rPh><t>hiru</t></rPh></si><si><t>warband</t></si>)"));
    EXPECT_THAT(unit_names(list), ElementsAre("Hill men"));
}

TEST(Xlsx, ANumberIsNeverTakenForThousands) {
    const Imported list = imported_text(xlsx_with(
        xlsx_row("A", "<c><v>12.125</v></c>") + xlsx_row("B", "<c><v>28.999999999999996</v></c>") +
        xlsx_row("C", "<c><v>1.2E3</v></c>")));
    EXPECT_THAT(prices_of(list), ElementsAre(12, 29, 1200));
}

TEST(Xlsx, AValueThatWasNotTypedAsItIsKeptSkipsItsRow) {
    const Imported list = imported_text(xlsx_with(
        xlsx_row("A", R"(<c t="str"><f>""</f><v></v></c>)") +
        xlsx_row("B", R"(<c s="1"><v>36586</v></c>)") + xlsx_row("C", R"(<c s="2"><v>3</v></c>)") +
        xlsx_row("D", R"(<c s="3"><v>0.125</v></c>)") + xlsx_row("E", "<c><f>1+2</f><v/></c>")));
    EXPECT_THAT(unit_names(list), ElementsAre("A"));
    EXPECT_THAT(skipped_lines(list),
                ElementsAre(HasSubstr("date or time 2000-03-01"), HasSubstr("3 as a fraction"),
                            HasSubstr("date or time 3:00"), HasSubstr("value was not saved")));
}

TEST(Xlsx, ACellThatAMergeCoversIsNotRead) {
    const Imported list =
        imported_text(xlsx_with(xlsx_row("A", "<c><v>99</v></c>"), "",
                                R"(<mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>)"));
    EXPECT_FALSE(list.army.units.at(0).listing.points);
}

TEST(Ods, BlanksThatRepeatAreOnlyCounted) {
    const Imported list = imported_text(flat_ods_with(R"(
        <table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>
        <table:table-row-group><table:table-row table:number-rows-repeated="2">
        <table:table-cell table:number-columns-repeated="2"><text:p>warband</text:p></table:table-cell></table:table-row></table:table-row-group>
        <table:table-row table:number-rows-repeated="2000000000"/>)"));
    EXPECT_THAT(unit_names(list), ElementsAre("warband", "warband"));
    EXPECT_THAT(list.skipped, IsEmpty());
}

TEST(Workbook, ThatIsDamagedOfAnotherKindOrPastALimitSaysSo) {
    const std::string repeated = R"(<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell><text:p>x</text:p></table:table-cell></table:table-row>)";
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {contents_of(list_path("marsh-host.xlsx")).substr(0, 3000), "cut short"},
             {fuzz::zipped({{"[Content_Types].xml", "<Types/>"}}), "'_rels/.rels' is missing"},
             {xlsx_with(R"(<row><c t="s"><v>7</v></c></row>)"), "the text of a cell is missing"},
             {xlsx_with(R"(<row><c r="A1"><v>7</v></c></row>)"), "out of place"},
             {xlsx_with(times(2000, R"(<row><c t="s"><v>0</v></c></row>)"),
                        "<si><t>" + times(9000, "x") + "</t></si>"),
              "cells hold more than the limit of 8 MB"},
             {flat_ods_with(repeated), "limit of 200000 cells"},
             {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "such as .xls, or one with a password"},
             {fuzz::zipped({{"Index/Document.iwa", "?"}}), "Numbers"},
             {fuzz::zipped({{"mimetype", "?"}, {"META-INF/manifest.xml", "<encryption-data/>"}}),
              "has a password"},
             {fuzz::zipped({{"content.xml", "<a><body><text/></body></a>"}}), "not a workbook"},
             {"<?xml version='1.0'?><Workbook><Table/></Workbook>", "Excel 2003"},
             {"%PDF-1.7", "a PDF"},
         }) {
        EXPECT_THAT(refusal_of_list(bytes), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace astragal::test

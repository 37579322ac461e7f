#include <gmock/gmock.h>

#include "armies/listed.hpp"

namespace astragal::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::string html_table(const std::string& rows) {
    return fmt::format("<table><tr><th>Unit<th>Type<th>Points<th>Special{}</table>", rows);
}

TEST(WebPage, IsKnownByItsContentWhateverItsName) {
    const std::string page = contents_of(list_path("page.html"));
    for (const char* name : {"page.html", "Pasted list.txt", "army.xls"}) {
        EXPECT_THAT(stat_lines(import_army({name, page, "hail-caesar"})),
                    ElementsAre("Fen spears: medium-infantry 6 6 3 0 5+ 6"))
            << name;
    }
    for (const char* paste :
         {"Unit\tType\nHill men\twarband", "<tr><td>Unit<td>Type<tr><td>Hill men<td>warband",
          "Version:0.9\r\n<table><tr><td>Unit<td>Type<tr><td>Hill men<td>warband"}) {
        EXPECT_THAT(unit_names(import_army({"Pasted list.html", paste, "hail-caesar"})),
                    ElementsAre("Hill men"))
            << paste;
    }
}

TEST(WebPage, ACellIsWhatAReaderSeesInIt) {
    const Imported list = imported_text(html_table(R"(
        <tr><td> 1<sup>st</sup>&nbsp;<b>C&eacute;l</b>tes
          &amp; kin<script>if (a<b) "</td>"</script><!-- <td> --><td>warband<svg><text>x</text></svg>
        <td><span style="display: none">00</span><s>30</s> 2<i>5</i><sup>[1]</sup>
        <td>Drilled<br>Elite<table><tr><td>Stubborn</table>
        <tr><td>Hill men<td><select><option>archers<option selected>warband</select><td><input value="24">)"));
    EXPECT_THAT(unit_names(list), ElementsAre("1st Céltes & kin", "Hill men"));
    EXPECT_THAT(prices_of(list), ElementsAre(25, 24));
    EXPECT_THAT(specials_of(list.army.units[0]),
                UnorderedElementsAre("drilled", "elite", "stubborn"));
    EXPECT_THAT(list.skipped, IsEmpty());
}

TEST(WebPage, ADescriptionIsNoPartOfAName) {
    for (const char* description :
         {"<span>They fear pikes.</span>", " <small>Bane of all pikes.</small>",
          "<span class=unit-desc>Bane of pikes</span>",
          "<b style='display: block'>Bane of pikes</b>"}) {
        const Imported list = imported_text(
            html_table(fmt::format("<tr><td><b>Levy</b>{}<td>light-infantry", description)));
        EXPECT_THAT(unit_names(list), ElementsAre("Levy")) << description;
        EXPECT_THAT(specials_of(list.army.units.at(0)), IsEmpty()) << description;
    }
}

TEST(WebPage, CellsThatSpanKeepTheOthersInTheirColumns) {
    const Imported list = imported_text(R"(<table><caption>Marsh host</caption>
        <tr><th>Division<th>Unit<th>Type<th>Clash<th>Sustained<th>Points
        <tr><td rowspan=2>Left<td>A<td colspan=3>warband<td>21
        <tr><td>B<td>warband<td>8<td>7<td>22
        <tbody><tr><td rowspan=0>Right<td>C<td>warband<td colspan=2><td>23
        <tr style="display:none"><td>D<td>warband<td><td><td>24
        <tr><td>E<td>warband<td><td><td>25</table>)");
    EXPECT_EQ(list.army.name, "Marsh host");
    EXPECT_THAT(prices_of(list), ElementsAre(21, 22, 23, 25));
    EXPECT_THAT(divisions_of(list), ElementsAre("Left", "Left", "Right", "Right"));
    EXPECT_THAT(skipped_lines(list), ElementsAre("D: its row is hidden"));
}

TEST(WebPage, SeveralTablesAreOneListUnlessOneIsChosen) {
    const std::string page = fmt::format(
        "<table><tr><td><a>Home</a><td><h2>Left wing</h2>{}<h2>Right wing</h2>{}<tr><td>By "
        "Ann</table>"
        "<table><tr><td>Won<td>3<tr><td>Lost<td>1</table>",
        html_table("<tr><td>A<td>warband<td>21"), html_table("<tr><td>B<td>warband<td>22"));
    const Imported list = imported_text(page);
    EXPECT_THAT(divisions_of(list), ElementsAre("Left wing", "Right wing"));
    EXPECT_THAT(list.skipped, IsEmpty());
    EXPECT_THAT(list.sheets, ElementsAre("All together", "Left wing", "Right wing"));
    EXPECT_THAT(list.notes, Contains(HasSubstr("headings are not read: the page has 1")));
    EXPECT_THAT(
        unit_names(import_army({.bytes = page, .rule_set = "hail-caesar", .sheet = "Right wing"})),
        ElementsAre("B"));
}

TEST(WebPage, ThatASpreadsheetSavedIsRead) {
    const Imported list = import_army(
        {.bytes = contents_of(list_path("marsh-host.html")), .rule_set = "hail-caesar"});
    EXPECT_EQ(stat_lines(list).at(0), "Fen spears: medium-infantry 7 6 3 0 4+ 6");
    EXPECT_THAT(prices_of(list), ElementsAre(27, 25, 1200, 24));
    EXPECT_THAT(list.sheets, ElementsAre("All together", "Marsh host", "Allies"));

    const Imported google =
        imported_text(R"(<table><tr><th class="row-header"><th class="column-headers-background">A
        <tr><th class="row-headers-background">1<td>Unit<td>Type<tr><th class="row-headers-background">2<td><td>
        <tr><th class="row-headers-background">3<td>Hill men<td>warband</table>)");
    EXPECT_THAT(unit_names(google), ElementsAre("Hill men"));
    EXPECT_THAT(google.skipped, IsEmpty());
}

TEST(WebPage, IsInItsDeclaredEncodingUnlessItIsUtf8) {
    const std::string head =
        R"(<meta http-equiv=Content-Type content="text/html; charset=ISO-8859-1">)";
    for (const char* name : {"C\xE9ltes", "Céltes"}) {
        EXPECT_THAT(unit_names(imported_text(
                        head + html_table(fmt::format("<tr><td>{}<td>warband", name)))),
                    ElementsAre("Céltes"));
    }
    EXPECT_THAT(refusal_of_list(html_table("<tr><td>C\xE9ltes<td>warband")),
                HasSubstr("not UTF-8"));
}

TEST(WebPage, WithNoListOrPastALimitSaysSo) {
    std::string styles = "<div><p>";
    for (int each = 0; each < 900; ++each) styles += fmt::format("<b id={}>", each);
    for (const auto& [page, cause] : std::vector<std::pair<std::string, std::string>>{
             {"<html><p>Six warbands</html>", "has no table"},
             {"<table><tr><td>Won<td>3<tr><td>Lost<td>1</table>", "no row of headings"},
             {R"(<li class="rootselection"><h4>Foot [23 Points]</h4>)" +
                  html_table("<tr><td>A<td>warband"),
              "export the roster itself"},
             {times(100'000, "<div>"), "deeper than the limit of 1000"},
             {times(40'000, "<div><object></div></object>"), "deeper than the limit of 1000"},
             {"<div" + times(1000, " a") + ">", "limit of 200 attributes"},
             {"<div>" + times(200'000, "<br>"), "limit of 200000 tags"},
             {styles + times(50'000, "<p>x"), "more than the limit of 128 MB"},
         }) {
        EXPECT_THAT(refusal_of_list(page), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace astragal::test

#include <gmock/gmock.h>

#include "armies/listed.hpp"
#include "armies/options.hpp"

// A catalogue's links, modifiers, options and limits, and files that are given together.

namespace astragal::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// The catalogue of the fen folk with one change, and its library.
Imported fen_folk_with(const std::string& old, const std::string& fresh) {
    const auto changed = [&](const char* name) {
        return with_each_replaced(contents_of(list_path(name)), old, fresh);
    };
    return import_army({.name = "fen-folk.cat",
                        .bytes = changed("fen-folk.cat"),
                        .with = {{"fen-library.cat", changed("fen-library.cat")}}});
}

TEST(Catalogue, ALinkHasItsOwnNameCostAndRules) {
    const Imported list = imported_file("link-cost.cat");
    EXPECT_TRUE(list.is_catalogue);
    EXPECT_THAT(stat_lines(list), ElementsAre("Veteran Hvy Inf: heavy-infantry 7 7 3 0 4+ 6",
                                              "Hvy Inf: heavy-infantry 7 7 3 0 4+ 6"));
    EXPECT_THAT(prices_of(list), ElementsAre(32, 26));
    EXPECT_THAT(specials_of(list.army.units[0]), ElementsAre("elite"));
    EXPECT_THAT(specials_of(list.army.units[1]), IsEmpty());
    EXPECT_THAT(list.skipped, IsEmpty());
}

TEST(Catalogue, ALinkThatMakesAUnitFreeIsNoted) {
    const Imported list = imported_text(with_each_replaced(contents_of(list_path("link-cost.cat")),
                                                           R"(value="32")", R"(value="0.0")"));
    EXPECT_THAT(prices_of(list), ElementsAre(0, 26));
    EXPECT_THAT(list.inferred.at(0), Contains("Its link gives it a price of 0, in place of 26."));
}

TEST(Catalogue, AProfileInTheGameSystemIsReadIfThatIsGivenInEitherOrder) {
    const Imported list = imported_together({"profile-in-gst.cat", "system.gst"});
    EXPECT_THAT(stat_lines(list), ElementsAre("Hvy Inf: heavy-infantry 7 7 3 0 4+ 6",
                                              "Med Inf: medium-infantry 6 6 3 0 5+ 6"));
    EXPECT_THAT(list.skipped, IsEmpty());
    EXPECT_THAT(list.joined, IsEmpty());
    EXPECT_EQ(imported_together({"system.gst", "profile-in-gst.cat"}).toml, list.toml);
}

TEST(Catalogue, ALinkThatLeadsNowhereNamesTheFileToGive) {
    EXPECT_THAT(skipped_lines(imported_file("profile-in-gst.cat")),
                ElementsAre("Med Inf: its profile 'Med Inf' is in another file; give the game "
                            "system (a .gst file) together with this one"));
    EXPECT_THAT(skipped_lines(imported_file("fen-folk.cat")),
                ElementsAre(HasSubstr("give the catalogue 'Fen library' (a .cat file) or the game "
                                      "system 'Hail Caesar' (a .gst file)")));
    EXPECT_THAT(refusal_of_list(R"(<catalogue><entryLinks><entryLink name="Foot" targetId="x"/>
                                   </entryLinks></catalogue>)"),
                HasSubstr("Foot: what it links to is in another file"));
}

TEST(Catalogue, CertainModifiersAreAppliedAndOthersAreNoted) {
    const Imported list = imported_together({"fen-library.cat", "fen-folk.cat"});
    EXPECT_EQ(list.army.name, "Fen folk");
    ASSERT_EQ(list.army.units.size(), 2U);
    EXPECT_EQ(stat_lines(list)[1], "Fen Medium cavalry: medium-cavalry 9 6 3 0 4+ 6");
    EXPECT_THAT(specials_of(list.army.units[1]), UnorderedElementsAre("eager", "stubborn"));
    EXPECT_EQ(prices_of(list)[1], 27 + 4);
    EXPECT_THAT(list.inferred[1], Contains(HasSubstr("A modifier of its price is not worked out")));

    const Imported grouped =
        fen_folk_with("<modifierGroup>",
                      R"(<modifierGroup><conditions><condition type="atLeast"/></conditions>)");
    EXPECT_EQ(stat_lines(grouped)[1], "Fen Medium cavalry: medium-cavalry 9 5 3 0 4+ 6");
    EXPECT_THAT(grouped.inferred[1], Contains(HasSubstr("A modifier of its sustained")));
}

TEST(Catalogue, AModifierThatCannotBeWorkedOutSkipsItsEntry) {
    EXPECT_THAT(skipped_lines(fen_folk_with(R"(type="increment" field="cl")",
                                            R"(type="increment" field="sp")")),
                ElementsAre("Fen Medium cavalry: the modifier 'increment' cannot be worked out on "
                            "its rules, 'Eager'"));
}

TEST(Catalogue, AHiddenEntryIsSkipped) {
    EXPECT_THAT(skipped_lines(fen_folk_with(R"(id="to-riders")", R"(hidden="true")")),
                ElementsAre("Fen Medium cavalry: its catalogue hides it"));
}

TEST(Catalogue, AnUpgradeThatMustBeTakenIsPartOfItsUnit) {
    const Imported list = imported_together({"fen-folk.cat", "fen-library.cat"});
    EXPECT_EQ(prices_of(list)[0], 23 + 3);
    EXPECT_THAT(specials_of(list.army.units[0]), ElementsAre("steady"));
}

TEST(Catalogue, OtherUpgradesAreOptionsAndConstraintsAreLimits) {
    const Imported list = imported_together({"fen-folk.cat", "fen-library.cat"});
    const Tree unit = listed_entry(list.army.units.at(0));
    std::vector<std::string> options;
    for (const UnitOption& each : options_of(unit)) {
        options.push_back(fmt::format("{} {:+} [{}]: {}", each.name, each.points->value,
                                      each.one_of.value_or(""), each.effect()));
    }
    EXPECT_THAT(options, ElementsAre("Mail +1 []: save 4+", "Veterans +3 [Quality]: elite",
                                     "Levy -3 [Quality]: levy"));
    EXPECT_EQ(unit.find("least")->text(), "2");
    EXPECT_EQ(unit.find("most")->text(), "6");
    EXPECT_THAT(list.skipped, IsEmpty());
}

TEST(Catalogue, LinksThatLoopOrMultiplyEnd) {
    EXPECT_THAT(skipped_lines(fen_folk_with(R"(targetId="quality")", R"(targetId="spears")")),
                Contains("Quality: it links to an entry that holds it"));

    std::string entries;
    for (int level = 0; level < 40; ++level) {
        const std::string link = fmt::format(R"(<entryLink targetId="{}"/>)", level + 1);
        entries += fmt::format(
            R"(<selectionEntry id="{}" name="{}"><entryLinks>{}</entryLinks></selectionEntry>)",
            level, times(9000, "x"), times(2, link));
    }
    EXPECT_THAT(refusal_of_list(fmt::format(
                    "<catalogue><selectionEntries>{}</selectionEntries></catalogue>", entries)),
                HasSubstr("its links unfold to more than the limit of 64 MB"));
}

TEST(FilesTogether, SeparateListsAreJoinedAndSaySo) {
    const Imported list = imported_together({"roster.json", "typed.ods"});
    EXPECT_THAT(unit_names(list), ElementsAre("Fen spears", "Pikes", "Many", "Many"));
    EXPECT_THAT(list.joined, ElementsAre("roster.json", "typed.ods"));
    EXPECT_THAT(list.notes, Contains(HasSubstr("are separate lists, and are joined into one")));
    EXPECT_THAT(skipped_lines(list), ElementsAre(HasSubstr("(in typed.ods)")));
}

TEST(FilesTogether, AreGivenAtTheCommandLine) {
    const std::string cat = list_path("profile-in-gst.cat");
    EXPECT_THAT(run_line(fmt::format("import {} {}", list_path("system.gst"), cat)).out,
                HasSubstr(R"(name = "Med Inf")"));
    EXPECT_TRUE(is_refused(fmt::format("import {0} {0}", cat), {"the same list"}));
    for (const char* name : {"list.xlsx", "typed.ods", "page.html", "roster.json", "system.gst"})
        EXPECT_TRUE(is_refused("check " + list_path(name), {"make an army of it first"})) << name;
}

TEST(FilesTogether, AreAllRefusedIfOneIs) {
    const auto refusal_with = [](const Source& other) {
        return refusal_of_request(
            {.name = "a.json", .bytes = contents_of(list_path("roster.json")), .with = {other}});
    };
    EXPECT_THAT(refusal_with({"b.csv", "nothing,known"}),
                HasSubstr("b.csv: it has no row of headings"));
    EXPECT_THAT(refusal_with({"b.toml", "format = 1"}), HasSubstr("b.toml: an army's own file"));
}

}  // namespace
}  // namespace astragal::test

#include <gmock/gmock.h>

#include "armies/cards.hpp"
#include "armies/listed.hpp"

namespace astragal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Spreadsheet, ARowGivesOnlyWhatDiffersFromItsType) {
    const Imported host = imported_file("war-host.csv");
    EXPECT_THAT(stat_lines(host),
                ElementsAre("Oath-sworn: warband 10 6 2 0 4+ 6", "Hill men: warband 9 6 2 0 5+ 6",
                            "Céilí riders: medium-cavalry 8 5 3 0 5+ 6",
                            "Levy spears: light-infantry 5 4 2 0 6+ 6"));
    EXPECT_THAT(specials_of(host.army.units[0]), ElementsAre("wild-fighters"));
    EXPECT_THAT(host.army.units[0].listing.unenforced, ElementsAre("Woad"));
    EXPECT_THAT(host.inferred[3], ElementsAre(HasSubstr("nearest to those of light-infantry")));
    EXPECT_EQ(host.points, 34 + 28 + 27 + 15);
}

TEST(Spreadsheet, IsTheSameArmyHoweverItWasSaved) {
    const std::string clean = "name,troop,sustained,short-range,save\nGuard,warband,7,3,4+\n";
    for (const std::string& text : {
             with_each_replaced(clean, ",", ";"),
             with_each_replaced(clean, ",", "\t"),
             with_each_replaced(clean, ",", " , "),
             with_each_replaced(clean, "\n", "\r\n"),
             with_each_replaced(clean, "\n", "\r"),
             with_each_replaced(clean, "\n", ",,\n,,,,,,\n\n"),
             clean.substr(0, clean.size() - 1),
             "\xEF\xBB\xBF" + clean,
             "My army, for Tuesday\n\n" + clean,
             "sep=;\n" + with_each_replaced(clean, ",", ";"),
             std::string("MORALE SAVE,Short Range,Sustain,Type,Unit\n4,3.0,7,WARBAND,\"Guard\"\n"),
             std::string(",Unit,Troop Type,Sustain,Short Range:,Morale\n,Guard,Warband,7,3,4+\n"),
         }) {
        EXPECT_EQ(imported_text(text).toml, imported_text(clean).toml) << text;
    }
    EXPECT_THAT(stat_lines(imported_text(clean)), ElementsAre("Guard: warband 9 7 3 0 4+ 6"));
}

TEST(Spreadsheet, InAnotherEncodingIsRefusedUntilThatIsNamed) {
    const std::string latin = "name,troop\nC\xE9ltes,warband\n";
    EXPECT_TRUE(mentions(refusal_of_list(latin), {"line 2", "not UTF-8", "CSV UTF-8"}));
    EXPECT_EQ(import_army({"list", latin, "hail-caesar", "windows-1252"}).army.units[0].name,
              "Céltes");

    std::string wide = "\xFF\xFE";
    for (const char byte : latin) wide.append({byte, '\0'});
    EXPECT_THAT(refusal_of_list(wide), HasSubstr("--encoding utf-16"));
    EXPECT_EQ(import_army({"list", wide, "hail-caesar", "utf-16"}).army.units[0].name, "Céltes");
}

TEST(Spreadsheet, ABadRowIsSkippedWithItsLineAndCause) {
    const Imported list = imported_text(
        "name,troop,clash,painted\n\"Two\nlines\",warband,,yes\nTypo,warbnad\nWordy,warband,nine\n"
        "Spilt,warband,9,no,over\n");
    EXPECT_THAT(stat_lines(list),
                ElementsAre("Two: warband 9 6 2 0 5+ 6", "Spilt: warband 9 6 2 0 5+ 6"));
    ASSERT_THAT(skipped_names(list), ElementsAre("Typo", "Wordy"));
    EXPECT_EQ(list.skipped[0].line, 4);
    EXPECT_TRUE(mentions(list.skipped[0].why, {"warbnad", "warband"}));
    EXPECT_TRUE(mentions(list.skipped[1].why, {"clash", "nine"}));
    EXPECT_THAT(list.inferred[1], ElementsAre(HasSubstr("'over' is under no heading")));
    EXPECT_THAT(list.notes, ElementsAre(HasSubstr("painted")));
}

TEST(Spreadsheet, TotalsTitlesAndDashesAreNoUnits) {
    const Imported list = imported_text(
        "name,troop,clash,points\n-,-,-,-\nA,warband,9,20\nArmy total,,9,20\n,TOTAL:,9,20\nHeavy "
        "cavalry division\n");
    EXPECT_THAT(stat_lines(list), ElementsAre("A: warband 9 6 2 0 5+ 6"));
    EXPECT_THAT(skipped_names(list),
                ElementsAre("-", "Army total", "TOTAL:", "Heavy cavalry division"));
}

TEST(Spreadsheet, TotalsInOtherLanguagesAndRemarksAreNoUnits) {
    EXPECT_THAT(
        skipped_names(imported_text("Name;Figures\nRitter;8\nKnechte;20\nSumme;28\n", "marnon")),
        ElementsAre("Summe"));
    EXPECT_THAT(
        skipped_names(imported_text("Unit,Type,Points\nSkirmishers\nVelites,skirmishers,11\n"
                                    "Elephants not painted yet\n,archers\nGeneral\n")),
        ElementsAre("Skirmishers", "Elephants not painted yet"));
    EXPECT_THAT(skipped_names(imported_text("Unit,Type\nSkirmishers\nVelites,skirmishers\n")),
                ElementsAre());
}

TEST(Spreadsheet, ATypeInThePlayersWordsIsTheNameOfARowWithNone) {
    EXPECT_THAT(stat_lines(imported_text("Troop Type,Clash,Sustained,Short,Long,Save,Stamina\n"
                                         "Praetorian heavy infantry,8,7,3,0,4+,6\nwarband\n")),
                ElementsAre("Praetorian heavy infantry: heavy-infantry 8 7 3 0 4+ 6",
                            "Warband: warband 9 6 2 0 5+ 6"));
}

TEST(Spreadsheet, ANamedTypeTakesItsSizeFromTheNameButNotFromStamina) {
    const Imported list =
        imported_text("Unit,Type,Stamina\nLarge warband,warband\nHardy,warband,8\n");
    EXPECT_EQ(list.army.units[0].values.find("size")->text(), "large");
    EXPECT_EQ(stat_lines(list)[1], "Hardy: warband 9 6 2 0 5+ 8");
}

TEST(Spreadsheet, UnitsMayBeACountAndAFiguresCostIsNoPrice) {
    EXPECT_EQ(imported_text("Troop Type,Units\nlegionaries,4\narchers,2\n").army.units.size(), 6U);
    EXPECT_EQ(imported_text("Units,Type\nX,legionaries\n9,archers\n").army.units[1].name, "9");

    const Imported list = imported_text("Type,Figures,Cost/fig\nhoplites,32,5\n", "successors");
    EXPECT_FALSE(list.army.units.front().listing.points);
    EXPECT_THAT(list.notes, ElementsAre(HasSubstr("Cost/fig")));
}

TEST(Spreadsheet, SaysHowItReadsANumberThatCouldBeAFraction) {
    const Imported list = imported_text(
        "Unit;Men;Melee;Defence;Points\nA;1.000;22;17;12.500\nB;1000;22;17;1.000.000\n",
        "age-of-magic");
    EXPECT_THAT(list.inferred.at(0), testing::IsSupersetOf({HasSubstr("is read as 1000."),
                                                            HasSubstr("is read as 12500.")}));
    EXPECT_THAT(list.inferred.at(1), testing::Each(testing::Not(HasSubstr("is read as"))));
}

TEST(Spreadsheet, SaysThatACommandersPriceIsRounded) {
    EXPECT_THAT(imported_text("Unit,Type,Points\nVarus,general,20.5\nI,legionaries,30\n").notes,
                ElementsAre("Varus: Its 20.5 points are rounded to 21."));
}

TEST(Spreadsheet, FromAGermanProgramIsTheSameArmy) {
    EXPECT_EQ(imported_text("Unit;Men;Melee;Defence;Mounted;Points\nA;1.000;22;17;WAHR;1.200\n"
                            "B;300;20;15;FALSCH;90\n",
                            "age-of-magic")
                  .toml,
              imported_text("Unit,Men,Melee,Defence,Mounted,Points\nA,1000,22,17,true,1200\n"
                            "B,300,20,15,false,90\n",
                            "age-of-magic")
                  .toml);
}

TEST(Spreadsheet, ASubGeneralIsNotTheGeneral) {
    const auto commanders =
        imported_text("Name,Type\nAntony,Sub-general\nCaesar,General\nTenth,legionaries\n")
            .army.commanders;
    ASSERT_EQ(commanders.size(), 2U);
    EXPECT_EQ(commanders[0].general, std::nullopt);
    EXPECT_EQ(commanders[1].general, true);
}

TEST(Spreadsheet, AnUnnamedTypeIsTheNearestAtAnySize) {
    EXPECT_THAT(stat_lines(imported_text("name,clash,sustained,short,long,save,stamina\n"
                                         "Scout riders,5,3,2,0,6+,4\n")),
                ElementsAre("Scout riders: light-cavalry 5 3 2 0 6+ 4"));
}

TEST(Spreadsheet, MayHoldSeveralTablesAndHeadingsOfTwoRows) {
    const Imported list = imported_text(
        "Name,Unit\nA,legionaries\n\nUnit,Type,Combat,,Pts/unit,Cost (total),Qty\n"
        ",,Clash,Sustained\nB,warband,8,4,20,40,2x\n");
    EXPECT_THAT(stat_lines(list),
                ElementsAre("A: legionaries 7 7 3 0 4+ 6", "B: warband 8 4 2 0 5+ 6",
                            "B: warband 8 4 2 0 5+ 6"));
    EXPECT_EQ(list.points, 32 + 20 + 20);
}

TEST(Spreadsheet, ARowWithStaminaIsAUnitAndATitleMakesACommander) {
    const Imported list = imported_text(
        "Unit,Clash,Sustained,Stamina,Ld\nHeavy infantry,7,7,6,8\nGeneral,3,3,-\nLabienus,,,,9\n");
    EXPECT_THAT(stat_lines(list), ElementsAre("Heavy infantry: heavy-infantry 7 7 3 0 4+ 6"));
    EXPECT_EQ(list.army.commanders.size(), 2U);
}

TEST(Spreadsheet, SpecialRulesMayBeDividedInAnyUsualWay) {
    for (const char* cell :
         {"Drilled - Elite", "drilled: elite", "Drilled / Elite", "Drilled and Elite",
          "Drilled. Elite", "Drilled, Elite (4+)", "Drilled: one free move on a failure, Elite",
          "Drilled: a free move, Elite: re-roll one die",
          "Drilled - one free move; Elite - re-roll one die",
          "Drilled (one free move, even on a failure: see p. 3), Elite",
          "Drilled - It gets one move, even on a failure.\nExtra to make unit Elite"}) {
        const Imported list =
            imported_text(fmt::format("name,troop,special\nA,warband,\"{}\"", cell));
        EXPECT_THAT(specials_of(list.army.units[0]),
                    testing::UnorderedElementsAre("drilled", "elite"))
            << cell;
        EXPECT_THAT(list.army.units[0].listing.unenforced, testing::IsEmpty()) << cell;
    }
}

TEST(Spreadsheet, ANameGivesWeapons) {
    const Imported list = imported_text(
        "Unit,Type\nSlingers,skirmishers\nHastati with pila,heavy-infantry\n"
        "Triarii without pila,heavy-infantry\n");
    EXPECT_EQ(stat_lines(list)[0], "Slingers: skirmishers 3 2 2 2 none 4");
    EXPECT_EQ(list.army.units[0].values.find("missile")->text(), "sling");
    EXPECT_THAT(specials_of(list.army.units[1]), ElementsAre("pilum"));
    EXPECT_THAT(specials_of(list.army.units[2]), ElementsAre());
}

TEST(Spreadsheet, OtherRulesTakePlayersWordsToo) {
    const Imported garrison = imported_text(
        "Unit,Figures,Armor,Type,Commander\nMounted knights,8,Full,,Y\nLevy,10,None,Infantry,N\n",
        "marnon");
    EXPECT_EQ(army_table(garrison.army).rows, (std::vector<std::vector<std::string>>{
                                                  {"Mounted knights", "8", "full", "horse", "yes"},
                                                  {"Levy", "10", "unarmoured", "foot", "no"}}));
    const Imported herd = imported_text("Unit,Type,Figures\nAjax,Elephant,1\n", "successors");
    EXPECT_EQ(herd.army.units[0].values.find("troop")->text(), "elephants");
}

TEST(Spreadsheet, CountsCopiesAndTellsCommandersFromUnits) {
    const Imported list =
        imported_text("Unit,Type,Qty,Leadership\nBoudica,General,,9\nTribe,warband,3,0\n");
    EXPECT_EQ(list.army.units.size(), 3U);
    ASSERT_EQ(list.army.commanders.size(), 1U);
    EXPECT_EQ(list.army.commanders[0].leadership->value, 9);
    EXPECT_EQ(list.army.commanders[0].general, true);

    const ListedArmy mustered = muster_army(army_in({"army", list.toml}), Rulebook(*list.set));
    EXPECT_EQ(mustered.units[0].name, "Tribe 1");
    EXPECT_EQ(mustered.units[2].name, "Tribe 3");
}

TEST(Spreadsheet, ThatCannotBeReadSaysWhy) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {" \n", "empty"},
             {"apples,pears\n1,2\n", "no row of headings"},
             {"name,troop\n", "no unit"},
             {"name,save,morale\nA,4+,5+\n", "both give `save`"},
             {"name,troop\nA,warband\n\"B,warband\n", "line 3: a quotation mark"},
             {R"({"roster": {}})", "has no Hail Caesar unit"},
         }) {
        EXPECT_THAT(refusal_of_list(text), HasSubstr(cause));
    }
}

TEST(Spreadsheet, PastALimitIsRefusedByThatLimit) {
    const std::string top = "name,troop,count\n";
    for (const auto& [text, limit] : std::vector<std::pair<std::string, std::string>>{
             {std::string((8U << 20U) + 1, 'a'), "8 MB"},
             {top + times(5, "A,warband,500\n"), "2000 units"},
             {top + times(5001, "A\n"), "5000 entries"},
             {top + times(200'000, "A,"), "200000 cells"},
             {"name" + times(200, ",x"), "200 columns"},
         }) {
        EXPECT_THAT(refusal_of_list(text), HasSubstr(limit));
    }
    EXPECT_EQ(imported_text(top + times(4, "A,warband,500\n")).army.units.size(), 2000U);
}

}  // namespace
}  // namespace astragal::test

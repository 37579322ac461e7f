#include "lab/draft.hpp"

#include <gmock/gmock.h>

#include "formats/toml.hpp"
#include "lab/values.hpp"
#include "platform/read_file.hpp"

namespace astragal::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> values_in(std::string_view text) {
    std::vector<std::string> values;
    for (const Tree& value : parse_values(text)) values.push_back(value.text());
    return values;
}

std::string refusal_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

int strength_of(const Opening& opening, std::string_view handle) {
    const UnitId unit = opening.game->scenario().names.find(handle);
    return opening.game->whole_picture().entries.at(index_of(unit)).full_strength;
}

TEST(Values, AreARangeOrAList) {
    EXPECT_THAT(values_in("3..5"), ElementsAre("3", "4", "5"));
    EXPECT_THAT(values_in(" -1 .. 4 BY 2 "), ElementsAre("-1", "1", "3"));
    EXPECT_THAT(values_in("0.1..0.3:0.1"), ElementsAre("0.1", "0.2", "0.3"));
    EXPECT_THAT(values_in("8, 2.5,green"), ElementsAre("8", "2.5", "green"));
}

TEST(Values, AreRefusedByName) {
    for (const auto& [text, why] :
         std::map<std::string, std::string>{{"9..3", "'9..3': the range is empty"},
                                            {"", "the range is empty"},
                                            {"1..5 by 0", "the step must be above 0"},
                                            {"1..1000", "1000 values, and the limit is 100"},
                                            {"1..", "a range is written as"},
                                            {"6-20", "a range is written as"},
                                            {"2,2.0", "given twice"}})
        EXPECT_THAT(refusal_of([&] { parse_values(text); }), HasSubstr(why));
}

TEST(Draft, FindsAValueByAnySpellingOfItsPath) {
    const Draft raphia(find_source("raphia"), std::nullopt);
    for (const char* path :
         {"Ptolemy.Gauls.figures", "sides.ptolemy.units.GAULS.figures", "1.11.figures"})
        EXPECT_EQ(strength_of(*raphia.with(path, {std::int64_t{7}}), "P15"), 7) << path;
    EXPECT_EQ(strength_of(*raphia.opening(), "P15"), 10);
    EXPECT_EQ(raphia.with("turns", {std::int64_t{3}})->game->scenario().turn_limit, 3);
}

TEST(Draft, SetsAValueThatWasLeftToItsDefault) {
    const Draft watling(find_source("watling-street"), std::nullopt);
    EXPECT_EQ(strength_of(*watling.with("Britons.Royal warband.stamina", {std::int64_t{9}}), "B1"),
              9);
}

TEST(Draft, KeepsItsHouseRulesWhenAnotherNumberChanges) {
    const Draft raphia(find_source("raphia"),
                       parse_toml({"club.toml", "victory.beaten-percent = 30"}));
    const Tree data =
        raphia.with("house.movement.charge_percent", {std::int64_t{200}})->book.data();
    EXPECT_EQ(data.find("victory")->find("beaten-percent")->text(), "30");
    EXPECT_EQ(data.find("movement")->find("charge-percent")->text(), "200");
}

TEST(Draft, RefusesAPathOrAValueByName) {
    const Draft raphia(find_source("raphia"), std::nullopt);
    const auto why = [&](const Draft& draft, const char* path, std::int64_t value = 2) {
        return refusal_of([&] { std::ignore = draft.with(path, {value}); });
    };
    EXPECT_THAT(why(raphia, "Ptolemy.Gaul.figures"),
                AllOf(HasSubstr("unknown path 'Ptolemy.Gaul.figures'"),
                      HasSubstr("Ptolemy.Gauls.figures")));
    EXPECT_THAT(why(raphia, "Ptolemy.Gauls.figurs"),
                AllOf(HasSubstr("'figurs'"), HasSubstr("figures")));
    EXPECT_THAT(why(raphia, "turn"), AllOf(HasSubstr("'turn'"), HasSubstr("'turns'")));
    EXPECT_THAT(why(raphia, "house.victory.beaten"), HasSubstr("'beaten'"));
    EXPECT_THAT(why(raphia, "Ptolemy.Gauls"), HasSubstr("several values"));
    EXPECT_THAT(why(raphia, "turns", 0), HasSubstr("with 'turns' as '0'"));
    EXPECT_THAT(why({find_source("watling-street"), std::nullopt}, "Britons.Chariots.clash"),
                HasSubstr("2 have the name 'Chariots'; give its number in the list, such as 14"));
}

TEST(Draft, LeavesOutAShipWithAllThatItCarries) {
    const Draft tyre(find_source("tyre"), std::nullopt);
    const auto entries = tyre.entries();
    const auto ship = std::ranges::find(entries, "Admetus's ship", &Draft::Entry::name);
    EXPECT_EQ(tyre.without(*ship)->game->whole_picture().entries.size() + 3,
              tyre.opening()->game->whole_picture().entries.size());
}

}  // namespace
}  // namespace astragal::test

#include "formats/ledger.hpp"
#include "formats/toml.hpp"
#include "rules/age_of_magic/scripted_battle.hpp"

namespace astragal::age_of_magic {
namespace {

Rulebook book_under(const std::string& house) {
    return Rulebook(find_rule_set("age-of-magic"), {parse_toml({"house", house})});
}

std::string rule_under(const std::string& house, std::string_view id) {
    const Ledger ledger = ledger_of(book_under(house));
    return ledger.find(id).text.text;
}

TEST(MagicTexts, AM20_GivesThePercentagesAtWhichMoraleDrops) {
    EXPECT_THAT(rule_under("", "AM-20"), HasSubstr(": 10, 25, 50 (house:"));
    EXPECT_THAT(rule_under("consequences.drops = [5, 15]", "AM-20"), HasSubstr(": 5, 15 ("));
    EXPECT_THAT(rule_under("consequences.drops = []", "AM-20"), HasSubstr(": none ("));
}

TEST(MagicTexts, AM11_AM12_GiveTheirTables) {
    EXPECT_THAT(rule_under("", "AM-11"),
                HasSubstr("0% up to 0, 1% up to 3, 2% up to 6, 4% up to 9"));
    EXPECT_THAT(rule_under("", "AM-12"), HasSubstr("36% at 21, 63% at 30, 171% at 53."));
}

TEST(MagicTexts, AM8_AM9_AreMarkedOnlyForTheirOwnNumbers) {
    const auto marked_under = [](const char* house) {
        std::string ids;
        for (const RuleText& rule : ledger_of(book_under(house)).rules)
            ids += rule.is_amended ? rule.id : "";
        return ids;
    };
    EXPECT_EQ(marked_under("melee.cavalry.lance = 4"), "AM-8");
    EXPECT_EQ(marked_under("melee.facing.flank = 4"), "AM-9");
}

TEST(MagicTexts, AM3_TheSheetGivesBothCaps) {
    const Table caps = book_under("risk.most = 4").rules().sheet().reference.back();
    using testing::ElementsAre;
    EXPECT_THAT(caps.headings, ElementsAre("Dice", "2", "3", "4"));
    EXPECT_THAT(caps.rows, ElementsAre(ElementsAre("An opposed roll", "any", "9+", "12+"),
                                       ElementsAre("Any other", "any", "12+", "16+")));
}

}  // namespace
}  // namespace astragal::age_of_magic

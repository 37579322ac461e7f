#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/ledger.hpp"
#include "formats/toml.hpp"
#include "game/rule_data_reader.hpp"
#include "game/umpiring.hpp"
#include "support/refusal.hpp"

namespace astragal::test {
namespace {

Rulebook club_book(const std::string& house) {
    return Rulebook(find_rule_set("hail-caesar"), {parse_toml({"club.toml", house})});
}

std::string refusal_of_club(const std::string& house) {
    try {
        club_book(house);
    } catch (const InputError& refusal) {
        return refusal.what();
    }
    return "accepted";
}

/// The effect is on line 3.
std::string refusal_of_effect(const std::string& effect) {
    return refusal_of_club("[special-rules.falx]\neffects = [\n{ " + effect + " },\n]\n");
}

const std::string falx = R"([special-rules.falx]
text = "Cuts through shields."
points = 2
effects = [{ on = "enemy-save", add = -1, when = ["fighting", "first-round"] }]
)";

TEST(SpecialRules, AnUnknownWordIsRefusedWithItsLineAndTheNearest) {
    EXPECT_TRUE(mentions(refusal_of_effect(R"(on = "enemy-saev", add = 1)"),
                         {"club.toml, line 3", "falx", "unknown roll", "'enemy-save'"}));
    EXPECT_TRUE(mentions(refusal_of_effect(R"(on = "hit", add = 1, when = ["not-chargin"])"),
                         {"line 3", "unknown condition", "'charging'"}));
    EXPECT_TRUE(mentions(refusal_of_effect(R"(on = "hit", rerols = 1)"), {"line 3", "'rerolls'"}));
    EXPECT_TRUE(mentions(refusal_of_effect(R"(on = "hit", add = "{saves.pillum}")"),
                         {"line 3", "'pilum'"}));
    EXPECT_TRUE(mentions(refusal_of_club("\n[troops.triarii]\nlike = \"heavy-infantri\""),
                         {"line 3", "unknown troop type", "'heavy-infantry'"}));
    EXPECT_TRUE(
        mentions(refusal_of_club("[troops.triarii]\nlike = \"warband\"\nrules = [\"stuborn\"]"),
                 {"line 3", "unknown special rule", "'stubborn'"}));
    EXPECT_TRUE(
        mentions(refusal_of_club("troops.warbnad.clash = 10"), {"line 1", "'warband'", "like"}));
}

TEST(SpecialRules, AnEffectThatCouldNeverApplyIsRefused) {
    for (const char* effect : {
             R"(on = "hit", add = 1, when = ["shaken", "not-shaken"])",
             R"(on = "hit", add = 1, when = ["fighting", "shooting"])",
             R"(on = "hit", add = 1, when = ["charging", "not-first-round"])",
             R"(on = "hit", add = 1, when = ["against-cavalry", "against-skirmishers"])",
             R"(on = "hit", add = 1, when = ["not-fighting", "not-supporting", "not-shooting"])",
             R"(on = "save", add = 1, when = ["supporting"])",
             R"(on = "order", add = 1, when = ["first-round"])",
             R"(on = "hit", add = 0)",
         })
        EXPECT_TRUE(mentions(refusal_of_effect(effect), {"line 3", "could never apply"})) << effect;
    EXPECT_THAT(
        refusal_of_effect(R"(on = "hit", add = 1, when = ["uphill", "shaken", "not-shaken"])"),
        testing::HasSubstr("apply: 'shaken' and 'not-shaken' never hold together"));
    EXPECT_TRUE(mentions(refusal_of_effect(R"(on = "hit")"), {"line 3", "`add` or `rerolls`"}));
    EXPECT_TRUE(
        mentions(refusal_of_effect(R"(on = "move", rerolls = 1)"), {"line 3", "takes `add`"}));
    EXPECT_TRUE(
        mentions(refusal_of_club(falx + "yields-to = [\"falx\"]"), {"line 5", "never apply"}));
}

TEST(SpecialRules, ACycleOfLikenessesIsRefused) {
    EXPECT_TRUE(mentions(refusal_of_club("troops.a.like = \"b\"\ntroops.b.like = \"a\""),
                         {"line 1", "a is like b is like a"}));
    EXPECT_TRUE(mentions(refusal_of_club("troops.a.like = \"a\""), {"line 1", "cycle"}));
}

TEST(SpecialRules, EachLimitIsMetAndThenNamed) {
    const auto many = [](std::size_t count, const char* pattern) {
        std::string text;
        for (std::size_t each = 0; each < count; ++each)
            text += fmt::format(fmt::runtime(pattern), each);
        return text;
    };
    constexpr auto rule = "special-rules.r{}.effects = [{{ on = \"hit\", add = 1 }}]\n";
    EXPECT_EQ(ledger_of(club_book(many(most_own_special_rules, rule))).rules.back().id, "HC-250");
    EXPECT_TRUE(mentions(refusal_of_club(many(most_own_special_rules + 1, rule)),
                         {"line 151", "limit is 150"}));

    const auto with_effects = [&](std::size_t count) {
        return refusal_of_club("special-rules.r.effects = [" +
                               many(count, "{{ on = \"hit\", add = 1 }},") + ']');
    };
    EXPECT_EQ(with_effects(most_effects), "accepted");
    EXPECT_TRUE(mentions(with_effects(most_effects + 1), {"line 1", "limit is 12"}));

    constexpr auto type = "troops.t{}.like = \"warband\"\n";
    const std::size_t room = most_types - club_book("").data().find("troops")->keys().size();
    EXPECT_EQ(refusal_of_club(many(room, type)), "accepted");
    EXPECT_THAT(refusal_of_club(many(room + 1, type)), testing::HasSubstr("limit is 200"));

    const auto holding = [&](std::size_t count) {
        return refusal_of_club(many(count, rule) + "troops.warband.rules = [" +
                               many(count, "\"r{}\",") + ']');
    };
    EXPECT_EQ(holding(most_rules_of_a_unit), "accepted");
    EXPECT_THAT(holding(most_rules_of_a_unit + 1), testing::HasSubstr("at most 24"));
}

TEST(SpecialRules, AFileThatNamesNoRuleSetIsCheckedAsTheOneWhoseWordsItUses) {
    const Scratch scratch;
    const std::string file = scratch.write("club.toml", R"(
special-rules.falx.effects = [{ on = "enemy-save", add = -1, when = ["first-rund"] }]
troops.dacians.like = "warband"
)");
    EXPECT_TRUE(is_refused("check " + file, {"unknown condition", "'first-round'"}));
}

TEST(SpecialRules, AHugeTypeIsRefusedBeforeItIsCopied) {
    std::string house = "troops.heir.like = 'warband'\ntroops.warband.rules = [";
    for (int each = 0; each < 1000; ++each) house += "1,";
    EXPECT_TRUE(mentions(refusal_of_club(house + ']'), {"troops.warband", "limit of 1000 values"}));
}

TEST(SpecialRules, AKeyMustBeOneThatCanBeTyped) {
    EXPECT_THAT(refusal_of_club("special-rules.\"a,b\".points = 1"), testing::HasSubstr("comma"));
    EXPECT_THAT(refusal_of_club("special-rules.none.points = 1"), testing::HasSubstr("'none'"));
    EXPECT_THAT(refusal_of_club("special-rules.falx.ledger = 8"), testing::HasSubstr("`ledger`"));
    EXPECT_NE(refusal_of_club("special-rules.big-axe.points = 1\nspecial-rules.Big_Axe.points = 2"),
              "accepted");
}

TEST(SpecialRules, AClubsRuleIsInTheLedgerInItsOwnWords) {
    const Ledger ledger = ledger_of(club_book(falx + "[special-rules.odd]\ntext = \"{a} <b>\""));
    EXPECT_EQ(ledger.find("HC-101").text.text,
              "Falx: Cuts through shields. -1 to saves against its hits when it is a fighting unit "
              "and it is in its first round. It costs 2 points.");
    EXPECT_THAT(ledger.find("HC-102").text.text, testing::StartsWith("Odd: {a} <b>."));
    EXPECT_THAT(ledger.house_rules(), testing::HasSubstr("special-rules.falx is added"));
}

TEST(SpecialRules, OneOfOursThatIsRewrittenSaysSo) {
    const Ledger ledger =
        ledger_of(club_book(R"(special-rules.pilum.effects = [{ on = "dice", add = 2 }])"));
    EXPECT_TRUE(ledger.find("HC-8").is_amended);
    EXPECT_THAT(ledger.find("HC-8").text.text, testing::HasSubstr("+2 to its number of dice"));
}

TEST(SpecialRules, OneOfOursKeepsWhatIsNotAnEffect) {
    const Ledger ledger = ledger_of(club_book(R"(
special-rules.militia.effects = [{ on = "hit", add = -1 }]
special-rules.pilum.effects = []
)"));
    EXPECT_THAT(ledger.find("HC-66").text.text,
                testing::EndsWith("(House: besides, Militia: -1 to hit.)"));
    EXPECT_THAT(ledger.find("HC-8").text.text,
                testing::EndsWith("(House: in place of that, Pilum: It has no modifiers.)"));
}

TEST(OwnTypes, ATypeFollowsTheOneThatItIsLike) {
    const Scratch scratch;
    const auto steps = [&](const std::string& house, const std::string& type) {
        return run_line("resolve hail-caesar fight defender=archers rounds=1 --seed 1 attacker=" +
                        type + " --house " + scratch.write("club.toml", house))
            .out;
    };
    // In any order, through another, and with the house's change to the first.
    const std::string house =
        "troops.old-guard.like = \"guard\"\ntroops.guard.like = \"warband\"\n"
        "troops.warband.clash = 12\n";
    EXPECT_THAT(steps(house, "old-guard"), testing::HasSubstr("Old guard: 12 dice (clash)"));
    // It owes nothing to one of ours that has its key.
    EXPECT_THAT(steps("troops.hoplites.like = \"warband\"", "hoplites"),
                testing::HasSubstr("Hoplites: 9 dice (clash)"));
}

TEST(WordsOfACommand, AValueInQuotesIsOneWord) {
    EXPECT_THAT(words_of_command(R"( melee B1  reason="deep \"mud\" \\" x=1 )"),
                testing::ElementsAre("melee", "B1", R"(reason=deep "mud" \)", "x=1"));
    EXPECT_THROW(words_of_command(R"(melee reason="deep mud)"), InputError);
}

}  // namespace
}  // namespace astragal::test

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace astragal {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::vector<std::string> troops{"heavy-cavalry", "hoplites", "gauls", "siege-ballista"};

TEST(Names, IgnoreCaseAndTheKindOfSeparator) {
    EXPECT_EQ(canonical(" Heavy Cavalry_2 "), "heavy-cavalry-2");
    EXPECT_EQ(choose_name("troop", "SIEGE_ballista", troops), 3U);
    EXPECT_FALSE(find_name("heavycavalry", troops));
    EXPECT_FALSE(find_name("", troops));
    EXPECT_TRUE(same_name("\t gauls\r\n", "gauls"));
    EXPECT_TRUE(same_name(" ", ""));
    EXPECT_FALSE(same_name("gauls", "hauls"));
}

TEST(Names, AWrongOneGetsTheNearestAndAShortList) {
    EXPECT_EQ(unknown_name("troop", "hoplits", troops),
              "unknown troop 'hoplits'; did you mean 'hoplites'? "
              "(one of heavy-cavalry, hoplites, gauls, siege-ballista)");
    // Fewer edits lead to "gauls", but part of a name counts for more.
    EXPECT_THAT(unknown_name("troop", "cav", troops), HasSubstr("mean 'heavy-cavalry'"));
    EXPECT_EQ(unknown_name("troop", "x", {}), "unknown troop 'x'");
    EXPECT_LT(unknown_name("troop", std::string(100'000, 'x'), troops).size(), 200U);
}

TEST(Numbers, AreBaseTen) {
    EXPECT_EQ(parse_int("012", 0, 99), 12);
    EXPECT_EQ(parse_int(" +09 ", 0, 99), 9);
    EXPECT_EQ(parse_int("-5", -5, 5), -5);
    EXPECT_EQ(parse_seed("18446744073709551615"), UINT64_MAX);
    EXPECT_EQ(parse_decimal("010.50").scaled, 105'000);
}

TEST(Numbers, AnythingElseIsRefusedWithTheRange) {
    for (const char* text : {"", "0", "100", "0x10", "1e1", "1.0", "1 2", "+-1", "4294967297"}) {
        EXPECT_THAT([&] { parse_int(text, 1, 99); },
                    ThrowsMessage<InputError>(HasSubstr("from 1 to 99")))
            << text;
    }
    for (const char* text : {"-1", "18446744073709551616"}) {
        EXPECT_THROW(parse_seed(text), InputError) << text;
    }
    for (const char* text : {"", "nan", "inf", "1e300", "4,5"}) {
        EXPECT_THROW(parse_decimal(text), InputError) << text;
    }
}

TEST(Numbers, ADecimalIsWrittenAsItWasRead) {
    for (const char* text : {"0", "100", "-0.5", "0.0001", "12.05", "-1000.1234"}) {
        EXPECT_EQ(parse_decimal(text).text(), text);
    }
    EXPECT_EQ(parse_decimal("0.00006").text(), "0.0001");
}

TEST(Numbers, FlagsAreWords) {
    EXPECT_TRUE(parse_flag("Yes") && parse_flag("true"));
    EXPECT_FALSE(parse_flag("no") || parse_flag("FALSE"));
    EXPECT_THROW(parse_flag("maybe"), InputError);
}

TEST(Text, SplitsCountsAndQuotes) {
    EXPECT_THAT(split(",a,, b ", ", "), testing::ElementsAre("a", "b"));
    EXPECT_EQ((Count{1, "die", "dice"}.text()), "1 die");
    EXPECT_EQ((Count{0, "kill"}.text()), "0 kills");
    EXPECT_EQ(in_quotes("a\x1b[2J"), "'a\\x1b[2J'");
    EXPECT_EQ(in_quotes(std::string(61, 'x')), "'" + std::string(60, 'x') + "...'");
}

TEST(Text, TellsControlCharactersFromAccents) {
    EXPECT_FALSE(has_control_characters("Ptolémée, 90°"));
    EXPECT_FALSE(has_control_characters("a\nb", "\n"));
    EXPECT_TRUE(has_control_characters("a\nb"));
    EXPECT_TRUE(has_control_characters("\xc2\x9b"));
}

TEST(Problems, AreListedTogetherWithTheirPlaces) {
    Problems problems;
    EXPECT_NO_THROW(problems.raise());
    problems.add({"a.toml", 3}, "{} is wrong", "this");
    problems.attempt({"b.toml"}, [] { refused_at("key", [] { refuse("so is that"); }); });
    EXPECT_THAT([&] { problems.raise(); },
                ThrowsMessage<InputError>(
                    testing::StrEq("a.toml, line 3: this is wrong\nb.toml: key: so is that")));
}

}  // namespace
}  // namespace astragal

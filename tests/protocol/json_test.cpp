#include <limits>

#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "base/error.hpp"
#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/samples.hpp"

namespace astragal::test {
namespace {

using protocol::from_json;
using protocol::parse_object;
using protocol::to_json;

constexpr std::string_view whole_march =
    R"({"at":[1.5,-2.0],"type":"march","side":1,"usualPace":"very-fast","turns":3,)"
    R"("isForced":false,"cries":["[","{"],"byWayOf":["ford",{"at":[0.0,7.0]}],)"
    R"("losses":{"men":0.25,"mules":2.0}})";

TEST(JsonWriter, WritesEachKindOfMember) {
    const March march{{{1.5, -2}},
                      {},
                      Side::second,
                      Pace::very_fast,
                      3,
                      false,
                      {{"[", "{"}},
                      {"ford", Spot{{0, 7}}},
                      {{"men", 0.25}, {"mules", 2}}};
    EXPECT_EQ(to_json(march).text, whole_march);
}

TEST(JsonWriter, GivesNullForAnOptionalAndLeavesOutAnOmittable) {
    EXPECT_EQ(to_json(March{}).text,
              R"({"at":[0.0,0.0],"type":"march","side":0,"usualPace":"slow","turns":null,)"
              R"("cries":["",""],"byWayOf":[],"losses":{}})");
}

TEST(JsonWriter, WritesAnyTextSoThatAParserReadsItBack) {
    std::string text = "Ἱερὸς Λόχος";
    for (int letter = 0; letter < 128; ++letter) text += static_cast<char>(letter);
    EXPECT_EQ(boost::json::parse(to_json(text).text).as_string(), text);
}

TEST(JsonWriter, LosesNoPartOfANumber) {
    for (const double number : {0.1, 1.0 / 3, 1e-300, -1e21, 123'456'789.0})
        EXPECT_EQ(std::stod(to_json(number).text), number);
    EXPECT_EQ(to_json(std::numeric_limits<double>::infinity()).text, "null");
    EXPECT_EQ(to_json(std::int64_t{-4'102'444'800}).text, "-4102444800");
}

TEST(JsonReader, ReadsEachKindOfMember) {
    const auto order = from_json<std::variant<Halt, March>>(parse_object(whole_march));
    ASSERT_TRUE(std::holds_alternative<March>(order));
    EXPECT_EQ(to_json(order).text, whole_march);
}

std::string refusal_with(std::string_view key, const boost::json::value& value) {
    boost::json::value object = parse_object(whole_march);
    object.as_object()[key] = value;
    try {
        std::ignore = from_json<std::variant<Halt, March>>(object);
        return "accepted";
    } catch (const InputError& error) {
        return error.what();
    }
}

TEST(JsonReader, RefusesByItsKeyAValueThatIsMissingOrWrong) {
    using boost::json::array;
    EXPECT_EQ(refusal_with("usualPace", nullptr), "usualPace is missing");
    EXPECT_EQ(refusal_with("side", 2), "side: expected 0 or 1");
    EXPECT_EQ(refusal_with("turns", 1.5), "turns: expected a whole number");
    EXPECT_EQ(refusal_with("turns", 5'000'000'000), "turns: expected a number of up to a billion");
    EXPECT_EQ(refusal_with("isForced", "yes"), "isForced: expected true or false");
    EXPECT_EQ(refusal_with("at", array{1, 2, 3}), "at: expected a list of 2");
    EXPECT_EQ(refusal_with("cries", array{"a", nullptr}), "cries: expected text");
    EXPECT_EQ(refusal_with("byWayOf", "ford"), "byWayOf: expected a list");
    EXPECT_EQ(refusal_with("byWayOf", array{1, 2}), "byWayOf: expected an object");
    EXPECT_THAT(refusal_with("type", "run"), testing::StartsWith("unknown type 'run'"));
    EXPECT_THROW(parse_object("[]"), InputError);
    EXPECT_THROW(parse_object("{"), InputError);
}

TEST(JsonReader, TakesNullForWhatMayBeLeftOutAndIgnoresOtherKeys) {
    EXPECT_EQ(refusal_with("turns", nullptr), "accepted");
    EXPECT_EQ(refusal_with("isForced", nullptr), "accepted");
    EXPECT_EQ(refusal_with("banner", 1), "accepted");
}

}  // namespace
}  // namespace astragal::test

#include "formats/packed_tree.hpp"

#include <gtest/gtest.h>

#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"

namespace astragal::test {
namespace {

/// A line for each value, with its key, kind and place.
std::string outline_of(const Tree& tree) {
    std::string text = fmt::format("kind {} at {}: ", tree.value.index(), tree.place.text());
    if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& [key, entry] : *table) text += key + " is " + outline_of(entry);
    } else if (const auto* list = tree.as<Tree::List>()) {
        for (const Tree& item : *list) text += outline_of(item);
    } else {
        text += tree.text();
    }
    return text + '\n';
}

TEST(PackedTree, KeepsEveryKindOfValueWithItsLine) {
    const Tree tree = parse_toml(
        {"all.toml", std::string(200, '\n') + "long = \"" + std::string(300, 'x') + "\"\n" + R"(
            whole = [0, 127, 128, -1, 9223372036854775807, -9223372036854775808]
            parts = [4.5, -0.25]
            flags = [true, false]
            words = ["", "Ἀντίοχος", "a\u0000b"]
            empty = { list = [], table = {} })"});
    const Tree unpacked = unpack_tree(pack_tree(tree), "all.toml");
    EXPECT_EQ(outline_of(unpacked), outline_of(tree));
    EXPECT_EQ(unpacked.find("parts")->place.text(), "all.toml, line 204");
}

TEST(PackedTree, OfEachRuleSetIsWhatItsFileSays) {
    for (const RuleSet& set : rule_sets()) {
        Tree parsed = parse_toml(shipped_source(fmt::format("{}/data.toml", set.name)));
        take_heading(parsed);
        EXPECT_EQ(outline_of(Rulebook(set).data()), outline_of(parsed)) << set.name;
    }
}

}  // namespace
}  // namespace astragal::test

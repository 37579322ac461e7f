#include "engine/wire/page_facts.hpp"

#include "base/tree_reader.hpp"
#include "engine/wire/values.hpp"
#include "formats/rulebook.hpp"
#include "formats/toml.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {

BOOST_DESCRIBE_STRUCT(PageFacts::Work, (), (emblem, thickness))
BOOST_DESCRIBE_STRUCT(PageFacts::Legend, (), (headings, codes))
BOOST_DESCRIBE_STRUCT(PageFacts, (),
                      (short_title, night_phases, buying_phases, wait_verb, risk_verbs, counters,
                       counter_meanings, legends, nations, works, carriers, offers, for_work))

namespace {

/// Puts the data's own value in place of each that quotes one, as "{victory.turns}" does.
void fill_in_quoted(Tree& tree, const Tree& data) {
    if (auto* table = std::get_if<Tree::Table>(&tree.value)) {
        for (auto& [key, entry] : *table) fill_in_quoted(entry, data);
    } else if (const auto* text = tree.as<std::string>();
               text != nullptr && text->starts_with('{')) {
        const Tree* quoted = &data;
        for (const std::string_view key : split(*text, "{.}")) {
            quoted = quoted->find(key);
            if (quoted == nullptr) refuse("{}: the data has no {}", tree.place.text(), *text);
        }
        tree.value = quoted->value;
    }
}

PageFacts read_page_facts(const RuleSet& set) {
    Tree file = parse_toml(shipped_source(fmt::format("{}/pages.toml", set.name)));
    fill_in_quoted(file, Rulebook(set).data());
    Tree usual = file.take("usual").value_or(Tree{});
    Tree spare = file.take("spare-troop-values").value_or(Tree{});
    auto facts = from_tree<PageFacts>(file);
    facts.usual = std::move(usual);
    facts.spare_troop_values = std::move(spare);
    return facts;
}

}  // namespace

const PageFacts& page_facts_of(const RuleSet& set) {
    static const std::vector<PageFacts> all = list_of(rule_sets(), read_page_facts);
    return all.at(static_cast<std::size_t>(&set - rule_sets().data()));
}

}  // namespace astragal

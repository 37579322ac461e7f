#include <map>

#include "conformance/subjects.hpp"
#include "formats/html.hpp"
#include "formats/sheet_html.hpp"
#include "support/run.hpp"

// What is printed for players gives the data's values, and never its keys.

namespace astragal::test {
namespace {

/// Every value of some data, by its path. The items of a list have none.
void gather(const Tree& tree, const std::string& path, std::map<std::string, Tree>& values) {
    if (!path.empty()) values.emplace(path, tree);
    if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& [key, value] : *table) gather(value, path_to(path, key), values);
    }
}

/// Shorter and longer ones, and for a list of tables, one without each key of its first.
std::vector<Tree::List> lists_like(const Tree::List& list) {
    if (list.empty()) return {};
    std::vector<Tree::List> others{{}, {list.front()}, {list.begin(), list.end() - 1}, list};
    others.back().push_back(list.back());
    for (const std::string& key : list.front().keys()) others.emplace_back(list).front().take(key);
    return others;
}

class EveryPrintedText : public testing::TestWithParam<std::string> {
protected:
    EveryPrintedText() { gather(published.data(), "", values); }

    /// The braces in a text, and each word that is a dotted path of the data or the end of one.
    [[nodiscard]] std::set<std::string> keys_in(std::string_view text) const {
        std::set<std::string> found;
        if (text.find_first_of("{}") != std::string_view::npos) found.insert("a brace");
        for (std::string_view word : split(text, " \n\"'`,:;=*()[]<>{}|")) {
            while (word.ends_with('.')) word.remove_suffix(1);
            if (word.find('.') == std::string_view::npos) continue;
            const auto is_meant = [&](const auto& entry) {
                return ('.' + entry.first).ends_with('.' + canonical(word));
            };
            if (std::ranges::any_of(values, is_meant)) found.emplace(word);
        }
        return found;
    }

    /// A sheet's one list of what house rules have changed names the keys that their file does.
    [[nodiscard]] std::set<std::string> keys_in_sheet(std::string html,
                                                      const Ledger& ledger) const {
        html.erase(0, html.find("<body>"));
        const std::string changes = escaped(ledger.house_rules());
        if (!ledger.amendments.empty()) html.erase(html.find(changes), changes.size());
        return keys_in(html);
    }

    /// A parameter may have the name of a key.
    [[nodiscard]] std::set<std::string> keys_in_help(std::string_view help,
                                                     const Procedure& procedure) const {
        std::set<std::string> found = keys_in(help);
        for (const Parameter& parameter : procedure.parameters) found.erase(parameter.name);
        return found;
    }

    void expect_no_keys(const Rulebook& book) const {
        const Ledger ledger = ledger_of(book);
        for (const RuleText& rule : ledger.rules)
            EXPECT_EQ(keys_in(rule.text.text), none) << rule.id;
        EXPECT_EQ(keys_in_sheet(sheet_html(book), ledger), none) << "the sheet";
        for (const Procedure& procedure : book.rules().procedures()) {
            std::string help = procedure.summary + ' ' + procedure.notes;
            for (const Parameter& parameter : procedure.parameters) help += ' ' + parameter.help;
            EXPECT_EQ(keys_in_help(help, procedure), none) << procedure.name;
        }
    }

    /// Nothing if the rule set refuses it.
    [[nodiscard]] std::optional<Rulebook> with_list(const std::string& path,
                                                    Tree::List list) const {
        const std::string text = fmt::format("{} = {}", path, inline_toml({std::move(list)}));
        Tree house = parse_toml({"house", text});
        try {
            return Rulebook(published.set(), {std::move(house)});
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    Rulebook published{find_rule_set(GetParam())};
    std::map<std::string, Tree> values;
    std::set<std::string> none;
};

TEST_P(EveryPrintedText, HoldsNoKeyAsPublished) {
    expect_no_keys(published);
    for (const Procedure& procedure : published.rules().procedures()) {
        const Ran ran = run_line(fmt::format("odds {} {} --help", GetParam(), procedure.name));
        EXPECT_EQ(ran.code, 0) << ran.err;
        EXPECT_EQ(keys_in_help(ran.out, procedure), none) << procedure.name;
    }
}

TEST_P(EveryPrintedText, HoldsNoKeyOnTheSheetOfAScenario) {
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        if (!scenario.path.starts_with(GetParam())) continue;
        const Opening opening = open_scenario(shipped_source(scenario.path));
        EXPECT_EQ(keys_in_sheet(sheet_html(opening, *opening.game), ledger_of(opening.book)), none)
            << scenario.name;
    }
}

TEST_P(EveryPrintedText, HoldsNoKeyUnderHouseRules) {
    for (const Tree& house : facts_about(published.set(), "house-rules")) {
        const std::string text = house.find("text")->text();
        SCOPED_TRACE(text);
        expect_no_keys(Rulebook(published.set(), {parse_toml({"house", text})}));
    }
}

TEST_P(EveryPrintedText, HoldsNoKeyUnderListsOfOtherLengths) {
    int tried = 0;
    for (const auto& [path, value] : values) {
        if (value.as<Tree::List>() == nullptr) continue;
        for (const Tree::List& list : lists_like(*value.as<Tree::List>())) {
            const std::optional<Rulebook> book = with_list(path, list);
            if (!book) continue;
            SCOPED_TRACE(path + " = " + inline_toml({list}));
            expect_no_keys(*book);
            ++tried;
        }
    }
    EXPECT_GT(tried, 0);
}

TEST_P(EveryPrintedText, AKeyWouldBeFound) {
    const auto is_dotted = [](const auto& entry) { return split(entry.first, ".").size() > 1; };
    const std::string key = std::ranges::find_if(values, is_dotted)->first;
    EXPECT_EQ(keys_in(fmt::format("In one turn: {0}, {0}.", key)), std::set{key});
}

TEST_P(EveryPrintedText, ARuleUsesOnlyDataThatIsThere) {
    for (const RuleText& rule : ledger_of(published).rules) {
        for (std::string path : rule.uses) {
            if (const std::size_t any = path.find(".*"); any != std::string::npos)
                path.replace(any + 1, 1, values.at(path.substr(0, any)).keys().front());
            EXPECT_TRUE(values.contains(path)) << rule.id << " uses " << path;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryPrintedText, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test

#pragma once

#include <set>

#include <gtest/gtest.h>

#include "armies/uses.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "formats/ledger.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"
#include "game/audience.hpp"
#include "platform/read_file.hpp"
#include "players/player.hpp"
#include "rules/registry/registry.hpp"

// What the conformance suite runs over. No test in this folder names a rule set or a scenario.

namespace astragal::test {

inline constexpr Players drills{{PlayerKind::drill, PlayerKind::drill}};

template <class Items>
auto each_named_in(const Items& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) names.emplace_back(item.name);
    return testing::ValuesIn(names);
}

/// The rule set's example army, so many times over.
inline ListedArmy example_army(const Rulebook& book, int times) {
    Tree::List units;
    for (int each = 0; each < times; ++each)
        std::ranges::copy(book.rules().quartermaster()->example(), std::back_inserter(units));
    return muster_army({&book.set(), table_of({{"name", "Army"}, {"units", units}})}, book);
}

inline constexpr std::string_view generated = "generated-";

/// Each shipped scenario, and a quick battle under each rule set.
inline auto each_scenario() {
    std::vector<std::string> names;
    for (const ShippedScenario& scenario : shipped_scenarios()) names.push_back(scenario.name);
    for (const RuleSet& set : rule_sets())
        names.push_back(fmt::format("{}{}", generated, set.name));
    return testing::ValuesIn(names);
}

inline Source scenario_called(const std::string& name) {
    if (!name.starts_with(generated)) return find_source(name);
    const Rulebook book(find_rule_set(name.substr(generated.size())));
    ListedArmy army = example_army(book, 1);
    // No shipped scenario has a general without a division.
    if (book.rules().quartermaster()->lists_commanders())
        army.commanders.push_back({.name = "Pompey", .leadership = {{9}}, .general = true});
    const QuickBattle battle = quick_battle({{army, army}}, book, 7);
    return {name, file_text(book.set(), battle.scenario)};
}

inline std::string as_test_name(const testing::TestParamInfo<std::string>& subject) {
    std::string name = subject.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

/// One list from the rule set's file in rule-sets/.
inline Tree::List facts_about(const RuleSet& set, std::string_view key) {
    const std::string path =
        fmt::format("{}/tests/conformance/rule-sets/{}.toml", ASTRAGAL_ROOT, set.name);
    const Tree file = parse_toml(read_file(path));
    if (file.find(key) == nullptr) refuse("{}: {} is missing", path, key);
    return std::get<Tree::List>(file.find(key)->value);
}

inline std::string command_for(const Game& game, std::string verb, std::span<const UnitId> units) {
    for (const UnitId id : units) verb += ' ' + game.scenario().names.handle(id);
    return verb;
}

inline Situation situation_of(std::span<const Procedure> procedures, const Call& call) {
    return choose_named("procedure", call.procedure, procedures).with(call.arguments);
}

inline void expect_sound_working(const Event& event, const Ledger& ledger) {
    EXPECT_NE(event.text, "");
    for (const RuleId rule : event.rules)
        EXPECT_EQ(std::ranges::count(ledger.rules, rule.text(), &RuleText::id), 1) << event.text;
    std::set<std::string> reasons;
    for (const NotedModifier& modifier : event.modifiers) {
        EXPECT_TRUE(reasons.insert(modifier.why).second) << modifier.why << " in " << event.text;
        EXPECT_TRUE(event.rules.contains(modifier.rule)) << event.text;
    }
}

inline void expect_kept_secret(Side keeper, const Game& before, const Game& after,
                               std::span<const Event> events) {
    const auto shown = [](const Game& game, Audience audience) {
        Picture picture = audience.picture_of(game);
        return std::tuple(std::move(picture.entries), std::move(picture.marks),
                          std::move(picture.notes), game.side_to_act());
    };
    for (const Audience audience : {Audience(), Audience(opponent(keeper))}) {
        EXPECT_TRUE(audience.share_of(events).empty());
        EXPECT_TRUE(shown(after, audience) == shown(before, audience));
    }
    EXPECT_EQ(after.hash_for(opponent(keeper)), before.hash_for(opponent(keeper)));
}

}  // namespace astragal::test

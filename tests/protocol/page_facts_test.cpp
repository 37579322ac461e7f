// Each rule set's pages.toml is held to what its code does. No test here names a rule set.

#include "engine/wire/page_facts.hpp"

#include <gmock/gmock.h>

#include "conformance/subjects.hpp"
#include "dice/seeded_dice.hpp"
#include "engine/wire/workshop.hpp"

namespace astragal::test {
namespace {

/// The tables at a dotted path, taking each item of any list on the way.
std::vector<Tree*> tables_at(Tree& tree, std::span<const std::string_view> keys) {
    std::vector<Tree*> found;
    if (auto* list = std::get_if<Tree::List>(&tree.value)) {
        for (Tree& item : *list)
            std::ranges::copy(tables_at(item, keys), std::back_inserter(found));
    } else if (keys.empty()) {
        found.push_back(&tree);
    } else if (Tree* inner = tree.find(keys.front())) {
        found = tables_at(*inner, keys.subspan(1));
    }
    return found;
}

/// Null if it is not sound.
std::unique_ptr<Game> game_from(const Tree& scenario) {
    try {
        return open_parsed({"the scenario", ""}, scenario, std::nullopt).game;
    } catch (const InputError&) {
        return nullptr;
    }
}

/// What is set up, and how the drill begins to play it.
std::string account_of(Game& game) {
    constexpr int commands = 150;
    const Picture picture = game.whole_picture();
    std::string account = fmt::format("{} turns, {:x}\n", game.scenario().turn_limit, game.hash());
    for (const Road& road : game.scenario().terrain.roads) account += road.width.text() + '\n';
    for (const std::string& note : picture.notes) account += note + '\n';
    for (const RosterEntry& entry : picture.entries)
        account += entry.profile + entry.state(game.scenario().names) + '\n';
    SeededDice dice(StreamKey{1});
    RandomStream random(StreamKey{2});
    std::vector<Event> events;
    Log log(events);
    for (int given = 0; given < commands && game.side_to_act(); ++given)
        game.apply(*game.side_to_act(), game.drill(*game.side_to_act(), random), dice, log);
    for (const Event& event : events) account += event.text + '\n';
    return account;
}

class PagesFile : public testing::TestWithParam<std::string> {
protected:
    PagesFile() {
        for (const ShippedScenario& shipped : shipped_scenarios()) {
            if (shipped.path.starts_with(GetParam() + '/'))
                scenarios.push_back(parse_toml(shipped_source(shipped.path)));
        }
    }

    /// A game that leaves a key out somewhere, and one that gives it `value` there.
    std::optional<std::pair<std::string, std::string>> without_and_with(std::string_view path,
                                                                        const Tree& value) {
        const std::vector<std::string_view> keys = split(path, ".");
        for (Tree scenario : scenarios) {
            // Not every shipped scenario has a road.
            if (Tree* table = scenario.find("table");
                table != nullptr && table->find("roads") == nullptr)
                table->set(
                    "roads",
                    *parse_toml({"", "roads = [{ route = [[0, 0], [0, 6]] }]"}).find("roads"));
            // Nor has any a general over its divisions.
            if (path.starts_with("sides.general."))
                tables_at(scenario, std::span(keys).first(1))
                    .front()
                    ->set("general", table_of({{"name", "The general"}}));
            std::vector<Tree*> holders =
                tables_at(scenario, std::span(keys).first(keys.size() - 1));
            // The key is surely of use to an entry that gives it.
            std::ranges::stable_partition(
                holders, [&](const Tree* each) { return each->find(keys.back()); });
            for (Tree* holder : holders) {
                const Tree before = *holder;
                holder->take(keys.back());
                const std::unique_ptr<Game> without = game_from(scenario);
                holder->set(keys.back(), value);
                const std::unique_ptr<Game> with = game_from(scenario);
                if (without && with) return {{account_of(*without), account_of(*with)}};
                *holder = before;
            }
        }
        return std::nullopt;
    }

    /// The first work of a shipped scenario that can be made of this kind, with no thickness given.
    std::optional<std::pair<Emblem, Base>> work_of_kind(const Form& kinds,
                                                        const std::string& kind) {
        Tree scenario = scenarios.front();
        for (Tree* work : tables_at(scenario, split("sides.works", "."))) {
            const Tree before = *work;
            work->set(kinds.key, {kind});
            work->take("thickness");
            if (const std::unique_ptr<Game> game = game_from(scenario)) {
                const UnitNames& names = game->scenario().names;
                const UnitId id = names.find(before.find("name")->text());
                const Picture picture = game->whole_picture();
                return {
                    {std::ranges::find(picture.entries, id, &RosterEntry::unit)->emblem,
                     std::ranges::find(picture.pieces, names.handle(id), &Piece::handle)->base}};
            }
            *work = before;
        }
        return std::nullopt;
    }

    Rulebook book{find_rule_set(GetParam())};
    const PageFacts& facts = page_facts_of(book.set());
    std::vector<Tree> scenarios;
};

TEST_P(PagesFile, GivesTheValuesThatHoldWhereAScenarioSaysNothing) {
    ASSERT_FALSE(facts.usual.keys().empty());
    for (const auto& [path, value] : *facts.usual.as<Tree::Table>()) {
        const auto accounts = without_and_with(path, value);
        ASSERT_TRUE(accounts) << "no shipped scenario takes " << path;
        EXPECT_TRUE(accounts->first == accounts->second) << path << " is not " << value.text();
    }
}

TEST_P(PagesFile, DrawsEachKindOfWorkAsAGameDoes) {
    const Form form = book.rules().quartermaster()->scenario_form();
    const Form* works = form.find("sides")->find("works");
    ASSERT_EQ(facts.works.empty(), works == nullptr);
    if (works == nullptr) return;
    const Form& kinds = *std::ranges::find(works->parts, Form::Kind::choice, &Form::kind);
    ASSERT_EQ(names_in(facts.works), kinds.choices);
    for (const auto& [kind, work] : facts.works) {
        const auto made = work_of_kind(kinds, kind);
        ASSERT_TRUE(made) << "no shipped work can be a " << kind;
        const auto& [emblem, base] = *made;
        EXPECT_EQ(emblem, work.emblem) << kind;
        EXPECT_NEAR(2 * (emblem == Emblem::ramp ? base.half_width : base.half_depth),
                    work.thickness.value(), 0.001)
            << kind;
    }
}

TEST_P(PagesFile, HasAHeadingForEachPlaceOfAListThatItExplains) {
    for (const protocol::Legend& legend : wire_workshop(book).legends) {
        const Tree* data = &book.data();
        for (const std::string& key : legend.path)
            ASSERT_NE(data = data->find(key), nullptr) << key;
        const std::function<void(const Tree&)> check = [&](const Tree& tree) {
            if (const auto* list = tree.as<Tree::List>()) {
                EXPECT_EQ(list->size(), legend.headings.size()) << legend.path.front();
            } else {
                for (const std::string& key : tree.keys()) check(*tree.find(key));
            }
        };
        check(*data);
    }
}

TEST_P(PagesFile, NamesOnlyPhasesAndVerbsThatTheRulesHave) {
    const std::unique_ptr<Game> game = game_from(scenarios.front());
    for (const std::string& phase : facts.night_phases)
        EXPECT_THAT(game->whole_picture().phases, testing::Contains(phase));
    if (!facts.buying_phases.empty()) {
        EXPECT_EQ(game->progress().phase, facts.buying_phases.front());
    }
    EXPECT_EQ(game->prompt(*game->side_to_act()).shop.has_value(), !facts.buying_phases.empty());
    std::vector<std::string> commands;
    if (facts.wait_verb) commands.push_back(*facts.wait_verb);
    if (facts.risk_verbs)
        commands.insert(commands.end(),
                        {facts.risk_verbs->always + " all 2", facts.risk_verbs->ask + " all"});
    for (const std::string& command : commands)
        EXPECT_NO_THROW(std::ignore = game->parse(command)) << command;
}

INSTANTIATE_TEST_SUITE_P(EachRuleSet, PagesFile, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test

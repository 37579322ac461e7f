#include <gmock/gmock.h>

#include "conformance/subjects.hpp"
#include "dice/seeded_dice.hpp"
#include "game/command_text.hpp"
#include "session/session.hpp"
#include "support/run.hpp"

// Whatever takes a handle takes a name, in any script.

namespace astragal::test {
namespace {

/// As a list has each, and as it is typed.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> foreign_names{{
    {"Ἱερὸς Λόχος", "ΙΕΡΟΣ-ΛΟΧΟΣ"},
    {"Épée d’Or", "epee-d'or"},
    {"Große Garde", "GROSSE_GARDE"},
    {"Kılıç", "KILIC\u0327"},
    {"Дружина, старшая", "дружина-СТАРШАЯ"},
    {"鉄騎", "鉄騎"},
}};

std::string typed_for(const std::string& name) {
    for (const auto& [listed, typed] : foreign_names) {
        if (name.starts_with(listed)) return std::string(typed) + name.substr(listed.size() + 1);
    }
    return upper_case(canonical(name));
}

/// How to name each unit whose name is its own, by its handle.
class Nicknames {
public:
    explicit Nicknames(const Game& game) {
        const UnitNames& names = game.scenario().names;
        std::multiset<std::string> all;
        for (const RosterEntry& entry : game.whole_picture().entries) {
            const std::string& name = entry.name.empty() ? names.name(entry.unit) : entry.name;
            all.insert(typed_[names.handle(entry.unit)] = typed_for(name));
        }
        std::erase_if(typed_, [&](const auto& each) { return all.count(each.second) > 1; });
    }

    [[nodiscard]] std::string in_place_of_handles(std::string_view command) const {
        std::string named;
        while (!command.empty()) {
            const std::size_t end = std::min(command.find_first_of(" ,=."), command.size());
            const auto found = typed_.find(std::string(command.substr(0, end)));
            named += found == typed_.end() ? command.substr(0, end) : found->second;
            named += command.substr(end, 1);
            command.remove_prefix(std::min(end + 1, command.size()));
        }
        return named;
    }

private:
    std::map<std::string, std::string> typed_;
};

/// The position that a command leads to, or why it is refused.
std::string result_of_typing(const Game& game, const std::string& command) {
    const std::unique_ptr<Game> copy = game.clone();
    SeededDice dice({1});
    Log unheard;
    try {
        copy->apply(Side::first, copy->parse(command), dice, unheard);
    } catch (const InputError& refusal) {
        return refusal.what();
    }
    return std::to_string(copy->hash());
}

/// Its verb and units alone, and then with each parameter at its last choice.
std::vector<std::string> commands_for(const Task& task, const std::string& handles) {
    std::vector<std::string> commands{task.verb + handles};
    for (const Parameter& each : task.parameters) {
        const std::string value =
            each.choices.empty() ? each.fallback.value_or("1") : each.choices.back();
        commands.push_back(fmt::format("{}{} {}={}", task.verb, handles, each.name, value));
    }
    return commands;
}

class EveryName : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] static Source foreign_battle() {
        const Rulebook book(find_rule_set(GetParam()));
        PerSide<ListedArmy> armies{{example_army(book, 1), example_army(book, 1)}};
        for (std::size_t count = 0; ListedArmy & army : armies) {
            for (Recruit& unit : army.units) {
                const std::string_view name = foreign_names.at(count % foreign_names.size()).first;
                unit.name = fmt::format("{} {}", name, ++count);
                unit.entry.set("name", {unit.name});
            }
        }
        return {"foreign.toml", file_text(book.set(), quick_battle(armies, book, 7).scenario)};
    }
};

TEST_P(EveryName, StandsForItsHandleInAnOrder) {
    constexpr int commands = 60;
    Session session(open_scenario(foreign_battle()), drills, 1);
    int named = 0;
    for (int given = 0; given < commands && session.seat_to_act(); ++given) {
        const Game& game = session.game();
        const std::size_t seat = *session.seat_to_act();
        const Nicknames nicknames(game);
        std::set<std::string> verbs;
        for (const Command& choice : session.view(seat).choices()) {
            const std::string text = game.spell(choice);
            if (!verbs.emplace(split(text).front()).second) continue;
            const std::string typed = nicknames.in_place_of_handles(text);
            named += typed == text ? 0 : 1;
            ASSERT_EQ(game.spell(game.parse(typed)), text) << typed;
        }
        session.submit(seat, session.decision(seat));
    }
    EXPECT_GT(named, 10);
}

TEST_P(EveryName, StandsForItsHandleAtARealTable) {
    constexpr int phases = 5;
    const std::unique_ptr<Game> game = open_scenario(foreign_battle(), {}, Venue::table).game;
    const std::vector<RosterEntry> entries = game->whole_picture().entries;
    const UnitId own = entries.front().unit;
    const UnitId enemy = std::ranges::find(entries, Side::second, &RosterEntry::side)->unit;
    const Nicknames nicknames(*game);
    int named = 0;
    for (int phase = 0; phase < phases; ++phase) {
        for (const auto& units : {std::vector{own}, std::vector{own, enemy}}) {
            std::string handles;
            for (const UnitId unit : units) handles += ' ' + game->scenario().names.handle(unit);
            for (const Task& task : game->tasks(units)) {
                for (const std::string& text : commands_for(task, handles)) {
                    const std::string typed = nicknames.in_place_of_handles(text);
                    named += typed == text ? 0 : 1;
                    ASSERT_EQ(result_of_typing(*game, typed), result_of_typing(*game, text))
                        << typed;
                }
            }
        }
        SeededDice dice({1});
        Log unheard;
        game->apply(Side::first, game->parse("next"), dice, unheard);
    }
    EXPECT_GT(named, 10);
}

TEST_P(EveryName, StandsForItsHandleInAQuery) {
    const Source battle = foreign_battle();
    const std::unique_ptr<Game> game = open_scenario(battle).game;
    if (!game->scenario().is_measured) return;
    const Scratch scratch;
    const std::string play =
        "play --players human,human --seed 1 " + scratch.write("a.toml", battle.text);
    std::string queries;
    for (const Piece& piece : game->picture(game->side_to_act()).pieces)
        queries += fmt::format("measure {}\n", piece.handle);
    std::string typed;
    for (const std::string_view query : split(queries, "\n"))
        typed += Nicknames(*game).in_place_of_handles(query) + '\n';
    EXPECT_THAT(typed, testing::HasSubstr("ΛΟΧΟΣ"));
    const Ran ran = run_line(play, typed);
    EXPECT_THAT(ran.err, testing::Not(testing::HasSubstr("Refused")));
    EXPECT_EQ(ran.out, run_line(play, queries).out);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryName, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test

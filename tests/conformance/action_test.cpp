#include <filesystem>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/subjects.hpp"
#include "dice/recorded_dice.hpp"
#include "dice/seeded_dice.hpp"
#include "dice/typed_dice.hpp"
#include "lab/simulation.hpp"

// Each rule is written once, so the screen, a real table and the calculator must agree.

namespace astragal::test {
namespace {

std::set<std::string> words_about(const RuleSet& set, std::string_view key) {
    std::set<std::string> words;
    for (const Tree& word : facts_about(set, key)) words.insert(word.text());
    return words;
}

/// For a key that few rule sets need.
std::set<std::string> any_words_about(const RuleSet& set, std::string_view key) {
    try {
        return words_about(set, key);
    } catch (const InputError&) {
        return {};
    }
}

/// One line for each value in a tree, such as "roster.units.3.figures = 12".
void flatten(const Tree& tree, const std::string& path, const std::set<std::string>& ignored,
             std::set<std::string>& lines) {
    if (const auto* table = tree.as<Tree::Table>()) {
        for (const auto& [key, entry] : *table) {
            if (!ignored.contains(key)) flatten(entry, path_to(path, key), ignored, lines);
        }
    } else if (const auto* list = tree.as<Tree::List>()) {
        for (std::size_t i = 0; i < list->size(); ++i)
            flatten((*list)[i], path_to(path, std::to_string(i)), ignored, lines);
    } else {
        lines.insert(path + " = " + tree.text());
    }
}

std::vector<std::string> only_in(const std::set<std::string>& these,
                                 const std::set<std::string>& those) {
    std::vector<std::string> lines;
    std::ranges::set_difference(these, those, std::back_inserter(lines));
    return lines;
}

std::vector<std::string> calls_in(std::span<const Event> events) {
    std::vector<std::string> calls;
    for (const Event& event : events) {
        if (!event.call) continue;
        calls.push_back(
            fmt::format("{} {}", event.call->procedure, fmt::join(event.call->arguments, " ")));
    }
    return calls;
}

/// Empty if the command is accepted.
std::string refusal_of(const Game& game, Side side, const std::string& command) {
    SeededDice dice({1});
    Log unheard;
    try {
        game.clone()->apply(side, game.parse(command), dice, unheard);
    } catch (const InputError& refusal) {
        return refusal.what();
    }
    return "";
}

/// Sets out on a real table whatever position a scenario has reached on screen.
class Mirror {
public:
    Mirror(const RuleSet& set, const Source& scenario)
        : under_(words_about(set, "table-state-under")),
          ignored_(words_about(set, "screen-only-keys")),
          start_(open_scenario(scenario, std::nullopt, Venue::table).game),
          keys_(start_->state().keys()) {}

    [[nodiscard]] const Game& start() const { return *start_; }

    [[nodiscard]] std::unique_ptr<Game> table_for(const Game& screen) const {
        std::unique_ptr<Game> table = start_->clone();
        table->restore(shared_part_of(screen));
        return table;
    }

    void expect_same(const Game& screen, const Game& table) const {
        const Tree shared = shared_part_of(screen);
        const Tree record = table.state();
        std::set<std::string> on_screen;
        std::set<std::string> on_table;
        for (const std::string& key : shared.keys()) {
            if (ignored_.contains(key)) continue;
            flatten(*shared.find(key), key, ignored_, on_screen);
            flatten(*record.find(key), key, ignored_, on_table);
        }
        EXPECT_FALSE(on_screen.empty());
        EXPECT_TRUE(on_screen == on_table)
            << fmt::format("on screen: {}\nat the table: {}", only_in(on_screen, on_table),
                           only_in(on_table, on_screen));
    }

private:
    [[nodiscard]] Tree shared_part_of(const Game& screen) const {
        Tree state = screen.state();
        for (const std::string& key : under_) state = *state.take(key);
        Tree shared;
        for (const std::string& key : keys_) {
            if (auto entry = state.take(key)) shared.set(key, std::move(*entry));
        }
        return shared;
    }

    std::set<std::string> under_;
    std::set<std::string> ignored_;
    std::unique_ptr<Game> start_;
    std::vector<std::string> keys_;
};

/// Enters each action of a game at a table and in the calculator, with the dice that it rolled.
class Understudy final : public Witness {
public:
    struct Findings {
        std::set<std::string> entered;
        std::set<std::string> uncalculated;
    };

    Understudy(const Game& screen, const Mirror& mirror, std::span<const Procedure> procedures,
               Findings& findings)
        : screen_(screen), mirror_(mirror), procedures_(procedures), findings_(findings) {}

    void play(Game& screen, Side side, const Command& command, Dice& source) {
        dice_.emplace(source);
        events_.clear();
        Log log(events_, *this);
        screen.apply(side, command, *dice_, log);
    }

    void before_action(const std::string& entry) override {
        ASSERT_EQ(table_, nullptr) << entry << " is inside " << entry_;
        entry_ = entry;
        table_ = mirror_.table_for(screen_);
        first_roll_ = dice_->rolls().size();
        first_event_ = events_.size();
    }

    void after_action() override {
        SCOPED_TRACE(entry_);
        const std::unique_ptr<Game> table = std::move(table_);
        ASSERT_NE(table, nullptr);
        const auto rolls = std::span(dice_->rolls()).subspan(first_roll_);
        const auto events = std::span(events_).subspan(first_event_);

        std::vector<Event> told;
        Log log(told);
        ReplayedDice dice(rolls);
        try {
            table->apply(Side::first, table->parse(entry_), dice, log);
            dice.require_all_used();
        } catch (const InputError& refusal) {
            FAIL() << "at the table: " << refusal.what();
        }
        mirror_.expect_same(screen_, *table);
        EXPECT_EQ(calls_in(told), calls_in(events));
        for (const Event& event : events) calculate(event);

        const std::string verb(split(entry_).front());
        findings_.entered.insert(verb);
        if (!rolls.empty() && calls_in(events).empty()) findings_.uncalculated.insert(verb);
    }

private:
    void calculate(const Event& event) const {
        if (!event.call) return;
        ListedDice dice(fmt::format("{}", fmt::join(event.call_dice, " ")));
        Log unheard;
        EXPECT_EQ(situation_of(procedures_, *event.call).run(dice, unheard)[0], event.outcome)
            << event.text;
        dice.require_all_used();
    }

    const Game& screen_;
    const Mirror& mirror_;
    std::span<const Procedure> procedures_;
    Findings& findings_;
    std::optional<RecordingDice> dice_;
    std::vector<Event> events_;

    // Of the action in progress.
    std::string entry_;
    std::unique_ptr<Game> table_;
    std::size_t first_roll_ = 0;
    std::size_t first_event_ = 0;
};

class EveryAction : public testing::TestWithParam<std::string> {
protected:
    /// Those that are shipped, a quick battle, and any in scenarios/ for what those leave out.
    [[nodiscard]] std::vector<Source> scenarios() const {
        std::vector all{scenario_called(fmt::format("{}{}", generated, set.name))};
        for (const ShippedScenario& each : shipped_scenarios()) {
            Source source = find_source(each.name);
            if (&open_scenario(source).book.set() == &set) all.push_back(std::move(source));
        }
        const std::string extra =
            fmt::format("{}/tests/conformance/scenarios/{}.toml", ASTRAGAL_ROOT, set.name);
        if (std::filesystem::exists(extra)) all.push_back(read_file(extra));
        return all;
    }

    /// Plays game `number` to its end through `give`. After the first, some orders are at random.
    template <class Give>
    static void play(Game& game, unsigned number, Give give) {
        std::mt19937 whim(number);
        RandomStream random({number}, 0);
        SeededDice dice({number});
        for (auto side = game.side_to_act(); side && !HasFailure(); side = game.side_to_act()) {
            const bool is_whim = whim() % 4 < number % 3;
            const std::vector choices = is_whim ? game.choices(*side) : std::vector<Command>{};
            give(*side, is_whim ? choices[whim() % choices.size()] : game.drill(*side, random),
                 dice);
        }
    }

    const RuleSet& set = find_rule_set(GetParam());
};

TEST_P(EveryAction, EndsAlikeOnScreenAtATableAndInTheCalculator) {
    constexpr unsigned games = 6;
    Understudy::Findings findings;
    std::set<std::string> verbs;
    for (const Source& scenario : scenarios()) {
        const Opening opening = open_scenario(scenario);
        const std::vector<Procedure> procedures = opening.book.rules().procedures();
        const Mirror mirror(set, scenario);
        for (const Usage& usage : mirror.start().prompt(Side::first).usages)
            verbs.insert(usage.verb);
        for (unsigned number = 0; number < games; ++number) {
            SCOPED_TRACE(fmt::format("{}, game {}", scenario.name, number));
            const std::unique_ptr<Game> game = opening.game->clone();
            Understudy understudy(*game, mirror, procedures, findings);
            play(*game, number, [&](Side side, const Command& command, Dice& dice) {
                understudy.play(*game, side, command, dice);
            });
        }
    }
    const std::vector<std::string> unmet = only_in(verbs, findings.entered);
    EXPECT_EQ(std::set(unmet.begin(), unmet.end()), words_about(set, "table-only-verbs"));
    EXPECT_EQ(findings.uncalculated, words_about(set, "uncalculated-verbs"));
}

/// Gives an order on screen and at a table. True if both object to it in the same words.
bool is_refused_alike(const Game& screen, Side side, const Game& table, const std::string& verb,
                      std::span<const UnitId> units, const std::set<std::string>& screen_only) {
    const std::string command = command_for(screen, verb, units);
    SCOPED_TRACE(command);
    const std::string refusal = refusal_of(screen, side, command);
    const std::vector<Task> tasks = table.tasks(units);
    const auto task = std::ranges::find(tasks, verb, &Task::verb);
    if (task == tasks.end()) {
        EXPECT_NE(refusal, "") << "the table does not offer it";
        return false;
    }
    if (refusal.empty()) {
        EXPECT_EQ(task->refusal + task->caution, "");
        return false;
    }
    if (refusal == task->caution || refusal == refusal_of(table, Side::first, command)) return true;
    const auto is_in_it = [&](const std::string& part) {
        return refusal.find(part) != refusal.npos;
    };
    EXPECT_TRUE(std::ranges::any_of(screen_only, is_in_it))
        << "on screen: " << refusal << "\nat the table: " << task->refusal << task->caution;
    return false;
}

/// How many units an order takes, if it needs nothing else.
std::size_t units_taken_by(const Usage& usage) {
    std::size_t count = 0;
    for (const Slot& slot : usage.slots) {
        if (slot.is_optional) continue;
        if (slot.kind != Slot::Kind::unit && slot.kind != Slot::Kind::target) return 0;
        ++count;
    }
    return count;
}

/// The units to give an order to: a few at random, and about half of those that are offered it.
std::vector<std::vector<UnitId>> picks_for(const Usage& usage, std::span<const Option> options,
                                           std::span<const RosterEntry> roster,
                                           std::mt19937& whim) {
    const auto anyone = [&] { return roster[whim() % roster.size()].unit; };
    std::vector<std::vector<UnitId>> picks(4);
    for (std::vector<UnitId>& units : picks) units = {anyone(), anyone()};
    for (const Option& option : options) {
        if (option.verb != usage.verb || whim() % 2 == 0) continue;
        picks.push_back({option.unit, option.targets.empty() ? anyone() : option.targets.front()});
    }
    for (std::vector<UnitId>& units : picks) units.resize(units_taken_by(usage));
    std::erase_if(picks,
                  [](const auto& units) { return units.size() == 2 && units[0] == units[1]; });
    return picks;
}

struct Excuses {
    std::set<std::string> screen_only;
    /// Standing orders, which are accepted before they can be carried out.
    std::set<std::string> for_later;
};

/// Tries each kind of order that a table has too. Gives how many both refused in the same words.
int try_orders(const Game& game, Side side, const Mirror& mirror, const Excuses& excuses,
               std::mt19937& whim) {
    const std::vector<Usage> entries = mirror.start().prompt(Side::first).usages;
    const std::vector<RosterEntry> roster = game.picture(side).entries;
    const Prompt prompt = game.prompt(side);
    int alike = 0;
    for (const Usage& usage : prompt.usages) {
        if (units_taken_by(usage) == 0 ||
            std::ranges::count(entries, usage.verb, &Usage::verb) == 0)
            continue;
        const std::unique_ptr<Game> table = mirror.table_for(game);
        for (const auto& units : picks_for(usage, prompt.options, roster, whim)) {
            if (excuses.for_later.contains(usage.verb) &&
                refusal_of(game, side, command_for(game, usage.verb, units)).empty())
                continue;
            if (is_refused_alike(game, side, *table, usage.verb, units, excuses.screen_only))
                ++alike;
        }
    }
    return alike;
}

TEST_P(EveryAction, IsRefusedAlikeOnScreenAndAtATable) {
    const Excuses excuses{words_about(set, "screen-only-refusals"),
                          any_words_about(set, "orders-for-later")};
    int alike = 0;
    for (const Source& scenario : scenarios()) {
        const Mirror mirror(set, scenario);
        const std::unique_ptr<Game> game = open_scenario(scenario).game;
        std::mt19937 whim(1);
        play(*game, 1, [&](Side side, const Command& command, Dice& dice) {
            SCOPED_TRACE("before " + game->spell(command));
            if (whim() % 3 == 0) alike += try_orders(*game, side, mirror, excuses, whim);
            Log unheard;
            game->apply(side, command, dice, unheard);
        });
    }
    EXPECT_GT(alike, 20);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryAction, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test

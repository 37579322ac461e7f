#include <cmath>

#include <boost/json/array.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "conformance/brute_force.hpp"
#include "odds/estimate.hpp"
#include "support/run.hpp"

namespace astragal::test {
namespace {

namespace json = boost::json;

bool cites_any(const Resolved& run, std::span<const std::string_view> ids) {
    return std::ranges::any_of(run.steps, [&](const Event& step) {
        return std::ranges::any_of(step.rules,
                                   [&](RuleId id) { return std::ranges::count(ids, id.text()); });
    });
}

/// It has a row of its own, or the help names its unit and has a row for the same of another unit.
bool is_explained(const Parameter& parameter, const Procedure& procedure, const std::string& help) {
    const auto has_row = [&](const Parameter& each) {
        return help.find("\n  " + each.name + ' ') != std::string::npos;
    };
    if (parameter.is_listed) return has_row(parameter);
    const auto is_alike = [&](const Parameter& other) {
        return other.help == parameter.help && other.values() == parameter.values() &&
               has_row(other);
    };
    const std::string_view unit = split(parameter.name, ".").front();
    return std::ranges::any_of(procedure.parameters, is_alike) &&
           std::ranges::count(
               split(help.substr(help.find("\n\n", help.find("Parameter"))), " ,.\n"), unit) > 0;
}

class EveryRuleSet : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] std::vector<std::string> small_cases() const {
        std::vector<std::string> lines;
        for (const Tree& line : facts_about(book.set(), "small-cases"))
            lines.push_back(line.text());
        return lines;
    }

    [[nodiscard]] std::vector<std::string> all_cases() const {
        std::vector<std::string> lines = small_cases();
        for (const Procedure& each : procedures) lines.push_back(each.name + ' ' + each.example);
        return lines;
    }

    static std::string command(std::string_view verb, std::string_view rest) {
        return fmt::format("{} {} {}", verb, GetParam(), rest);
    }

    Rulebook book{find_rule_set(GetParam())};
    std::vector<Procedure> procedures = book.rules().procedures();
};

TEST_P(EveryRuleSet, HasASmallCaseForEachProcedure) {
    std::set<std::string> covered;
    for (const std::string& line : small_cases()) covered.insert(call_of(line).procedure);
    for (const Procedure& each : procedures) EXPECT_TRUE(covered.contains(each.name)) << each.name;
}

TEST_P(EveryRuleSet, MakesOneProcedureAsItMakesThemAll) {
    for (const Procedure& each : procedures) {
        const Procedure alone = book.rules().procedure(capitalised(each.name));
        EXPECT_EQ(alone.summary, each.summary);
        EXPECT_TRUE(std::ranges::equal(alone.parameters, each.parameters, {}, &Parameter::name,
                                       &Parameter::name));
    }
    EXPECT_THROW(std::ignore = book.rules().procedure("parley"), InputError);
}

TEST_P(EveryRuleSet, ReadsACallAsItsWholeFormDoes) {
    const auto told = [](auto prepare) {
        try {
            std::string text;
            for (const Event& step : resolved(prepare(), 1).steps) text += step.text;
            return text;
        } catch (const InputError& refusal) {
            return std::string(refusal.what());
        }
    };
    for (const Procedure& each : procedures) {
        for (const Parameter& parameter : each.parameters) {
            for (const std::string& name : {parameter.name, "x" + parameter.name}) {
                std::vector<std::string> words = call_of("- " + each.example).arguments;
                words.push_back(name + "=1");
                EXPECT_EQ(told([&] { return book.rules().situation(each.name, words); }),
                          told([&] { return each.with(words); }));
            }
        }
    }
}

TEST_P(EveryRuleSet, ShowsOnlyDefaultsThatCanBeTyped) {
    for (const Procedure& each : procedures) {
        for (const Parameter& parameter : each.parameters) {
            if (!parameter.fallback) continue;
            const std::string word = parameter.name + '=' + *parameter.fallback;
            EXPECT_TRUE(Arguments({&parameter, 1}, {&word, 1}).is_given(parameter.name)) << word;
        }
    }
}

TEST_P(EveryRuleSet, ExactOddsMatchBruteForceOverFaces) {
    for (const std::string& line : small_cases()) {
        SCOPED_TRACE(line);
        const double uncounted =
            expect_odds_of_brute_force(situation_of(procedures, call_of(line)));
        EXPECT_LT(uncounted, 0.01) << "this case is not small";
    }
}

TEST_P(EveryRuleSet, DistributionsSumToOneAndGiveTheirMeans) {
    for (const std::string& line : all_cases()) {
        SCOPED_TRACE(line);
        const json::object answer = json_of(command("odds", line));
        ASSERT_FALSE(answer.at("odds").as_object().empty());
        for (const auto& outcome : answer.at("odds").as_object()) {
            const json::value* mean = answer.at("means").as_object().if_contains(outcome.key());
            double sum = 0;
            double weighted = 0;
            for (const auto& entry : outcome.value().as_object()) {
                const auto chance = entry.value().to_number<double>();
                sum += chance;
                if (mean != nullptr) weighted += std::stod(entry.key()) * chance;
            }
            EXPECT_NEAR(sum, 1, exact);
            EXPECT_NEAR(mean != nullptr ? mean->to_number<double>() : 0, weighted, 1e-7);
        }
    }
}

TEST_P(EveryRuleSet, RolledDiceComeOutAsTheOddsSay) {
    constexpr int rolls = 4000;
    for (const std::string& line : all_cases()) {
        SCOPED_TRACE(line);
        const Situation situation = situation_of(procedures, call_of(line));
        const Odds odds = exact_odds(situation);
        auto counts = sample(situation, rolls, 1, [](std::int64_t) {});
        for (std::size_t i = 0; i < odds.size(); ++i) {
            for (const auto& [value, count] : counts[i]) EXPECT_TRUE(odds[i].contains(value));
            for (const auto& [value, chance] : odds[i]) {
                const double deviation = std::sqrt(rolls * chance * std::abs(1 - chance));
                EXPECT_NEAR(static_cast<double>(counts[i][value]), rolls * chance,
                            5 * deviation + 2);
            }
        }
    }
}

TEST_P(EveryRuleSet, TheDiceShownGiveTheSameResultWhenTyped) {
    for (const std::string& line : all_cases()) {
        const json::object rolled = json_of(command("resolve", line + " --seed 7"));
        std::string faces = ",";
        for (const json::value& step : rolled.at("steps").as_array()) {
            if (!step.as_object().contains("dice")) continue;
            for (const auto& face : step.at("dice").as_array()) faces += serialize(face) + ',';
        }
        const json::object typed = json_of(command("resolve", line + " --dice " += faces));
        EXPECT_EQ(typed.at("result"), rolled.at("result")) << line;
        EXPECT_EQ(typed.at("steps"), rolled.at("steps")) << line;
    }
}

TEST_P(EveryRuleSet, StepsCiteRealRulesAndListNoModifierTwice) {
    const Ledger ledger = ledger_of(book);
    for (const std::string& line : all_cases()) {
        const Situation situation = situation_of(procedures, call_of(line));
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Resolved run = resolved(situation, seed);
            EXPECT_EQ(run.values.size(), situation.outcomes.size()) << line;
            EXPECT_FALSE(run.steps.empty()) << line;
            for (const Event& step : run.steps) expect_sound_working(step, ledger);
        }
    }
}

TEST_P(EveryRuleSet, AHouseRuleChangesOnlyWhatCitesIt) {
    const std::vector<std::string> lines = all_cases();
    for (const Tree& house : facts_about(book.set(), "house-rules")) {
        const std::string text = house.find("text")->text();
        const std::string ids = house.find("cites")->text();
        const auto altered =
            Rulebook(book.set(), {parse_toml({"house", text})}).rules().procedures();
        int changes = 0;
        for (const std::string& line : lines) {
            const Situation usual = situation_of(procedures, call_of(line));
            const Situation other = situation_of(altered, call_of(line));
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const Resolved before = resolved(usual, seed);
                const Resolved after = resolved(other, seed);
                if (before.values == after.values) continue;
                ++changes;
                ASSERT_TRUE(cites_any(before, split(ids)) || cites_any(after, split(ids)))
                    << text << " reaches " << line;
            }
        }
        EXPECT_GT(changes, 0) << text << " changes nothing";
    }
}

TEST_P(EveryRuleSet, HelpListsTheParametersAndItsExampleRuns) {
    for (const Procedure& procedure : procedures) {
        for (const char* verb : {"resolve", "odds"}) {
            const std::string help = run_line(command(verb, procedure.name + " --help")).out;
            for (const Parameter& parameter : procedure.parameters) {
                EXPECT_TRUE(is_explained(parameter, procedure, help)) << parameter.name << help;
            }
            const std::string example = help.substr(help.rfind("astragal ") + 9);
            EXPECT_TRUE(example.starts_with(command(verb, procedure.name))) << example;
            const Ran ran = run_line(example);
            EXPECT_EQ(ran.code, 0) << example << ran.err;
        }
    }
}

TEST_P(EveryRuleSet, ItsDataIsAHouseRuleFileThatChangesNothing) {
    const Scratch scratch;
    // The first is the shipped file, and the second is written out afresh.
    const std::string shipped = scratch.write("a.toml", run_line(command("rules", "--data")).out);
    const std::string rewritten =
        scratch.write("b.toml", run_line(command("rules", "--data --house " + shipped)).out);
    for (const std::string& file : {shipped, rewritten}) {
        EXPECT_EQ(json_of("check " + file).at("kind"), "house-rules");
        EXPECT_EQ(json_of(command("sheet", "--house " + file)), json_of(command("sheet", "")));
        for (const std::string& line : small_cases()) {
            EXPECT_EQ(json_of(command("odds", line + " --house " += file)),
                      json_of(command("odds", line)));
        }
    }
}

TEST_P(EveryRuleSet, AHouseRuleMarksARuleThatItIsCitedBy) {
    for (const Tree& house : facts_about(book.set(), "house-rules")) {
        const std::string text = house.find("text")->text();
        const Ledger ledger = ledger_of(Rulebook(book.set(), {parse_toml({"house", text})}));
        const auto is_marked = [&](std::string_view id) { return ledger.find(id).is_amended; };
        EXPECT_TRUE(std::ranges::any_of(split(house.find("cites")->text()), is_marked)) << text;
    }
    EXPECT_TRUE(std::ranges::none_of(ledger_of(book).rules, &RuleText::is_amended));
}

TEST_P(EveryRuleSet, TheLedgerRunsFromOneWithKnownOrigins) {
    const std::set<std::string> origins{"source", "ruling", "public", "house"};
    const Ledger ledger = ledger_of(book);
    ASSERT_FALSE(ledger.rules.empty());
    const std::string prefix = ledger.rules.front().id.substr(0, 3);
    int number = 0;
    for (const RuleText& rule : ledger.rules) {
        EXPECT_EQ(rule.id, prefix + std::to_string(++number));
        EXPECT_TRUE(origins.contains(rule.origin)) << rule.id;
        EXPECT_NE(rule.text.text, "") << rule.id;
        EXPECT_EQ(rule.text.text.find_first_of("{}"), std::string::npos) << rule.id;
    }
    EXPECT_NE(ledger.credit.text.find("unofficial"), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryRuleSet, each_named_in(rule_sets()), as_test_name);

double number_at(const json::value& object, std::string_view key) {
    const json::value* found = object.as_object().if_contains(key);
    return found != nullptr ? found->to_number<double>() : 0;
}

/// Only the outcomes that a case lists are compared.
void expect_as_worked(json::object worked) {
    SCOPED_TRACE(serialize(worked["name"]));
    std::vector<std::string> arguments{"--json"};
    for (const json::value& word : worked["args"].as_array())
        arguments.emplace_back(word.as_string());
    const Ran ran = run_with(arguments);
    ASSERT_EQ(ran.code, 0) << ran.err;
    const json::value answer = json::parse(ran.out);
    const bool is_odds = worked.contains("odds");
    for (const auto& [name, expected] : worked.at(is_odds ? "odds" : "result").as_object()) {
        const json::value& got = answer.at(is_odds ? "odds" : "result").at(name);
        if (is_odds) {
            for (const json::value* either : {&got, &expected}) {
                for (const auto& [value, chance] : either->as_object()) {
                    EXPECT_NEAR(number_at(got, value), number_at(expected, value), exact) << name;
                }
            }
        } else if (expected.is_number()) {
            EXPECT_NEAR(got.to_number<double>(), expected.to_number<double>(), exact) << name;
        } else {
            EXPECT_EQ(got, expected) << name;
        }
    }
}

TEST(WorkedCases, AllAgree) {
    int cases = 0;
    for (const auto& file : std::filesystem::directory_iterator(ASTRAGAL_ROOT "/tests/cases")) {
        const std::string text = contents_of(file);
        for (const std::string_view line : split(text, "\n")) {
            expect_as_worked(json::parse(line).as_object());
            ++cases;
        }
    }
    EXPECT_GT(cases, 0);
}

}  // namespace
}  // namespace astragal::test

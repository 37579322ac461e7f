#include <boost/algorithm/string.hpp>
#include <gmock/gmock.h>

#include "conformance/subjects.hpp"
#include "support/run.hpp"

// Nothing uncertain is shown as 0% or 100%.

namespace astragal::test {
namespace {

std::ptrdiff_t certainties_in(std::string_view text) {
    return std::ranges::count_if(split(text, " \n,"), [](std::string_view word) {
        return word == "0.0%" || word == "100.0%";
    });
}

/// An interval may well reach to either end.
std::string without_intervals(std::string text) {
    boost::erase_all(text, " 0.0% to");
    boost::erase_all(text, "to 100.0%");
    return text;
}

class EveryChance : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] static std::vector<std::string> calls() {
        std::vector<std::string> lines;
        for (const char* kind : {"long-shots", "small-cases"}) {
            for (const Tree& call : facts_about(find_rule_set(GetParam()), kind))
                lines.push_back(fmt::format("odds {} {}", GetParam(), call.text()));
        }
        return lines;
    }
};

TEST_P(EveryChance, IsCertainOnlyWhereNothingElseCanHappen) {
    EXPECT_THAT(run_line(calls().front()).out, testing::HasSubstr(">99.9%"));
    for (const std::string& call : calls()) {
        const boost::json::object answer = json_of(call);
        const std::string text = run_line(call).out;
        std::vector<std::string> charts;
        boost::iter_split(charts, text, boost::first_finder("\n\n"));
        for (std::size_t index = 0; const auto& [name, chances] : answer.at("odds").as_object()) {
            // A number is also sure to be at least its least value.
            const int sure = (chances.as_object().size() == 1 ? 1 : 0) +
                             (answer.at("means").as_object().contains(name) ? 1 : 0);
            const std::string& chart = charts.at(index++);
            const bool is_whole = chart.find("more, each under") == std::string::npos;
            EXPECT_LE(certainties_in(chart), sure) << call << '\n' << chart;
            EXPECT_TRUE(!is_whole || certainties_in(chart) == sure) << call << '\n' << chart;
        }
    }
}

TEST_P(EveryChance, IsNeverCertainFromASample) {
    const Ran ran = run_line(calls().front() + " --sample 1 --seed 1");
    // Wilson's interval for one hit in one try starts at 1 / (1 + 1.96^2).
    EXPECT_THAT(ran.out, testing::HasSubstr(">20.7%"));
    EXPECT_EQ(certainties_in(without_intervals(ran.out)), 0) << ran.out;
}

TEST_P(EveryChance, IsNeverCertainFromAFewGames) {
    const Scratch scratch;
    const std::string battle =
        scratch.write("battle.toml", scenario_called(std::string(generated) + GetParam()).text);
    for (const char* command : {"simulate", "balance"}) {
        const Ran ran = run_with({command, battle, "--games", "1", "--seed", "1"});
        // Losses are shares of an army, and may be all or nothing.
        const std::string results = ran.out.substr(0, ran.out.find("\nLosses\n"));
        EXPECT_THAT(results, testing::HasSubstr(">20.7%"));
        EXPECT_EQ(certainties_in(without_intervals(results)), 0) << results;
    }
}

TEST_P(EveryChance, IsNotRoundedToCertaintyInMatchUps) {
    if (!Rulebook(find_rule_set(GetParam())).rules().match_ups()) return;
    const std::string chart = run_line("matchups " + GetParam()).out;
    const std::vector<std::string_view> figures = split(chart, " \n░▒▓█");
    // Some troops really cannot win, or lose.
    const auto cells = json_of("matchups " + GetParam()).at("matchups").as_array();
    const auto cells_at = [&](double chance) {
        return std::ranges::count_if(cells, [&](const boost::json::value& cell) {
            return cell.at("attacker_wins").to_number<double>() == chance;
        });
    };
    EXPECT_EQ(std::ranges::count(figures, "0"), cells_at(0)) << chart;
    EXPECT_EQ(std::ranges::count(figures, "100"), cells_at(1)) << chart;
    const auto is_all_but_certain = [](const boost::json::value& cell) {
        const auto chance = cell.at("attacker_wins").to_number<double>();
        return chance > 0 && chance < 1 && std::min(chance, 1 - chance) < 0.005;
    };
    if (std::ranges::none_of(cells, is_all_but_certain)) return;
    EXPECT_THAT(chart, testing::AnyOf(testing::HasSubstr(">99"), testing::HasSubstr("<1")));
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryChance, each_named_in(rule_sets()), as_test_name);

}  // namespace
}  // namespace astragal::test

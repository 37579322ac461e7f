#include "conformance/brute_force.hpp"
#include "odds/outcomes.hpp"
#include "rules/registry/registry.hpp"

namespace astragal::test {
namespace {

/// Calls `check(situation)` for each small case of every rule set, and with `examples` for each
/// procedure's example too.
void for_each_situation(bool examples, const std::function<void(const Situation&)>& check) {
    for (const RuleSet& set : rule_sets()) {
        const std::vector<Procedure> procedures = Rulebook(set).rules().procedures();
        std::vector<std::string> lines;
        for (const Tree& line : facts_about(set, "small-cases")) lines.push_back(line.text());
        for (const Procedure& each : procedures) {
            if (examples) lines.push_back(each.name + ' ' + each.example);
        }
        for (const std::string& line : lines) {
            SCOPED_TRACE(fmt::format("{} {}", set.name, line));
            check(situation_of(procedures, call_of(line)));
        }
    }
}

void for_each_two_outcomes(const Situation& situation,
                           const std::function<void(std::size_t, std::size_t)>& check) {
    const std::vector<Outcome>& outcomes = situation.outcomes;
    for (std::size_t first = 0; first < outcomes.size(); ++first) {
        for (std::size_t second = 0; second < outcomes.size(); ++second) {
            SCOPED_TRACE(outcomes[first].name + " with " + outcomes[second].name);
            if (first != second) check(first, second);
        }
    }
}

/// Each chance of `found` is no less than that of `least`, and at most `slack` more.
template <class Map>
void expect_chances_within(Map found, Map least, double slack) {
    for (const auto& [key, chance] : least) EXPECT_GE(found[key], chance - exact);
    for (const auto& [key, chance] : found) EXPECT_LE(chance, least[key] + slack + exact);
}

TEST(TwoOutcomesTogether, AddUpToTheOddsOfEachByItself) {
    for_each_situation(true, [](const Situation& situation) {
        const Odds odds = exact_odds(situation);
        for (std::size_t outcome = 0; outcome < odds.size(); ++outcome)
            expect_chances_within(exact_odds_of(situation, outcome), odds[outcome], 0);
        for_each_two_outcomes(situation, [&](std::size_t first, std::size_t second) {
            const Odds margins = margins_of(joint_odds(situation, first, second));
            expect_chances_within(margins[0], odds[first], 0);
            expect_chances_within(margins[1], odds[second], 0);
        });
    });
}

TEST(TwoOutcomesTogether, MatchBruteForceOverFaces) {
    for_each_situation(false, [](const Situation& situation) {
        std::map<std::vector<int>, double> counted;
        const double uncounted = for_each_roll(situation, [&](const Values& values, double chance) {
            counted[{values.begin(), values.end()}] += chance;
        });
        for_each_two_outcomes(situation, [&](std::size_t first, std::size_t second) {
            JointChances joint;
            for (const auto& [values, chance] : counted)
                joint[{values[first], values[second]}] += chance;
            expect_chances_within(joint_odds(situation, first, second), joint, uncounted);
        });
    });
}

}  // namespace
}  // namespace astragal::test

#include "odds/outcomes.hpp"

#include <fmt/ranges.h>

#include "base/names.hpp"
#include "odds/interval.hpp"

namespace astragal {
namespace {

std::vector<std::string> outcome_names(const Situation& situation) {
    std::vector<std::string> names;
    names.reserve(situation.outcomes.size());
    for (const Outcome& outcome : situation.outcomes) names.push_back(outcome.name);
    return names;
}

}  // namespace

std::size_t outcome_called(std::string_view name, const Situation& situation) {
    return name.empty() ? 0 : choose_name("outcome", name, outcome_names(situation));
}

std::array<std::size_t, 2> two_outcomes_called(std::span<const std::string> names,
                                               const Situation& situation) {
    const std::vector<std::string> known = outcome_names(situation);
    if (known.size() < 2) refuse("this procedure has only one outcome, {}", known.front());
    if (names.size() != 2)
        refuse("name two outcomes, not {}; there are {}", names.size(), fmt::join(known, ", "));
    const std::size_t first = choose_name("outcome", names[0], known);
    const std::size_t second = choose_name("outcome", names[1], known);
    if (first == second) refuse("{} is named twice; name two different outcomes", known[first]);
    return {first, second};
}

Odds margins_of(const JointChances& joint) {
    Odds margins(2);
    for (const auto& [values, chance] : joint) {
        margins[0][values.first] += chance;
        margins[1][values.second] += chance;
    }
    for (Chances& margin : margins) {
        // Sums are rounded, so only the count of values can tell what is certain.
        for (auto& [value, chance] : margin) chance = margin.size() == 1 ? 1 : uncertain(chance);
    }
    return margins;
}

}  // namespace astragal

#include "dice/rounds/fight_solver.hpp"

#include <numeric>

#include "dice/rounds/sweep.hpp"

namespace astragal::rounds {
namespace {

/// For a reading of a group, `mark` is the value that the sweep carried for it.
int value_of(const Reading& reading, Packed verdict, std::size_t rounds, int mark) {
    switch (reading.source) {
        case Reading::Source::rounds: return static_cast<int>(rounds);
        case Reading::Source::verdict: return reading.read(verdict);
        case Reading::Source::group: break;
    }
    return mark;
}

Chances odds_of_rounds(std::span<const FightEnd> ends) {
    std::vector<double> sums;
    for (const auto& [result, by_rounds] : ends) {
        sums.resize(std::max(sums.size(), by_rounds.size()));
        std::ranges::transform(by_rounds, sums, sums.begin(), std::plus{});
    }
    Chances chances;
    for (int rounds = 0; const double chance : sums) {
        if (chance > 0) chances.emplace_hint(chances.end(), rounds, chance);
        ++rounds;
    }
    return chances;
}

Chances odds_of(const Reading& reading, std::span<const FightEnd> ends, Sweep& sweep) {
    if (reading.source == Reading::Source::rounds) return odds_of_rounds(ends);
    Chances chances;
    if (reading.source == Reading::Source::verdict) {
        for (const auto& [result, by_rounds] : ends)
            chances[reading.read(result.verdict)] +=
                std::accumulate(by_rounds.begin(), by_rounds.end(), 0.0);
    } else {
        for (const auto& [state, chance] : sweep.last_states(reading.place))
            chances[reading.read(state)] += chance;
    }
    return chances;
}

class FightSolver final : public Solver {
public:
    FightSolver(MakePackedRules make_rules, int most_rounds, std::vector<Reading> readings)
        : make_rules_(std::move(make_rules)),
          most_rounds_(most_rounds),
          readings_(std::move(readings)) {}

    std::vector<Chances> each(std::span<const std::size_t> outcomes,
                              OddsContext& context) const override {
        const auto rules = make_rules_();
        Sweep sweep(*rules, {}, context);
        const std::vector<FightEnd> ends = sweep.run(most_rounds_);
        std::vector<Chances> odds;
        odds.reserve(outcomes.size());
        for (const std::size_t outcome : outcomes)
            odds.push_back(odds_of(readings_.at(outcome), ends, sweep));
        return odds;
    }

    JointChances together(std::size_t first, std::size_t second,
                          OddsContext& context) const override {
        const Reading& one = readings_.at(first);
        const Reading& other = readings_.at(second);
        const auto rules = make_rules_();
        JointChances chances;
        for (const auto& [result, by_rounds] :
             Sweep(*rules, {&one, &other}, context).run(most_rounds_)) {
            const auto& [verdict, marks] = result;
            for (std::size_t rounds = 0; rounds < by_rounds.size(); ++rounds) {
                if (by_rounds[rounds] == 0) continue;
                chances[{value_of(one, verdict, rounds, marks.values[0]),
                         value_of(other, verdict, rounds, marks.values[1])}] += by_rounds[rounds];
            }
        }
        return chances;
    }

private:
    MakePackedRules make_rules_;
    int most_rounds_;
    std::vector<Reading> readings_;
};

}  // namespace

std::shared_ptr<const Solver> fight_solver(MakePackedRules make_rules, int most_rounds,
                                           std::vector<Reading> readings) {
    return std::make_shared<const FightSolver>(std::move(make_rules), most_rounds,
                                               std::move(readings));
}

}  // namespace astragal::rounds

#include "odds/odds.hpp"

#include <numeric>

#include <boost/container/flat_map.hpp>

#include "dice/enumerated_dice.hpp"
#include "odds/interval.hpp"

namespace astragal {
namespace {

/// For a rule that has no solver of its own: it is run once for each path through its rolls.
class EveryPath final : public Solver {
public:
    explicit EveryPath(const Situation& situation) : situation_(&situation) {}

    Odds each(std::span<const std::size_t> outcomes, OddsContext& context) const override {
        std::vector<boost::container::flat_map<int, double>> sums(outcomes.size());
        for_each_path(context, [&](const Values& values, double chance) {
            for (std::size_t at = 0; at < sums.size(); ++at)
                sums[at][values[outcomes[at]]] += chance;
        });
        Odds odds;
        odds.reserve(sums.size());
        for (const auto& sum : sums) odds.emplace_back(sum.begin(), sum.end());
        return odds;
    }

    JointChances together(std::size_t first, std::size_t second,
                          OddsContext& context) const override {
        JointChances chances;
        for_each_path(context, [&](const Values& values, double chance) {
            chances[{values[first], values[second]}] += chance;
        });
        return chances;
    }

private:
    template <class Visit>
    void for_each_path(OddsContext& context, Visit visit) const {
        EnumeratedDice dice(context);
        Log unheard;
        for (bool more = true; more; more = dice.next_path()) {
            const Values values = situation_->run(dice, unheard);
            visit(values, dice.probability());
            context.spend(work_of::a_rule + work_of::a_look_up * std::ssize(values));
        }
    }

    const Situation* situation_;
};

template <class Question>
auto ask(const Situation& situation, std::int64_t most_work, Question question) try {
    OddsContext context(most_work);
    if (situation.solver) return question(*situation.solver, context);
    return question(EveryPath(situation), context);
} catch (const std::bad_alloc&) {
    throw TooManyWays("there is not enough memory");
}

/// Sums are rounded, so only the count of values can tell what is certain.
template <class Value>
void mark_certainty(std::map<Value, double>& chances) {
    for (auto& [value, chance] : chances) chance = chances.size() == 1 ? 1 : uncertain(chance);
}

Odds odds_of_each(const Situation& situation, std::span<const std::size_t> outcomes,
                  std::int64_t most_work) {
    Odds odds = ask(situation, most_work, [&](const Solver& solver, OddsContext& context) {
        return solver.each(outcomes, context);
    });
    for (Chances& chances : odds) mark_certainty(chances);
    return odds;
}

}  // namespace

double mean_of(const Chances& chances) {
    double mean = 0;
    for (const auto& [value, chance] : chances) mean += value * chance;
    return mean;
}

Odds exact_odds(const Situation& situation, std::int64_t most_work) {
    std::vector<std::size_t> outcomes(situation.outcomes.size());
    std::iota(outcomes.begin(), outcomes.end(), 0);
    return odds_of_each(situation, outcomes, most_work);
}

Chances exact_odds_of(const Situation& situation, std::size_t outcome, std::int64_t most_work) {
    return std::move(odds_of_each(situation, std::array{outcome}, most_work).front());
}

JointChances joint_odds(const Situation& situation, std::size_t first, std::size_t second,
                        std::int64_t most_work) {
    JointChances chances =
        ask(situation, most_work, [&](const Solver& solver, OddsContext& context) {
            return solver.together(first, second, context);
        });
    mark_certainty(chances);
    return chances;
}

}  // namespace astragal

#include "dice/rounds/fight_solver.hpp"

#include "dice/rounds/sweep.hpp"

namespace astragal::rounds {
namespace {

/// For a reading of a group, `mark` is the value that the sweep carried for it.
int value_of(const Reading& reading, const FightEnd& end, int mark = 0) {
    switch (reading.source) {
        case Reading::Source::rounds: return end.rounds;
        case Reading::Source::verdict: return reading.read(end.verdict);
        case Reading::Source::group: break;
    }
    return mark;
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
        const Distribution<FightEnd> ends = sweep.run(most_rounds_);
        std::vector<Chances> odds;
        for (const std::size_t outcome : outcomes) {
            const Reading& reading = readings_.at(outcome);
            Chances& chances = odds.emplace_back();
            if (reading.source == Reading::Source::group) {
                for (const auto& [group, chance] : sweep.last_states(reading.place))
                    chances[reading.read(group)] += chance;
            } else {
                for (const auto& [end, chance] : ends) chances[value_of(reading, end)] += chance;
            }
        }
        return odds;
    }

    JointChances together(std::size_t first, std::size_t second,
                          OddsContext& context) const override {
        const Reading& one = readings_.at(first);
        const Reading& other = readings_.at(second);
        const auto rules = make_rules_();
        JointChances chances;
        for (const auto& [end, chance] : Sweep(*rules, {&one, &other}, context).run(most_rounds_)) {
            chances[{value_of(one, end, end.marks.values[0]),
                     value_of(other, end, end.marks.values[1])}] += chance;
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

#pragma once

#include <algorithm>
#include <deque>
#include <numeric>

#include "dice/position.hpp"
#include "dice/stage.hpp"

namespace astragal {

/// Gives each different value a number, from 0 in the order met.
template <Plain Value>
class Numbering {
public:
    std::uint32_t operator()(const Value& value) {
        const auto [at, is_new] =
            numbers_.try_emplace(value, static_cast<std::uint32_t>(values_.size()));
        if (is_new) [[unlikely]]
            values_.push_back(value);
        return at->second;
    }
    const Value& operator[](std::size_t number) const { return values_[number]; }
    [[nodiscard]] std::size_t size() const { return values_.size(); }

private:
    PlainMap<Value, std::uint32_t> numbers_;
    std::vector<Value> values_;
};

/// Hands out one distribution's values in order, so that several can be laid side by side.
template <class T>
class Dealer {
public:
    explicit Dealer(const Distribution<T>& values)
        : values_(values), left_(values.front().second) {}

    [[nodiscard]] const T& value() const { return values_.front().first; }
    [[nodiscard]] bool is_last() const { return values_.size() == 1; }
    /// The chance that the present value still has.
    [[nodiscard]] double left() const { return left_; }

    void take(double chance) {
        left_ -= chance;
        if (left_ > 0 || is_last()) return;
        values_ = values_.subspan(1);
        left_ = values_.front().second;
    }

private:
    std::span<const std::pair<T, double>> values_;
    double left_;
};

/// The exact odds of fight_rounds. It carries the probability of every position forward a round at
/// a time, merging equal ones before the blows and again before the tests. What happens to one
/// force depends on the other only through a number or a verdict, so each rule runs once for each
/// force and not once for each pair.
template <class Rules>
class RoundsSolver {
public:
    RoundsSolver(const Rules& rules, OddsContext& context) : rules_(&rules), context_(&context) {}

    Distribution<Fought<Rules>> solve_to(int most_rounds) {
        // A fight can come back to a position, so it is followed until this little is left.
        constexpr double small_enough = 1e-12;
        double going_on = open();
        for (int round = 1; round <= most_rounds && going_on > small_enough; ++round) {
            flow(before_blows_, before_tests_, [&](const Spot& spot) { explore_blows(spot); });
            totals_.resize(before_tests_.mass.size());
            std::ranges::transform(totals_, before_tests_.mass, totals_.begin(), std::plus{});
            const double began =
                std::accumulate(before_tests_.mass.begin(), before_tests_.mass.end(), 0.0);
            if (round < most_rounds)
                flow(before_tests_, before_blows_, [&](const Spot& spot) { explore_tests(spot); });
            going_on = std::accumulate(before_blows_.mass.begin(), before_blows_.mass.end(), 0.0);
            if (began > going_on) lengths_.emplace_back(round, began - going_on);
        }
        gather_endings();
        return side_by_side();
    }

private:
    using Force = Rules::Force;
    using Verdict = Rules::Verdict;
    using Standing = Rules::Standing;
    using Posture = Rules::Posture;
    static constexpr std::size_t standings = 3;

    /// A position, with its forces by number.
    struct Spot {
        PerSide<std::uint32_t> forces;
        Verdict verdict;
    };

    struct Layer {
        struct Ways {
            std::uint32_t first = UINT32_MAX;  ///< Until they are explored.
            std::uint32_t count = 0;
        };
        Numbering<Spot> spots;
        std::vector<double> mass;
        std::vector<Ways> ways;
        // All the ways out, into the other layer.
        std::vector<std::uint32_t> to;
        std::vector<double> chance;

        void add_way(std::uint32_t spot, double its_chance) {
            to.push_back(spot);
            chance.push_back(its_chance);
        }
        void make_room() {
            mass.resize(spots.size());
            ways.resize(spots.size());
        }
    };

    /// How one force's tests can fall after one verdict.
    struct Tests {
        Distribution<Force> results;
        std::array<double, standings> chance{};
        /// By standing, regrouped.
        std::array<Distribution<std::uint32_t>, standings> onward;
        /// By standing: the probability of the fight's ending with these tests, if they give that.
        std::array<double, standings> ending{};
    };

    struct Muster {
        Numbering<Force> forces;
        PlainMap<Posture, Distribution<int>> blows;
        std::vector<std::vector<std::uint32_t>> suffered;  ///< By force, then by harm.
        PlainMap<Spot, Tests*> tested;
        std::deque<Tests> tests;
    };

    double open() {
        double going_on = 0;
        for (const auto& [start, chance] :
             solve(*context_, [&](Dice& dice) { return rules_->open(dice); })) {
            Spot spot{{}, start.verdict};
            for (const Side side : both_sides)
                spot.forces[side] = musters_[side].forces(start.forces[side]);
            if (start.verdict.is_over()) {
                verdicts_.add(start.verdict, chance);
                for (const Side side : both_sides)
                    last_forces_[side].add(start.forces[side], chance);
                lengths_.emplace_back(0, chance);
                continue;
            }
            const std::uint32_t number = before_blows_.spots(spot);
            before_blows_.make_room();
            before_blows_.mass[number] += chance;
            going_on += chance;
        }
        return going_on;
    }

    template <class Explore>
    void flow(Layer& from, Layer& into, Explore explore) {
        // Even a hundred million of these stay within the 1e-9 that odds are exact to.
        constexpr double negligible = 1e-17;
        constexpr int ways_for_one_path = 64;
        std::int64_t followed = std::ssize(from.mass);
        for (std::size_t at = 0; at < from.mass.size(); ++at) {
            const double mass = std::exchange(from.mass[at], 0);
            if (mass < negligible) continue;
            auto& [first, count] = from.ways[at];
            if (first == UINT32_MAX) {
                first = static_cast<std::uint32_t>(from.to.size());
                const std::size_t known = into.spots.size();
                explore(from.spots[at]);
                count = static_cast<std::uint32_t>(from.to.size()) - first;
                context_->spend(count + 4 * static_cast<std::int64_t>(into.spots.size() - known));
                into.make_room();
            }
            double* const sums = into.mass.data();
            const std::uint32_t* const to = from.to.data() + first;
            const double* const chance = from.chance.data() + first;
            for (std::size_t way = 0, ways = count; way < ways; ++way)
                sums[to[way]] += mass * chance[way];
            followed += count;
        }
        context_->spend(1 + followed / ways_for_one_path);
    }

    std::uint32_t after_suffering(Side side, std::uint32_t force, int harm) {
        Muster& muster = musters_[side];
        if (muster.suffered.size() <= force) muster.suffered.resize(muster.forces.size());
        std::vector<std::uint32_t>& by_harm = muster.suffered[force];
        while (std::ssize(by_harm) <= harm) {
            by_harm.push_back(muster.forces(
                rules_->suffer(side, muster.forces[force], static_cast<int>(by_harm.size()))));
        }
        return by_harm[static_cast<std::size_t>(harm)];
    }

    void explore_blows(const Spot& spot) {
        Position<Force, Verdict> position{spot.verdict, {}};
        for (const Side side : both_sides)
            position.forces[side] = musters_[side].forces[spot.forces[side]];
        for (const Side side : both_sides) {
            const Posture posture = rules_->posture(side, position);
            auto [known, is_new] = musters_[side].blows.try_emplace(posture);
            if (is_new)
                known->second = solve(
                    *context_, [&](Dice& dice) { return rules_->strike(side, posture, dice); });
            blows_[side].clear();
            for (const auto& [harm, chance] : known->second) {
                blows_[side].push_back(
                    {harm, after_suffering(opponent(side), spot.forces[opponent(side)], harm),
                     chance});
            }
        }
        for (const Blow& dealt : blows_[Side::first]) {
            const Force& second = musters_[Side::second].forces[dealt.victim];
            for (const Blow& taken : blows_[Side::second]) {
                const Verdict verdict = rules_->judge(
                    dealt.harm, taken.harm, musters_[Side::first].forces[taken.victim], second);
                before_blows_.add_way(
                    before_tests_.spots({{{taken.victim, dealt.victim}}, verdict}),
                    dealt.chance * taken.chance);
            }
        }
    }

    Tests& tests_of(Side side, const Spot& spot) {
        Muster& muster = musters_[side];
        Tests*& known = muster.tested[{{{spot.forces[side], 0}}, spot.verdict}];
        if (known != nullptr) return *known;
        Tests& tests = muster.tests.emplace_back();
        const Force force = muster.forces[spot.forces[side]];
        tests.results = solve(
            *context_, [&](Dice& dice) { return rules_->test(side, force, spot.verdict, dice); });
        for (const auto& [result, chance] : tests.results)
            tests.chance[index_of(rules_->standing(side, result))] += chance;
        return *(known = &tests);
    }

    const Distribution<std::uint32_t>& onward(Side side, Tests& tests, std::size_t standing) {
        Distribution<std::uint32_t>& forces = tests.onward[standing];
        if (!forces.empty()) return forces;
        for (const auto& [result, chance] : tests.results) {
            if (index_of(rules_->standing(side, result)) != standing) continue;
            const std::uint32_t force = musters_[side].forces(rules_->regroup(side, result));
            const auto same =
                std::ranges::find(forces, force, &std::pair<std::uint32_t, double>::first);
            (same == forces.end() ? forces.emplace_back(force, 0) : *same).second += chance;
        }
        return forces;
    }

    /// Calls `visit(first's tests, its standing, second's tests, its standing, the verdict)`.
    template <class Visit>
    void for_each_conclusion(const Spot& spot, Visit visit) {
        Tests& first = tests_of(Side::first, spot);
        Tests& second = tests_of(Side::second, spot);
        for (std::size_t a = 0; a < standings; ++a) {
            for (std::size_t b = 0; b < standings && first.chance[a] > 0; ++b) {
                if (second.chance[b] == 0) continue;
                visit(first, a, second, b,
                      rules_->conclude(spot.verdict, static_cast<Standing>(a),
                                       static_cast<Standing>(b)));
            }
        }
    }

    void explore_tests(const Spot& spot) {
        for_each_conclusion(
            spot, [&](Tests& first, std::size_t a, Tests& second, std::size_t b, Verdict verdict) {
                if (verdict.is_over()) return;
                for (const auto& [left, left_chance] : onward(Side::first, first, a)) {
                    for (const auto& [right, right_chance] : onward(Side::second, second, b)) {
                        before_tests_.add_way(before_blows_.spots({{{left, right}}, verdict}),
                                              left_chance * right_chance);
                    }
                }
            });
    }

    /// A fight ends with any tests that finish it, and with any at all in the last round allowed.
    void gather_endings() {
        for (std::size_t at = 0; at < totals_.size(); ++at) {
            if (totals_[at] == 0) continue;
            const auto add = [&](Tests& first, std::size_t a, Tests& second, std::size_t b,
                                 Verdict verdict) {
                const double mass = verdict.is_over() ? totals_[at] : before_tests_.mass[at];
                if (mass == 0) return;
                verdicts_.add(verdict, mass * first.chance[a] * second.chance[b]);
                first.ending[a] += mass * second.chance[b];
                second.ending[b] += mass * first.chance[a];
            };
            for_each_conclusion(before_tests_.spots[at], add);
        }
        for (const Side side : both_sides) {
            for (const Tests& tests : musters_[side].tests) {
                for (const auto& [result, chance] : tests.results) {
                    const double ending = tests.ending[index_of(rules_->standing(side, result))];
                    if (ending > 0) last_forces_[side].add(result, chance * ending);
                }
            }
        }
    }

    /// One distribution that has each of the four as its margins.
    [[nodiscard]] Distribution<Fought<Rules>> side_by_side() const {
        Dealer verdicts(verdicts_.distribution());
        Dealer firsts(last_forces_[Side::first].distribution());
        Dealer seconds(last_forces_[Side::second].distribution());
        Dealer lengths(lengths_);
        const auto share = [](const auto&... dealers) {
            return std::min({(dealers.is_last() ? 1.0 : dealers.left())...});
        };
        Distribution<Fought<Rules>> all;
        while (true) {
            const bool is_last =
                verdicts.is_last() && firsts.is_last() && seconds.is_last() && lengths.is_last();
            // The margins' sums differ by rounding, which the very last value takes up.
            const double chance =
                is_last ? std::max(verdicts.left(), std::numeric_limits<double>::min())
                        : share(verdicts, firsts, seconds, lengths);
            all.push_back(
                {{{verdicts.value(), {{firsts.value(), seconds.value()}}}, lengths.value()},
                 chance});
            if (is_last) return all;
            verdicts.take(chance);
            firsts.take(chance);
            seconds.take(chance);
            lengths.take(chance);
        }
    }

    struct Blow {
        int harm;
        std::uint32_t victim;
        double chance;
    };

    const Rules* rules_;
    OddsContext* context_;
    PerSide<Muster> musters_;
    PerSide<std::vector<Blow>> blows_;
    Layer before_blows_;
    Layer before_tests_;
    std::vector<double> totals_;  ///< All the probability that has passed each spot before tests.

    Merged<Verdict> verdicts_;
    PerSide<Merged<Force>> last_forces_;
    Distribution<int> lengths_;
};

}  // namespace astragal

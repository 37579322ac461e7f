#include "lab/match_up_table.hpp"

#include "dice/enumerated_dice.hpp"

namespace astragal {
namespace {

/// Contenders, gathered by how they fight.
struct Kinds {
    explicit Kinds(std::span<const Contender> contenders) {
        for (const Contender& contender : contenders) {
            const auto alike = std::ranges::find_if(firsts, [&](const Contender* first) {
                return first->arguments == contender.arguments;
            });
            kind_of.push_back(static_cast<std::size_t>(alike - firsts.begin()));
            if (alike == firsts.end()) firsts.push_back(&contender);
        }
    }

    std::vector<const Contender*> firsts;  ///< One of each kind.
    std::vector<std::size_t> kind_of;      ///< For each contender, its place among those.
};

/// Every kind of attacker against every kind of defender, numbered row by row.
class Pairs {
public:
    Pairs(const Rules& rules, const Kinds& attackers, const Kinds& defenders)
        : matchmaker_(rules), attackers_(attackers.firsts), defenders_(defenders.firsts) {}

    [[nodiscard]] std::int64_t count() const {
        return std::ssize(attackers_) * std::ssize(defenders_);
    }

    /// Nothing if it is refused, for `solve_alone` to try again.
    [[nodiscard]] std::optional<MatchUp> attempt(std::size_t pair, const MatchUpPlan& plan) const {
        try {
            return matchmaker_.solve(attacker(pair), defender(pair), plan.quick_work);
        } catch (const TooManyWays&) {
            if (!plan.sample) return std::nullopt;
            return matchmaker_.estimate(attacker(pair), defender(pair), *plan.sample);
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] MatchUp solve_alone(std::size_t pair) const {
        return refused_at(
            fmt::format("{} against {}", attacker(pair).name, defender(pair).name), [&] {
                return matchmaker_.solve(attacker(pair), defender(pair), OddsContext::full_work);
            });
    }

private:
    [[nodiscard]] const Contender& attacker(std::size_t pair) const {
        return *attackers_[pair / defenders_.size()];
    }
    [[nodiscard]] const Contender& defender(std::size_t pair) const {
        return *defenders_[pair % defenders_.size()];
    }

    Matchmaker matchmaker_;
    std::span<const Contender* const> attackers_;
    std::span<const Contender* const> defenders_;
};

std::vector<MatchUp> solve_pairs(const Pairs& pairs, const MatchUpPlan& plan, std::int64_t rows) {
    if (pairs.count() == 0) return {};
    std::vector<MatchUp> solved;
    std::exception_ptr refusal;
    const auto attempt = [&](std::int64_t pair, const std::atomic<bool>& /*is_unwanted*/) {
        return pairs.attempt(static_cast<std::size_t>(pair), plan);
    };
    // Results are taken one at a time and in order, so any count of threads refuses the same pair.
    const auto take = [&](const std::optional<MatchUp>& result) {
        try {
            solved.push_back(result ? *result : pairs.solve_alone(solved.size()));
        } catch (const InputError&) {
            refusal = std::current_exception();
        }
        return !refusal;
    };
    BatchRunner runner(plan.parallel,
                       [&](std::int64_t done) { return plan.watch(done * rows / pairs.count()); });
    runner.run(pairs.count(), attempt, take);
    if (refusal) std::rethrow_exception(refusal);
    if (std::ssize(solved) < pairs.count()) refuse("the match-ups were stopped");
    return solved;
}

}  // namespace

std::vector<std::vector<MatchUp>> match_up(const Rules& rules, std::span<const Contender> attackers,
                                           std::span<const Contender> defenders,
                                           const MatchUpPlan& plan) {
    const Kinds rows(attackers);
    const Kinds columns(defenders);
    const std::vector<MatchUp> solved =
        solve_pairs(Pairs(rules, rows, columns), plan, std::ssize(attackers));
    std::vector<std::vector<MatchUp>> table;
    for (const std::size_t row : rows.kind_of) {
        std::vector<MatchUp>& cells = table.emplace_back();
        cells.reserve(defenders.size());
        for (const std::size_t column : columns.kind_of)
            cells.push_back(solved[row * columns.firsts.size() + column]);
    }
    return table;
}

}  // namespace astragal

#pragma once

#include <any>
#include <map>
#include <memory>

#include <boost/container/small_vector.hpp>

#include "dice/dice.hpp"
#include "dice/odds_context.hpp"

namespace astragal {

/// Values and their probabilities.
template <class T>
using Distribution = std::vector<std::pair<T, double>>;

/// The values that a roll can have, in order: counts or totals, never faces.
Distribution<int> distribution_of(const Roll& roll);

/// Dice that give every outcome in turn. Each run of a rule follows one path through its rolls:
///
///     do tally[rule(dice)] += dice.probability(); while (dice.next_path());
///
/// The rule must depend on nothing but its arguments and its dice.
class EnumeratedDice final : public Dice {
public:
    EnumeratedDice()
        : Dice(this), owned_(std::make_unique<OddsContext>()), context_(owned_.get()) {}
    /// For part of a larger question.
    explicit EnumeratedDice(OddsContext& context) : Dice(this), context_(&context) {}

    [[nodiscard]] OddsContext& context() const { return *context_; }

    /// The chance of the path that the last run took.
    [[nodiscard]] double probability() const { return chance_; }

    /// Moves on, like an odometer. False once every path has been taken; it can then start anew.
    bool next_path() {
        context_->spend(work_of::a_rule + work_of::a_roll * static_cast<std::int64_t>(depth_));
        depth_ = 0;
        chance_ = 1;
        while (!forks_.empty() && ++forks_.back().taken == forks_.back().count) forks_.pop_back();
        return !forks_.empty();
    }

    /// Forks the path over the values of `solve()`, which is called only when the fork is first
    /// met. It gives a Distribution, or a reference to one that lasts.
    template <class T, class Solve>
    T fork(Solve solve) {
        if (depth_ == forks_.size()) [[unlikely]]
            meet<T>(solve);
        const Fork& here = forks_[depth_++];
        const auto& [value, chance] =
            static_cast<const std::pair<T, double>*>(here.branches)[here.taken];
        chance_ *= chance;
        return value;
    }

private:
    struct Fork {
        const void* branches;
        std::size_t count;
        std::size_t taken;
    };

    // Apart, so that following a fork again, which is far more common, stays short.
    template <class T, class Solve>
    [[gnu::noinline]] void meet(Solve& solve) {
        add_fork<T>(solve());
    }
    template <class T>
    void add_fork(const Distribution<T>& lasting) {
        forks_.push_back({lasting.data(), lasting.size(), 0});
    }
    template <class T>
    void add_fork(Distribution<T>&& fresh) {
        add_fork<T>(kept_[depth_].emplace<Distribution<T>>(std::move(fresh)));
    }

    int cast(const Roll& roll, std::vector<Face>& faces) override;

    std::unique_ptr<OddsContext> owned_;
    OddsContext* context_;
    boost::container::small_vector<Fork, 8> forks_;
    std::map<std::size_t, std::any> kept_;
    std::size_t depth_ = 0;
    double chance_ = 1;
};

}  // namespace astragal

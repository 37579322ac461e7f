#pragma once

#include "formats/rulebook.hpp"
#include "odds/advice.hpp"
#include "protocol/reference.hpp"

namespace astragal {

/// An OddsRequest that has been checked, and the two ways to answer it.
class OddsQuestion {
public:
    OddsQuestion(const protocol::OddsRequest& request, const Rulebook& book);

    /// Nothing if it is too large.
    [[nodiscard]] std::optional<protocol::Odds> solve(std::int64_t most_work) const;
    [[nodiscard]] protocol::Odds estimate(const SamplePlan& plan) const;

private:
    using Rolls = std::optional<std::int64_t>;

    /// `odds` has an entry for each outcome that is wanted.
    [[nodiscard]] protocol::Odds answer(const Odds& odds, Rolls rolls) const;
    [[nodiscard]] protocol::Odds answer(const JointChances& joint, Rolls rolls) const;

    Situation situation_;
    std::vector<std::size_t> wanted_;  ///< Places among the situation's outcomes.
    bool is_together_;
};

protocol::Advice wire_advice(const Advice& advice);

}  // namespace astragal

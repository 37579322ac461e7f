#pragma once

#include "game/calculation.hpp"
#include "rules/hail_caesar/actions/break_test.hpp"
#include "rules/hail_caesar/model/engagement.hpp"

namespace astragal::hail_caesar {

/// A test by itself, for the calculator. In a game each is part of a shot or a round.
struct LoneTest {
    Fighter unit{};
    Cause cause = Cause::melee;
    int margin = 0;
    UmpireModifier umpire{};

    // The rest matter only to special rules.
    std::optional<Fighter> enemy{};
    Round round = Round::later;
    bool wild_spent = false;
    Circumstances stated{};  ///< The conditions that are simply ticked.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

}  // namespace astragal::hail_caesar

#pragma once

#include "dice/rounds/reading.hpp"
#include "game/calculation.hpp"
#include "rules/hail_caesar/model/engagement.hpp"

namespace astragal::hail_caesar {

/// Only two units that can hardly hurt each other last so long.
inline constexpr int to_the_finish = 1000;

using FightResult = rounds::Fought<Force, Verdict>;

/// The dice of a melee. They fight until a side breaks, the two separate or the `rounds` are over,
/// with the winner always following up. A game fights one round at a time.
struct Combat {
    /// A flag that was given to the calculator, and can have no effect.
    struct IdleFlag {
        std::string name;
        std::string_view why;
        RuleId rule;
    };

    Engagement engagement{};
    int rounds = 1;
    std::vector<IdleFlag> idle{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    FightResult resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] Values values(const FightResult& result) const;
    [[nodiscard]] std::shared_ptr<const Solver> solver(const RuleData& rules) const;
};

/// One for each of a combat's outcomes.
std::vector<rounds::Reading> readings_of(const Engagement& engagement);

}  // namespace astragal::hail_caesar

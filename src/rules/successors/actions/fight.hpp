#pragma once

#include "rules/successors/actions/strike.hpp"
#include "rules/successors/model/roster.hpp"

// Two units in melee, left alone turn after turn. A game takes the same rolls one at a time.

namespace astragal::successors {

/// Only two units that can hardly hurt each other last so long.
inline constexpr int to_the_finish = 1000;

/// A unit breaks if it routs, goes berserk, is destroyed or is abandoned.
enum class Ending : std::uint8_t { attacker_breaks, defender_breaks, both_break, continues };
BOOST_DESCRIBE_ENUM(Ending, attacker_breaks, defender_breaks, both_break, continues)

/// One of the two, as the fight begins.
struct Combatant {
    Fighter unit{};
    bool must_test = false;  ///< SU-32: hurt since the last rally phase.
    UmpireModifier on_blows{};
    UmpireModifier on_morale{};
    TroopPtr own_troop{};  ///< The calculator's copy. In a game the setup has it.

    void describe(FactList facts, const RuleData& rules);
};

/// The melee and rally phases of each turn, until a unit breaks or the `rounds` are over.
struct Fight {
    static constexpr Side attacking = Side::first;
    static constexpr Side defending = Side::second;

    PerSide<Combatant> sides{};
    Clash opening{};  ///< The first round, as the attacker fights it.
    int rounds = to_the_finish;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    Values resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] std::shared_ptr<const Solver> solver(const RuleData& rules) const;

    /// A side's attack in the opening round, or in any other.
    [[nodiscard]] Strike strike_of(Side side, bool is_opening) const;
};

}  // namespace astragal::successors

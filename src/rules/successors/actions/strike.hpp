#pragma once

#include "game/calculation.hpp"
#include "game/refusal.hpp"
#include "rules/successors/actions/terms.hpp"

// The dice of a melee.

namespace astragal::successors {

inline constexpr Refusal only_the_front_meets_a_charge{
    "countercharge: only a charge on the front can meet another", su(47)};

/// SU-49
inline constexpr std::string_view added_to_a_blow =
    "to each die, or to the kills of elephants and chariots";

/// One unit's attack in one round.
struct Strike {
    /// All that losses, on either side, can change in an attack.
    struct Weight {
        std::uint16_t front_rank = 0;
        bool is_deeper = false;
        bool is_shallower = false;
        bool is_strong = false;  ///< SU-22
        bool has_commander = false;

        static Weight of(const Fighter& unit, const Fighter& enemy, const RuleData& rules);
    };

    Fighter attacker{};
    Fighter defender{};
    Clash clash{};
    UmpireModifier umpire{};
    /// The calculator's own copies of their troops. In a game the setup has those.
    TroopPtr attackers_troop{};
    TroopPtr defenders_troop{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const;
    /// The part of that which holds for a whole fight: ground, facing and formation.
    void note_idle_ground(const RuleData& rules, Log& log) const;
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    /// Gives its kills, at most the defender's strength.
    int resolve(const RuleData& rules, Dice& dice, Log& log) const {
        return resolve_with(Weight::of(attacker, defender, rules), rules, dice, log);
    }
    /// The same, for a round by which losses have left it with another weight.
    int resolve_with(Weight weight, const RuleData& rules, Dice& dice, Log& log) const;
};

/// An attack and the reply to it.
struct MeleeRound {
    Strike attack{};
    bool is_charge = true;
    UmpireModifier umpire_in_reply{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const { attack.note_idle(rules, log); }
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    Values resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

}  // namespace astragal::successors

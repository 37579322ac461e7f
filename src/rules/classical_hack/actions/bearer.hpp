#pragma once

#include "game/fact_list.hpp"
#include "rules/classical_hack/model/forces.hpp"

// CH-49: what special rules know of the two units in a roll.

namespace astragal::classical_hack {

/// What a piece is to its enemy's special rules.
enum class Arm : std::uint8_t { infantry, cavalry, engine, vessel, work };
BOOST_DESCRIBE_ENUM(Arm, infantry, cavalry, engine, vessel, work)

Arm arm_of(const Muster& muster);

/// A unit's special rules, and the conditions that hold for it.
struct RulesInPlay {
    SpecialSet rules{};
    Circumstances now{};
};

/// A unit as special rules see it: its own and its enemy's.
struct Bearer {
    SpecialSet rules{};
    std::optional<Arm> arm{};  ///< Each roll has one that it assumes.
    bool disordered = false;
    bool on_wall = false;
    bool commander = false;

    /// All but `disordered`, which other rules ask too. `also` is another name for `rules`.
    void describe(FactList facts, const RuleData& data, std::string also = "");
    /// With `disordered`, for a roll in which only special rules ask it.
    void describe_with_disorder(FactList facts, const RuleData& data, std::string also = "");

    [[nodiscard]] Circumstances circumstances() const;
    /// `usual` is the enemy's arm, if he has none of his own.
    [[nodiscard]] RulesInPlay against(const Bearer& enemy, Arm usual, Circumstances more) const;
};

/// The arm that is assumed of a hard target. A work has no special rules.
inline Arm hard_arm(const Bearer& target) {
    return target.rules.empty() ? Arm::work : Arm::engine;
}

Bearer bearer_of(const Forces& forces, UnitId id);

/// Where neither has any, a roll leaves out the facts that only special rules ask.
inline bool either_has_rules(const Forces& forces, UnitId a, UnitId b) {
    return !forces.muster(a).rules().empty() || !forces.muster(b).rules().empty();
}

/// What the special rules of the one who rolls, and of his enemy, do to a roll.
struct Encounter {
    RulesInPlay own;
    RulesInPlay enemy;

    void add_to(Modifiers& modifiers, On roll, On enemys, const Specials& specials) const {
        specials.add_to(modifiers, roll, own.rules, own.now);
        specials.add_to(modifiers, enemys, enemy.rules, enemy.now);
    }
    void add_rerolls(Modifiers& rerolls, On roll, On enemys, const Specials& specials) const {
        specials.add_rerolls(rerolls, roll, own.rules, own.now);
        specials.add_rerolls(rerolls, enemys, enemy.rules, enemy.now);
    }
};

}  // namespace astragal::classical_hack

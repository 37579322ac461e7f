#pragma once

#include "rules/age_of_magic/actions/risk.hpp"
#include "rules/age_of_magic/model/reach.hpp"

namespace astragal::age_of_magic {

/// One of the two in an opposed roll.
struct Contestant {
    Stake stake{};  ///< Before any modifier.
    Party party{};
    UmpireModifier umpire{};
};

/// AM-18: the dice of an opposed roll.
struct Contest {
    Contestant attacker{{"Attacker"}};
    Contestant defender{{"Defender"}};

    /// With no risks chosen yet.
    static Contest between(const Battle& battle, UnitId charger, UnitId evader);

    // In each of these, `one` is the attacker or the defender.

    [[nodiscard]] Parties parties_of(const Contestant& one) const;
    [[nodiscard]] Modifiers modifiers_of(const Contestant& one, const RuleData& rules) const;
    [[nodiscard]] int basic_value(const Contestant& one, const RuleData& rules) const;
    [[nodiscard]] Modifiers extra_dice(const Contestant& one, const RuleData& rules) const;
    /// AM-3
    [[nodiscard]] int cap(const Contestant& one, const RuleData& rules) const;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    [[nodiscard]] static Values values(bool attacker_wins);
    /// True if the attacker beats the defender outright.
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// The defender is evading this charge, and has been neither caught nor struck.
bool awaits_chase(const Battle& battle, const Contact& contact);

namespace action {

/// AM-18: a charger goes after a target that evades it.
struct Chase {
    static constexpr auto verb = "chase";
    static constexpr auto title = "Chase it as it evades";

    UnitId unit{};
    UnitId target{};
    std::optional<int> risk{};
    std::optional<int> targets_risk{};
    UmpireModifier umpire{};
    UmpireModifier targets_umpire{};

    /// Above 0 if the charger is the faster. At 0, the two leaders roll.
    [[nodiscard]] int lead(const Battle& battle) const { return lead_of(battle, unit, target); }

    [[nodiscard]] Objection check_units(const Battle& battle) const;
    [[nodiscard]] Objection check_turn(const Battle& battle) const;
    void describe(FactList& facts, const Battle& battle);
    void resolve(const Scene& scene) const;
    /// What follows, once it is known whether the target is caught.
    void settle(const Scene& scene, bool is_caught) const;
};

}  // namespace action

}  // namespace astragal::age_of_magic

#pragma once

#include "rules/age_of_magic/actions/risk.hpp"

namespace astragal::age_of_magic {

/// AM-18: the dice of an opposed roll.
struct Contest {
    Stake attacker{"Attacker"};
    Stake defender{"Defender"};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    [[nodiscard]] static Values values(bool attacker_wins);
    /// True if the attacker beats the defender outright.
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// AM-3: for either of the two.
int cap_in_chase(const Battle& battle, UnitId id);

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

    /// Above 0 if the charger is the faster. At 0, the two leaders roll.
    [[nodiscard]] int lead(const Battle& battle) const {
        return battle.speed_of(unit) - battle.speed_of(target);
    }

    [[nodiscard]] Objection check_units(const Battle& battle) const;
    [[nodiscard]] Objection check_turn(const Battle& battle) const;
    void describe(FactList& facts, const Battle& battle);
    void resolve(const Scene& scene) const;
    /// What follows, once it is known whether the target is caught.
    void settle(const Scene& scene, bool is_caught) const;
};

}  // namespace action

}  // namespace astragal::age_of_magic

#pragma once

#include "rules/age_of_magic/actions/risk.hpp"

// What shooting and melee have in common (AM-4 to AM-12).

namespace astragal::age_of_magic {

enum class Arm : std::uint8_t { missile, melee };
BOOST_DESCRIBE_ENUM(Arm, missile, melee)

/// AM-11, AM-12
int percent_for(Arm arm, int result, const RuleData& rules);

/// AM-10
int casualties_at(int percent, int attackers, std::optional<int> targets);

/// What an attack comes to.
struct Toll {
    int casualties;
    int basic;
    int result;
    int percent;
};

/// AM-28, AM-29: what few attacks have.
struct Extras {
    Parties parties{};  ///< With those of their conditions that the attack's facts do not tell.
    UmpireModifier umpire{};
};

/// The dice of one unit's shot or blow at another.
struct Attack {
    Arm arm{};
    std::string_view who = "The unit";
    std::string_view whom = "the target";
    int risk = 0;
    Leader leader{};
    int value = 0;
    int size = 0;
    Morale morale = Morale::normal;
    Position position = Position::normal;
    Tiredness tiredness{};
    Visibility visibility{};

    int defence = 0;
    std::optional<int> target_size{};  ///< The men that it has left to lose.
    Formation target_order{};

    // For a shot alone.
    bool is_moving = false;
    Wind wind{};

    // For a blow alone.
    bool is_charging = false;
    bool is_counter_charging = false;
    bool is_mounted = false;
    bool is_braced = false;  ///< Against cavalry.
    Weapon weapon{};
    Quality target_quality{};
    bool is_quality_given = false;
    Facing facing{};

    /// Null if there are none. They are kept apart since the drill weighs so many attacks.
    std::shared_ptr<const Extras> extras{};

    /// From the roster alone, as though the unit stood still with all its men before the target.
    static Attack between(const Battle& battle, Arm arm, UnitId id, UnitId target);

    /// AM-4
    [[nodiscard]] int basic_value(const RuleData& rules) const;
    /// AM-3
    [[nodiscard]] int cap(const RuleData& rules) const { return cap_at(basic_value(rules), rules); }
    [[nodiscard]] int cap_at(int basic, const RuleData& rules) const {
        return most_risk_on(basic, rules, extras ? extra_dice(rules).total() : 0);
    }
    [[nodiscard]] Modifiers extra_dice(const RuleData& rules) const;
    [[nodiscard]] bool can_brace() const {
        return !is_mounted && !is_charging && !is_counter_charging;
    }

    [[nodiscard]] Heading heading() const;
    void describe(FactList& facts, const RuleData& rules);
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    [[nodiscard]] static Values values(const Toll& toll);
    Toll resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// AM-13: rolls it in a battle, where the casualties wait for the end of the phase.
Toll make_attack(const Scene& scene, Attack attack, std::optional<int> risk, UnitId target);

}  // namespace astragal::age_of_magic

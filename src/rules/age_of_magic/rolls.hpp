#pragma once

#include <limits>

#include "dice/dice.hpp"
#include "game/log.hpp"
#include "rules/age_of_magic/rule_data.hpp"

// Each roll and table, once. Procedures, games and the umpire all call these.

namespace astragal::age_of_magic {

using Skill = Bounded<-20, 50>;

/// AM-1
struct Leader {
    Skill tactics{0};
    Skill specialism{0};
    Skill talent{0};
    Skill iq{0};

    /// AM-18
    [[nodiscard]] int in_a_chase() const { return tactics + specialism + iq; }
    /// AM-21
    [[nodiscard]] int in_a_rally() const { return tactics + iq; }
    bool operator==(const Leader&) const = default;
};
BOOST_DESCRIBE_STRUCT(Leader, (), (tactics, specialism, talent, iq))

/// The labels of a unit and its enemy.
struct Parties {
    std::string_view who;
    std::string_view whom;
};

/// AM-3: in a whole battle.
int most_risk_on(int basic, const RuleData& rules);
int most_risk_opposed(int basic, const RuleData& rules);

enum class Arm : std::uint8_t { missile, melee };
BOOST_DESCRIBE_ENUM(Arm, missile, melee)

/// One unit's shot or blow at another.
struct Attack {
    Arm arm{};
    Leader leader{};
    int value = 0;
    int size = 0;
    Morale morale = Morale::normal;
    Position position = Position::normal;
    Tiredness tiredness{};
    Visibility visibility{};

    int defence = 0;
    int target_size = std::numeric_limits<int>::max();  ///< The men that it has left to lose.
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
    Facing facing{};

    [[nodiscard]] bool can_brace() const {
        return !is_mounted && !is_charging && !is_counter_charging;
    }
    /// It leaves the risk to be chosen.
    [[nodiscard]] Call call() const;
};

/// AM-4
int basic_value(const Attack& attack, const RuleData& rules);

/// AM-11, AM-12
int percent_for(Arm arm, int result, const RuleData& rules);

/// AM-10
int casualties_at(int percent, int attackers, int targets);

struct Toll {
    int casualties;
    int basic;
    int result;
    int percent;
};

Toll make_attack(const Attack& attack, int risk, const Parties& parties, const RuleData& rules,
                 Dice& dice, Log& log);

/// One leader's part in a roll.
struct Stake {
    int basic = 0;
    int risk = 0;
};

/// Adds "PREFIXrisk=N".
Call with_risk(Call call, int risk, std::string_view prefix = "");

/// AM-18: true if the attacker beats the defender outright.
bool wins_contest(Stake attacker, Stake defender, const Parties& parties, const RuleData& rules,
                  Dice& dice, Log& log);
Call call_for_contest(int attackers_basic, int defenders_basic);

/// AM-21
bool rallies(Stake stake, std::string_view who, const RuleData& rules, Dice& dice, Log& log);
Call call_to_rally(int basic);

/// AM-20: the levels by which morale drops.
int morale_lost(int men_lost, int men_at_start, const RuleData& rules);

}  // namespace astragal::age_of_magic

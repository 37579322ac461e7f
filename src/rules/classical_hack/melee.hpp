#pragma once

#include "rules/classical_hack/casualties.hpp"

namespace astragal::classical_hack {

/// All that sways one unit's part in a melee.
struct Fighter {
    Army army{};
    int figures = 0;  ///< Those that fight.
    bool charging = false;
    bool hoplite = false;  ///< Or pikes.
    bool shieldless = false;
    bool disordered = false;
    bool defending = false;
    bool alexander = false;
    bool ladder = false;
    bool loose = false;
};

enum class Verdict : std::uint8_t { won, drawn, lost };

/// CH-12
constexpr Verdict verdict_of(int dealt, int taken) {
    if (dealt == taken) return Verdict::drawn;
    return dealt > taken ? Verdict::won : Verdict::lost;
}

Weighing weigh(const Fighter& unit, const Fighter& enemy, const RuleData& rules);

/// Gives the kills that are rolled. The log tells of no more than `most`.
int strike(const Fighter& unit, std::string_view who, const Fighter& enemy, std::string_view target,
           const RuleData& rules, Dice& dice, Log& log, int most = unlimited);

}  // namespace astragal::classical_hack

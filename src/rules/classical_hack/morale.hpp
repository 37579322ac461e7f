#pragma once

#include "game/log.hpp"
#include "rules/classical_hack/rule_data.hpp"

namespace astragal::classical_hack {

/// What a unit can see around it.
struct Surroundings {
    int routs = 0;  ///< Friends who are routing close by.
    bool friends_charging = false;
    bool enemy_routing = false;
};

/// All that sways a morale test.
struct Spirit {
    Army army{};
    std::optional<Weight> engine{};
    int lost = 0;
    Surroundings around{};
    bool commander = false;
    bool alexander = false;
    bool winning = false;
    bool losing = false;
    bool disordered = false;
    bool routed = false;
};

/// CH-22
int morale_of_engine(Weight weight, const RuleData& rules);

int morale_factor(const Spirit& unit, const RuleData& rules);

/// `why` follows the word "tests".
bool passes_test(const Spirit& unit, std::string_view who, std::string_view why,
                 const RuleData& rules, Dice& dice, Log& log);

}  // namespace astragal::classical_hack

#pragma once

#include "game/log.hpp"
#include "rules/hail_caesar/model/rule_data.hpp"

namespace astragal::hail_caesar {

/// HC-5: a 6 always hits and a 1 always misses.
inline int score_to_hit(int usual, const Modifiers& modifiers) {
    return std::clamp(usual - modifiers.total(), 2, 6);
}

/// HC-39, HC-40, HC-41: what a unit adds to its saves, whoever hits it.
Modifiers own_save_modifiers(const Profile& unit, Formation formation, bool is_shaken,
                             const SaveData& rules);

/// Casualties so far in one exchange, and the target's re-rolls that are left (HC-41).
struct Harm {
    std::int16_t casualties = 0;
    std::int16_t rerolls = 0;
};

Harm unharmed(const Profile& target, const RuleData& rules);

/// HC-6: adds the hits that are not saved to `harm`.
Harm take_hits(std::string_view name, Save save, const Modifiers& modifiers, int hits, Harm harm,
               Dice& dice, Log& log);

}  // namespace astragal::hail_caesar

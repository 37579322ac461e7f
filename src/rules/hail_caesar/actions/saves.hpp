#pragma once

#include "game/log.hpp"
#include "rules/hail_caesar/model/fighter.hpp"

// What shooting and melee have in common: dice to hit, and saves against the hits.

namespace astragal::hail_caesar {

/// HC-5: a 6 always hits and a 1 always misses.
inline int score_to_hit(int usual, const Modifiers& modifiers) {
    return std::clamp(usual - modifiers.total(), 2, 6);
}

/// What special rules and the rest do to one handful.
struct Terms {
    Modifiers modifiers;
    Modifiers rerolls;
};

/// One unit's blows or shots at another, with what holds for each (HC-53).
struct Exchange {
    const Fighter& striker;
    Circumstances of_striker;
    const Fighter& target;
    Circumstances of_target;
    const RuleData& rules;

    /// The striker's `usual` dice, with what its special rules add.
    int dice(int usual, Log& log) const;
    /// Adds what the special rules of both do to the roll to hit.
    void add_to_hit(Terms& terms) const;
    /// HC-39, HC-40, HC-74: the same for saves, with the target's formation.
    void add_to_save(Terms& terms) const;
};

/// Casualties so far in one round or shot, and the saves that the target has rolled again.
struct Harm {
    std::int16_t casualties = 0;
    std::int16_t rerolled = 0;

    /// For `more` that was rolled knowing of these re-rolls.
    [[nodiscard]] Harm then(Harm more) const {
        return {static_cast<std::int16_t>(casualties + more.casualties), more.rerolled};
    }
};

/// HC-6: adds the hits that are not saved to `harm`.
Harm take_hits(const Fighter& target, const Terms& terms, int hits, Harm harm, Dice& dice,
               Log& log);

}  // namespace astragal::hail_caesar

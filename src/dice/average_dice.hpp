#pragma once

#include <algorithm>

#include "dice/dice.hpp"

namespace astragal {

/// Every roll comes out at its mean, rounded. A computer player sizes up a fight with these.
class AverageDice final : public Dice {
    int cast(const Roll& roll, std::vector<Face>& /*faces*/) override {
        if (roll.is_total()) return (roll.count * (roll.sides + 1) + 1) / 2;
        const int scoring_faces = std::clamp(roll.sides + 1 - roll.target, 0, roll.sides);
        return (2 * roll.count * scoring_faces + roll.sides) / (2 * roll.sides);
    }
};

}  // namespace astragal

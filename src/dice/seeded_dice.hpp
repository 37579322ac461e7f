#pragma once

#include "dice/dice.hpp"
#include "dice/random_stream.hpp"

namespace astragal {

class SeededDice final : public Dice {
public:
    /// Each die takes one number, so a game resumes from the count of dice already rolled.
    explicit SeededDice(StreamKey key, std::uint64_t dice_rolled = 0) : random_(key, dice_rolled) {}

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        const auto sides = static_cast<std::uint32_t>(roll.sides);
        for (int die = 0; die < roll.count; ++die) {
            faces.push_back(static_cast<Face>(1 + random_.below(sides)));
        }
        return roll.read(faces);
    }

    RandomStream random_;
};

}  // namespace astragal

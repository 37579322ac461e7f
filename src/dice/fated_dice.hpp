#pragma once

#include "base/hash.hpp"
#include "dice/dice.hpp"
#include "dice/random_stream.hpp"

namespace astragal {

/// Each unit has a run of dice of its own for each kind of roll. Two games played with the same
/// key then share their luck wherever they are alike, though they roll in another order.
class FatedDice final : public Dice {
public:
    explicit FatedDice(StreamKey key) : key_(key) {}

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override {
        Hasher hasher;
        for (const std::string_view words : {roll.label.who, roll.label.kind}) {
            for (const char letter : words) hasher.add(static_cast<unsigned char>(letter));
        }
        const std::uint64_t run = hasher.value() >> 32U;
        const std::uint64_t handful = handfuls_.at(run % handfuls_.size())++;
        RandomStream random(key_, (run << 32U) | (handful << 16U));
        for (int die = 0; die < roll.count; ++die)
            faces.push_back(
                static_cast<Face>(1 + random.below(static_cast<std::uint32_t>(roll.sides))));
        return roll.read(faces);
    }

    StreamKey key_;
    /// Runs that share a count still get fair dice.
    std::array<std::uint16_t, 1024> handfuls_{};
};

}  // namespace astragal

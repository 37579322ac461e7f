#pragma once

#include "dice/dice.hpp"

namespace astragal {

struct RecordedRoll {
    std::string label;  ///< Roll::text()
    int count = 0;
    Handful handful;
    KeptRoll asked{};  ///< Known once a rule has asked for it; it is not saved.
};

/// Passes rolls on to other dice, and keeps each for the save.
class RecordingDice final : public Dice {
public:
    explicit RecordingDice(Dice& source) : source_(&source) {}

    [[nodiscard]] const std::vector<RecordedRoll>& rolls() const { return rolls_; }

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override;

    Dice* source_;
    std::vector<RecordedRoll> rolls_;
};

/// Gives recorded rolls again. Refuses one that does not fit what the rule asks for.
class ReplayedDice final : public Dice {
public:
    explicit ReplayedDice(std::span<const RecordedRoll> rolls) : rolls_(rolls) {}

    void require_all_used() const;

private:
    int cast(const Roll& roll, std::vector<Face>& faces) override;

    std::span<const RecordedRoll> rolls_;
};

}  // namespace astragal

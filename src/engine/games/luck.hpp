#pragma once

#include <map>

#include "dice/recorded_dice.hpp"

namespace astragal {

/// What some dice scored, beside what they were expected to.
struct Score {
    int dice = 0;
    int scored = 0;
    double expected = 0;
    double variance = 0;

    void add(const RecordedRoll& recorded);
    /// The share of tries with these dice that would score less, by the normal approximation.
    [[nodiscard]] double percentile() const;
};

/// One side's dice over a game.
struct Luck {
    struct Kind {
        std::string what;
        bool is_total;

        auto operator<=>(const Kind&) const = default;
    };

    std::map<Kind, Score> kinds;
    /// Totals are left out, because some are better low. Escaping a mishap is a success.
    Score successes;

    void add(const RecordedRoll& recorded);
};

}  // namespace astragal

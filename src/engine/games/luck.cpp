#include "engine/games/luck.hpp"

#include <algorithm>
#include <cmath>

namespace astragal {

void Score::add(const RecordedRoll& recorded) {
    const Roll roll = recorded.asked.roll();
    const double sides = roll.sides;
    const int value = recorded.handful.value;
    dice += roll.count;
    if (roll.is_total()) {
        scored += value;
        expected += roll.count * (sides + 1) / 2;
        variance += roll.count * (sides * sides - 1) / 12;
        return;
    }
    const double chance = std::clamp((sides + 1 - roll.target) / sides, 0.0, 1.0);
    scored += roll.counts_sixes ? value % (roll.count + 1) : value;
    expected += roll.count * chance;
    variance += roll.count * chance * (1 - chance);
}

double Score::percentile() const {
    if (variance == 0) return 0.5;
    return std::erfc((expected - scored) / std::sqrt(2 * variance)) / 2;
}

void Luck::add(const RecordedRoll& recorded) {
    const Roll roll = recorded.asked.roll();
    // A line from another version of the rules is not played again, so its rolls are not known.
    if (roll.label.what.empty()) return;
    kinds[{std::string(roll.label.what), roll.is_total()}].add(recorded);
    if (roll.is_total()) return;
    Score score;
    score.add(recorded);
    successes.dice += score.dice;
    successes.scored += roll.is_mishap ? score.dice - score.scored : score.scored;
    successes.expected += roll.is_mishap ? score.dice - score.expected : score.expected;
    successes.variance += score.variance;
}

}  // namespace astragal

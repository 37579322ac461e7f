#include "dice/dice.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"

namespace astragal {

int Roll::least() const {
    return is_total() || target <= 1 ? count : 0;
}

int Roll::most() const {
    if (is_total()) return count * sides;
    return (target <= sides ? count : 0) + (counts_sixes ? count * (count + 1) : 0);
}

int Roll::read(std::span<const Face> faces) const {
    if (is_total()) return std::accumulate(faces.begin(), faces.end(), 0);
    const auto successes = std::ranges::count_if(faces, [&](int face) { return face >= target; });
    const auto sixes = counts_sixes ? std::ranges::count(faces, 6) : 0;
    return static_cast<int>(successes + sixes * (count + 1));
}

std::string Roll::text() const {
    const std::string dice =
        sides == 6 ? Count{count, "die", "dice"}.text() : fmt::format("{}d{}", count, sides);
    if (is_total()) return fmt::format("{}: {} for {}", label.who, dice, label.what);
    return fmt::format("{}: {}, {} on {}+{}", label.who, dice, label.what, target,
                       counts_sixes ? ", and sixes count" : "");
}

}  // namespace astragal

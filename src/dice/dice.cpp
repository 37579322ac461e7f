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
    return target <= sides ? count : 0;
}

int Roll::read(std::span<const Face> faces) const {
    if (is_total()) return std::accumulate(faces.begin(), faces.end(), 0);
    return static_cast<int>(std::ranges::count_if(faces, [&](int face) { return face >= target; }));
}

std::string Roll::text() const {
    const std::string dice =
        sides == 6 ? Count{count, "die", "dice"}.text() : fmt::format("{}d{}", count, sides);
    if (is_total()) return fmt::format("{}: {} for {}", label.who, dice, label.what);
    return fmt::format("{}: {}, {} on {}+", label.who, dice, label.what, target);
}

}  // namespace astragal

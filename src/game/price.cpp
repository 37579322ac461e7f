#include "game/price.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace astragal {

void Price::add(std::string why, int points) {
    if (points != 0) items.push_back({std::move(why), points});
}

int Price::total() const {
    int sum = 0;
    for (const Item& item : items) sum += item.points;
    return std::max(sum, 0);
}

std::string Price::working() const {
    std::string text;
    for (const auto& [why, points] : items) {
        text += text.empty()
                    ? fmt::format("{} {} ", points, why)
                    : fmt::format("{} {} {} ", points < 0 ? '-' : '+', std::abs(points), why);
    }
    return fmt::format("{}{}{}", text, text.empty() ? "" : "= ", total());
}

}  // namespace astragal

#include "rules/marnon/model/plan.hpp"

namespace astragal::marnon {

bool is_on_table(const Siege& siege, Point point) {
    const Terrain& table = siege.setup().terrain;
    return point.x >= 0_in && point.y >= 0_in && point.x <= table.width && point.y <= table.depth;
}

std::optional<int> standing_spot_near(const Siege& siege, UnitId work, Vec point) {
    const auto how_far = [&](int spot) { return norm(siege.spot(work, spot).centre - point); };
    std::optional<int> nearest;
    for (int spot = 0; spot < siege.spots_of(work); ++spot) {
        if (!siege.is_open(work, spot) && (!nearest || how_far(spot) < how_far(*nearest)))
            nearest = spot;
    }
    return nearest;
}

std::optional<int> cell_at(const Setup& setup, Vec point) {
    if (point.x < 0 || point.y < 0 || point.x >= setup.columns) return std::nullopt;
    const int cell = static_cast<int>(point.y) * setup.columns + static_cast<int>(point.x);
    return cell < std::ssize(setup.tinder) ? std::optional(cell) : std::nullopt;
}

Base base_of_cell(const Setup& setup, int cell) {
    const int row = cell / setup.columns;
    return {{cell % setup.columns + 0.5, row + 0.5}, {0, 1}, 0.5, 0.5, norm({0.5, 0.5})};
}

bool is_burning(const Siege& siege, Vec point) {
    const auto cell = cell_at(siege.setup(), point);
    return cell && std::ranges::binary_search(siege.open().flames, *cell, {}, &Flame::cell);
}

}  // namespace astragal::marnon

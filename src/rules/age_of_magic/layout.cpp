#include "rules/age_of_magic/layout.hpp"

#include <algorithm>

namespace astragal::age_of_magic {
namespace {

constexpr double area_width = 30;
constexpr double area_depth = 14;
constexpr double lane = 0.4;  ///< Round each area.

double width_of(Area area) {
    return area.post == Post::reserve ? 3 * area_width : area_width;
}

/// Those in a melee come first, in the order of the contacts.
std::vector<UnitId> rank_of(const Battle& battle, Side side, Area area,
                            Area (*area_of)(const Unit&)) {
    std::vector<UnitId> rank;
    for (const UnitId id : battle.setup->armies[side]) {
        if (battle.unit(id).is_present() && area_of(battle.unit(id)) == area) rank.push_back(id);
    }
    const std::vector<Contact>& contacts = battle.record.contacts;
    std::ranges::stable_sort(rank, {}, [&](UnitId id) {
        return std::ranges::find_if(contacts,
                                    [&](const Contact& each) { return each.involves(id); });
    });
    return rank;
}

}  // namespace

Vec middle_of(Area area) {
    return {(area.column() + 0.5) * area_width, (area.row() + 0.5) * area_depth};
}

Terrain terrain_for(const Setup& setup) {
    Terrain terrain{Inches::of(3 * area_width), Inches::of(4 * area_depth)};
    for (const Area area : all_areas) {
        const Vec middle = middle_of(area);
        const Vec half{width_of(area) / 2 - lane, area_depth / 2 - lane};
        const std::array corners{Point::at(middle - half), Point::at(middle + Vec{half.x, -half.y}),
                                 Point::at(middle + half),
                                 Point::at(middle + Vec{-half.x, half.y})};
        terrain.areas.push_back(
            {setup.sides[area.side] + ": " + name_of(area.post), Ground::open, Polygon(corners)});
    }
    return terrain;
}

PerUnit<std::optional<Base>> places_of(const Battle& battle, Area (*area_of)(const Unit&)) {
    constexpr double widest = 9;
    PerUnit<std::optional<Base>> places;
    places.resize(battle.record.units.size());
    const double largest = std::ranges::max(battle.record.units, {}, &Unit::size).size;
    for (const Area area : all_areas) {
        const PerSide<std::vector<UnitId>> ranks{{rank_of(battle, Side::first, area, area_of),
                                                  rank_of(battle, Side::second, area, area_of)}};
        const auto files =
            static_cast<double>(std::max(ranks[Side::first].size(), ranks[Side::second].size()));
        const double pitch =
            std::min((width_of(area) - 4 * lane) / std::max(files, 1.0), widest + 3);
        for (const Side side : both_sides) {
            const Bearing facing = Bearing::of(side == Side::first ? 0 : 180);
            double x = middle_of(area).x - pitch * (files - 1) / 2;
            for (const UnitId id : ranks[side]) {
                const Unit& unit = battle.unit(id);
                const double width =
                    std::min(widest * (0.55 + 0.45 * unit.men / largest), 0.9 * pitch);
                const Vec front = Vec{x, middle_of(area).y} -
                                  facing.direction() * (battle.is_engaged(id) ? 0.3 : 1.2);
                places[id] = Base::of({Point::at(front), facing}, Inches::of(width), 3.4_in);
                x += pitch;
            }
        }
    }
    return places;
}

}  // namespace astragal::age_of_magic

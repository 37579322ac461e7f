#include "rules/age_of_magic/screen/layout.hpp"

#include <algorithm>

namespace astragal::age_of_magic {
namespace {

constexpr double area_width = 30;
constexpr double line_depth = 28;
constexpr double reserve_depth = 12;
constexpr double field_depth = 2 * (line_depth + reserve_depth);
constexpr double lane = 0.4;  ///< Round each area.
// A base is a placard, with room for a name on a phone.
constexpr double widest_file = 15;
constexpr double base_depth = 9.2;
constexpr double gap_between_files = 1;
constexpr double gap_between_ranks = 2.6;
constexpr double room_for_name = 3;  ///< Along the rear of an area.

double width_of(Area area) {
    return area.post == Post::reserve ? 3 * area_width : area_width;
}

double depth_of(Area area) {
    return area.post == Post::reserve ? reserve_depth : line_depth;
}

/// Those in a melee come first, in the order of the contacts.
std::vector<UnitId> rank_of(const Battle& battle, Side side, Area area) {
    std::vector<UnitId> rank;
    for (const UnitId id : battle.setup->armies[side]) {
        if (battle.unit(id).is_present() && battle.unit(id).area == area) rank.push_back(id);
    }
    const std::vector<Contact>& contacts = battle.record.contacts;
    std::ranges::stable_sort(rank, {}, [&](UnitId id) {
        return std::ranges::find_if(contacts,
                                    [&](const Contact& each) { return each.involves(id); });
    });
    return rank;
}

/// Where some units of one side stand abreast.
struct Rank {
    Vec front;  ///< The middle of it.
    Bearing facing;
    std::size_t files;  ///< Some may be empty, so that enemies stand face to face.
    double pitch;
    double depth;
};

void draw_up(PerUnit<std::optional<Base>>& places, std::span<const UnitId> units,
             const Rank& rank) {
    const double width = std::max(rank.pitch - gap_between_files, 0.8 * rank.pitch);
    Vec front = rank.front - Vec{rank.pitch * (static_cast<double>(rank.files) - 1) / 2, 0};
    for (const UnitId id : units) {
        places[id] =
            Base::of({Point::at(front), rank.facing}, Inches::of(width), Inches::of(rank.depth));
        front.x += rank.pitch;
    }
}

/// A side keeps to its half of an area, unless it has no enemy there and needs the room.
void fill_area(PerUnit<std::optional<Base>>& places, Area area, Side side,
               std::span<const UnitId> units, std::size_t enemies) {
    const bool is_contested = enemies > 0;
    const double shift = area.post == Post::reserve ? 0 : room_for_name / 2;
    const Vec middle = middle_of(area) + Vec{0, area.side == Side::first ? shift : -shift};
    const Bearing facing = Bearing::of(side == Side::first ? 0 : 180);
    const auto place = [&](std::span<const UnitId> some, double ahead, double depth) {
        const std::size_t files = some.empty() ? 1 : std::max(some.size(), enemies);
        const double pitch =
            std::min((width_of(area) - 3 * lane) / static_cast<double>(files), widest_file);
        draw_up(places, some, {middle + facing.direction() * ahead, facing, files, pitch, depth});
    };
    const double half_gap = gap_between_ranks / 2;
    if (area.post == Post::reserve) {
        if (is_contested) {
            place(units, -half_gap / 2, base_depth / 2);
        } else {
            place(units, base_depth / 2, base_depth);
        }
        return;
    }
    const std::size_t in_front = is_contested || units.size() <= 2 ? 0 : units.size() / 2;
    place(units.first(units.size() - in_front), -half_gap, base_depth);
    place(units.last(in_front), half_gap + base_depth, base_depth);
}

}  // namespace

Vec middle_of(Area area) {
    const double from_own_edge =
        area.post == Post::reserve ? reserve_depth / 2 : reserve_depth + line_depth / 2;
    return {(area.column() + 0.5) * area_width,
            area.side == Side::first ? from_own_edge : field_depth - from_own_edge};
}

Vec nearest_in(Area area, Vec point) {
    constexpr double inset = 3;
    const Vec middle = middle_of(area);
    const Vec half{width_of(area) / 2 - inset, depth_of(area) / 2 - inset};
    return {std::clamp(point.x, middle.x - half.x, middle.x + half.x),
            std::clamp(point.y, middle.y - half.y, middle.y + half.y)};
}

Vec way_into(Area area, Area from, Side side, Vec start) {
    if (area.row() != from.row() || area.post == Post::reserve) return nearest_in(area, start);
    return middle_of(area) + Vec{0, side == Side::first ? line_depth / 4 : -line_depth / 4};
}

Terrain terrain_for(const Setup& setup) {
    std::vector<astragal::Area> areas;
    for (const Area area : all_areas) {
        const Vec middle = middle_of(area);
        const Vec half{width_of(area) / 2 - lane, depth_of(area) / 2 - lane};
        const std::array corners{Point::at(middle - half), Point::at(middle + Vec{half.x, -half.y}),
                                 Point::at(middle + half),
                                 Point::at(middle + Vec{-half.x, half.y})};
        areas.push_back(
            {setup.sides[area.side] + ": " + name_of(area.post), Ground::open, Polygon(corners)});
    }
    return {Inches::of(3 * area_width), Inches::of(field_depth), Areas(std::move(areas))};
}

PerUnit<std::optional<Base>> places_of(const Battle& battle) {
    PerUnit<std::optional<Base>> places;
    places.resize(battle.record.units.size());
    for (const Area area : all_areas) {
        const PerSide<std::vector<UnitId>> ranks{
            {rank_of(battle, Side::first, area), rank_of(battle, Side::second, area)}};
        for (const Side side : both_sides)
            fill_area(places, area, side, ranks[side], ranks[opponent(side)].size());
    }
    return places;
}

}  // namespace astragal::age_of_magic

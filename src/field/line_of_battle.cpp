#include "field/line_of_battle.hpp"

#include <cmath>

namespace astragal {
namespace {

constexpr double interval_between_units = 1;
constexpr double interval_between_lines = 2;
constexpr double interval_between_wings = 2;

/// Whole inches, so that positions are round numbers in the file.
double room_for(const Recruit& unit) {
    return std::ceil(unit.width.value()) + interval_between_units;
}

double room_for(const Wing& units) {
    double room = 0;
    for (const Recruit* unit : units) room += room_for(*unit);
    return room;
}

bool screens(const Recruit* unit) {
    return unit->emblem == Emblem::skirmishers;
}

/// The front of the first line is at 0 and the wing's middle at x = 0.
class WingRanks {
public:
    WingRanks(const Wing& units, double frontage, double screen_depth) {
        Wing screen;
        Wing body;
        std::ranges::partition_copy(units, std::back_inserter(screen), std::back_inserter(body),
                                    screens);
        add_lines(screen, frontage);
        depth = std::max(depth, screen_depth);
        add_lines(body, frontage);
    }

    std::vector<std::pair<const Recruit*, Vec>> posts;
    double width = 0;
    double depth = 0;

private:
    void add_lines(const Wing& units, double frontage) {
        Wing line;
        double room = 0;
        for (const Recruit* unit : units) {
            if (!line.empty() && room + room_for(*unit) > frontage) {
                add_line(std::exchange(line, {}));
                room = 0;
            }
            line.push_back(unit);
            room += room_for(*unit);
        }
        if (!line.empty()) add_line(line);
    }

    void add_line(const Wing& line) {
        double left = -std::floor(room_for(line)) / 2;
        double deepest = 0;
        for (const Recruit* unit : line) {
            posts.emplace_back(unit, Vec{left + room_for(*unit) / 2, -depth});
            left += room_for(*unit);
            deepest = std::max(deepest, std::ceil(unit->depth.value()));
        }
        width = std::max(width, room_for(line));
        depth += deepest + interval_between_lines;
    }
};

/// That of its longer line, if it has room for all of each.
double frontage_of(const Wing& units) {
    double screen = 0;
    for (const Recruit* unit : units) screen += screens(unit) ? room_for(*unit) : 0;
    return std::max(screen, room_for(units) - screen);
}

double frontage_of(std::span<const Wing> wings) {
    double frontage = 0;
    for (const Wing& wing : wings) frontage += frontage_of(wing);
    return frontage;
}

double in_whole_feet(double inches) {
    return std::ceil(inches / 12) * 12;
}

/// Bad going on the flanks and a hill or two nearer the middle, all between the armies.
Tree::List terrain_between(Vec table, RandomStream& random) {
    const auto somewhere = [&](double from, double to) {
        const auto span = static_cast<std::uint32_t>(table.x * (to - from));
        const double x = std::round(table.x * from) + random.below(span);
        return Vec{x, table.y / 2 - 4 + random.below(9)};
    };
    Tree::List areas;
    for (const auto& [flank, from] : {std::pair{"West", 0.09}, {"East", 0.83}}) {
        const bool is_wooded = random.below(2) == 0;
        const Vec centre = somewhere(from, from + 0.08);
        areas.push_back(patch_of(is_wooded ? Ground::woods : Ground::rough,
                                 fmt::format("{} {}", flank, is_wooded ? "wood" : "scrub"), centre,
                                 5, random));
    }
    const Vec summit = somewhere(0.33, 0.67);
    areas.push_back(patch_of(Ground::hill, "The hill", summit, 6, random));
    return areas;
}

}  // namespace

Tree::List Ranks::entries(Vec front, Bearing facing) const {
    const Vec forward = facing.direction();
    auto listed = posts;
    std::ranges::sort(listed, {}, [](const auto& post) { return post.first; });
    Tree::List list;
    for (const auto& [unit, post] : listed) {
        Tree& entry = list.emplace_back(unit->entry);
        entry.set("at", to_tree(Point::at(front + right_of(forward) * post.x + forward * post.y)));
    }
    return list;
}

bool is_mounted(const Recruit& unit) {
    using enum Emblem;
    return unit.emblem == horse || unit.emblem == light_horse || unit.emblem == chariots;
}

std::vector<Wing> horse_on_the_wings(const Wing& units) {
    std::vector<Wing> wings(3);
    bool goes_right = true;
    for (const Recruit* unit : units) {
        if (!is_mounted(*unit)) {
            wings[1].push_back(unit);
        } else {
            wings[std::exchange(goes_right, !goes_right) ? 2 : 0].push_back(unit);
        }
    }
    return wings;
}

Wing all_of(const ListedArmy& army) {
    Wing units;
    for (const Recruit& unit : army.units) units.push_back(&unit);
    return units;
}

Ranks form_ranks(std::span<const Wing> wings, Inches frontage) {
    double screen_depth = 0;
    for (const Recruit* unit : wings | std::views::join | std::views::filter(screens))
        screen_depth =
            std::max(screen_depth, std::ceil(unit->depth.value()) + interval_between_lines);
    const double share = frontage.value() / std::max(frontage_of(wings), 1.0);

    Ranks ranks;
    double width = 0;
    for (const Wing& units : wings) {
        if (units.empty()) continue;
        const WingRanks wing(units, frontage_of(units) * share, screen_depth);
        if (width > 0) width += interval_between_wings;
        for (const auto& [unit, post] : wing.posts)
            ranks.posts.emplace_back(unit, Vec{post.x + width + wing.width / 2, post.y});
        width += wing.width;
        ranks.depth = std::max(ranks.depth, Inches::of(wing.depth));
    }
    for (auto& post : ranks.posts) post.second.x -= width / 2;
    ranks.width = Inches::of(width);
    return ranks;
}

std::vector<Point> rectangle(Vec south_west, Vec north_east) {
    return {Point::at(south_west), Point::at({north_east.x, south_west.y}), Point::at(north_east),
            Point::at({south_west.x, north_east.y})};
}

Tree pitched_battle(std::string title, PerSide<Tree> sides, const PerSide<std::vector<Wing>>& wings,
                    RandomStream& random) {
    constexpr Vec usual_table{72, 48};
    constexpr double no_mans_land = 24;
    constexpr double margin = 4;

    // The usual table takes an army in up to two lines. A larger one gets a larger table.
    const double longer =
        std::max(frontage_of(wings[Side::first]), frontage_of(wings[Side::second]));
    const Inches frontage = Inches::of(std::clamp(longer * 0.6, 60.0, 360.0));
    const PerSide<Ranks> ranks{
        {form_ranks(wings[Side::first], frontage), form_ranks(wings[Side::second], frontage)}};
    Vec table = usual_table;
    for (const Side side : both_sides) {
        table.x = std::max(table.x, in_whole_feet(ranks[side].width.value() + 2 * margin));
        table.y = std::max(table.y, in_whole_feet(no_mans_land + 2 * ranks[side].depth.value()));
    }

    const double zone = (table.y - no_mans_land) / 2;
    for (const Side side : both_sides) {
        const bool is_south = side == Side::first;
        const double front = is_south ? zone - 0.5 : table.y - zone + 0.5;
        sides[side].set("edge", {is_south ? "south" : "north"});
        sides[side].set("zone", to_tree(is_south ? rectangle({0, 0}, {table.x, zone})
                                                 : rectangle({0, table.y - zone}, table)));
        sides[side].set(
            "units", {ranks[side].entries({table.x / 2, front}, Bearing::of(is_south ? 0 : 180))});
    }
    return table_of({{"title", std::move(title)},
                     {"table", table_of({{"width", Inches::of(table.x)},
                                         {"depth", Inches::of(table.y)},
                                         {"areas", terrain_between(table, random)}})},
                     {"sides", Tree::List{sides[Side::first], sides[Side::second]}}});
}

Tree patch_of(Ground ground, std::string name, Vec centre, double radius, RandomStream& random) {
    constexpr int corners = 8;
    std::vector<Point> outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double reach = radius * (70 + random.below(26)) / 100;
        const Vec at = centre + Bearing::of(corner * 360 / corners).direction() * reach;
        outline.push_back(Point::at({std::round(at.x * 2) / 2, std::round(at.y * 2) / 2}));
    }
    return table_of({{"name", std::move(name)}, {"ground", ground}, {"outline", outline}});
}

}  // namespace astragal

#pragma once

#include "base/ids.hpp"
#include "rules/age_of_magic/model/rule_data.hpp"

// The field (AM-14, AM-23).

namespace astragal::age_of_magic {

enum class Post : std::uint8_t { left, centre, right, reserve };
BOOST_DESCRIBE_ENUM(Post, left, centre, right, reserve)

/// One of the eight.
struct Area {
    Side side{};
    Post post{};

    /// From 0 for the first side's reserve, to 3 for the second's.
    [[nodiscard]] constexpr int row() const {
        const int from_own_edge = post == Post::reserve ? 0 : 1;
        return side == Side::first ? from_own_edge : 3 - from_own_edge;
    }
    /// From 0 on the first side's left, which is the second's right. A reserve counts as 1.
    [[nodiscard]] constexpr int column() const {
        if (post == Post::reserve) return 1;
        return side == Side::first ? static_cast<int>(post) : 2 - static_cast<int>(post);
    }
    bool operator==(const Area&) const = default;
};
BOOST_DESCRIBE_STRUCT(Area, (), (side, post))

inline constexpr std::array<Area, 8> all_areas{{{Side::first, Post::left},
                                                {Side::first, Post::centre},
                                                {Side::first, Post::right},
                                                {Side::first, Post::reserve},
                                                {Side::second, Post::left},
                                                {Side::second, Post::centre},
                                                {Side::second, Post::right},
                                                {Side::second, Post::reserve}}};

// clang-format off
/// An area as one side names it. The enemy's left is the one that he calls so.
enum class Destination : std::uint8_t {
    left, centre, right, reserve, enemy_left, enemy_centre, enemy_right, enemy_reserve
};
BOOST_DESCRIBE_ENUM(Destination, left, centre, right, reserve, enemy_left, enemy_centre,
                    enemy_right, enemy_reserve)
// clang-format on

constexpr Area area_at(Destination destination, Side speaker) {
    const Area area = all_areas.at(index_of(destination));
    return {area.side == Side::first ? speaker : opponent(speaker), area.post};
}

constexpr Destination destination_for(Area area, Side speaker) {
    return static_cast<Destination>(index_of(area.post) + (area.side == speaker ? 0 : 4));
}

/// 1 between neighbours.
constexpr int steps_between(Area from, Area to) {
    const auto apart = [](int a, int b) { return std::max(a, b) - std::min(a, b); };
    const bool has_reserve = from.post == Post::reserve || to.post == Post::reserve;
    return apart(from.row(), to.row()) + (has_reserve ? 0 : apart(from.column(), to.column()));
}

/// The next toward a side's own reserve, or that reserve itself.
constexpr Area area_behind(Area area, Side side) {
    if (area.side == side) return {side, Post::reserve};
    if (area.post == Post::reserve) return {area.side, Post::centre};
    return {side, static_cast<Post>(2 - static_cast<int>(area.post))};
}

/// What a charge strikes of a unit of `side`, which always faces the enemy's edge.
constexpr Facing facing_struck(Area from, Area target, Side side) {
    if (from == target) return Facing::front;
    if (from.row() == target.row()) return Facing::flank;
    return (from.row() < target.row()) == (side == Side::first) ? Facing::rear : Facing::front;
}

}  // namespace astragal::age_of_magic

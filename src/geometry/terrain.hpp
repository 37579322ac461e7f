#pragma once

#include <boost/container/small_vector.hpp>

#include "geometry/polygon.hpp"

namespace astragal {

/// What an area of the table is. Each rule set says what that does.
// clang-format off
enum class Ground : std::uint8_t {
    rough, woods, mountain, impassable, hill, water, island, shoals, harbour, building, open
};
BOOST_DESCRIBE_ENUM(Ground, rough, woods, mountain, impassable, hill, water, island, shoals,
                    harbour, building, open)
// clang-format on

/// Empty for open ground.
using Grounds = EnumSet<Ground>;

struct Area {
    std::string name;
    Ground ground;
    Polygon outline;
};

/// In the order that a scenario gives them.
class Areas {
public:
    Areas() = default;
    explicit Areas(std::vector<Area> areas);
    Areas(std::initializer_list<Area> areas) : Areas(std::vector(areas)) {}

    [[nodiscard]] const std::vector<Area>& all() const { return areas_; }
    [[nodiscard]] auto begin() const { return areas_.begin(); }
    [[nodiscard]] auto end() const { return areas_.end(); }
    [[nodiscard]] bool has_any(Grounds grounds) const {
        return (grounds_.bits() & grounds.bits()) != 0;
    }

    /// Each that may meet the box.
    template <class Visit>
    void for_each_in(const Box& box, Visit visit) const {
        index_.for_each_in(box, [&](std::size_t index) { visit(areas_[index]); });
    }

private:
    std::vector<Area> areas_;
    Grounds grounds_;
    SpatialIndex index_;
};

struct Road {
    std::string name;
    Inches width;
    std::vector<Base> legs;

    [[nodiscard]] bool contains(Vec point) const;
};

/// Part of a straight line that lies on one kind of ground.
struct Stretch {
    double share;
    Grounds grounds;
};
using Stretches = boost::container::small_vector<Stretch, 4>;

/// The table and what lies on it.
struct Terrain {
    Inches width;  ///< West to east.
    Inches depth;  ///< South to north.
    Areas areas{};
    std::vector<Road> roads{};

    [[nodiscard]] Grounds grounds_at(Vec point) const;
    [[nodiscard]] Stretches stretches(Vec from, Vec to) const;
    [[nodiscard]] Grounds grounds_along(Vec from, Vec to) const;
    [[nodiscard]] bool crosses(Ground ground, Vec from, Vec to) const;
    [[nodiscard]] bool follows_road(Vec from, Vec to) const;

    /// The area of `barred` ground that a base stands in, or null.
    [[nodiscard]] const Area* impassable_under(const Base& base,
                                               Grounds barred = {Ground::impassable}) const;
    /// The fraction of `travel` before a base meets `barred` ground.
    [[nodiscard]] double fraction_passable(const Base& base, Vec travel,
                                           Grounds barred = {Ground::impassable}) const;

    [[nodiscard]] bool is_on_table(const Base& base, Inches overhang = tolerance) const;
    /// The fraction of `travel` before any of a base leaves the table.
    [[nodiscard]] double fraction_on_table(const Base& base, Vec travel) const;
};

}  // namespace astragal

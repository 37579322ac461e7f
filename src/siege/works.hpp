#pragma once

#include "base/tree_reader.hpp"
#include "game/picture.hpp"

// Fortifications and earthworks. Each is a piece with a base, whose front faces outward.

namespace astragal {

/// A boom is a gate across water. A beach is any shore where troops can land.
enum class Work : std::uint8_t { wall, tower, gate, boom, ditch, ramp, beach };
BOOST_DESCRIBE_ENUM(Work, wall, tower, gate, boom, ditch, ramp, beach)

/// Troops can stand on it, and it blocks sight.
constexpr bool is_masonry(Work work) {
    return work <= Work::gate;
}

/// It bars the way until it is destroyed or filled.
constexpr bool is_barrier(Work work) {
    return work <= Work::ditch;
}

/// It opens for its own side.
constexpr bool is_gateway(Work work) {
    return work == Work::gate || work == Work::boom;
}

Emblem emblem_of(Work work, bool is_down);

/// A work as a scenario gives it. A rule set derives its own entry from this.
struct WorkPlan {
    std::string name;
    Work kind{};
    /// Its middle line, with the outside on the left. A ramp grows from one end to the other.
    std::optional<Point> from;
    std::optional<Point> to;
    /// A tower's middle, and the way that it looks out.
    std::optional<Point> at;
    std::optional<Bearing> facing;
    std::optional<Inches> thickness;
};

struct Footprint {
    Stance stance;
    Inches width;
    Inches depth;
};

/// Refuses a plan that is incomplete or too small.
Footprint footprint_of(const WorkPlan& plan, Inches usual_thickness);

/// The first `built` inches of a ramp.
Base part_built(const Base& ramp, Inches built);

}  // namespace astragal

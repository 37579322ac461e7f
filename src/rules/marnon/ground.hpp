#pragma once

#include <functional>

#include <boost/container/small_vector.hpp>

#include "rules/marnon/siege.hpp"

// Where things are on a measured table. A real table has no use for any of this.

namespace astragal::marnon {

/// Four abreast, or as many more as keep a large unit square. A file is an inch wide.
constexpr int files_in_the_open(int figures) {
    constexpr int usual = 4;
    int files = std::min(figures, usual);
    while (files * files < figures) ++files;
    return files;
}

constexpr Inches depth_of_rank(Arms arms) {
    return arms == Arms::horse ? 1.5_in : 1_in;
}

/// MA-38: pieces this near are in touch.
inline constexpr Inches touching = 1_in;

/// MA-38: a unit's men, an engine or a work.
Base base_of(const Siege& siege, UnitId id);

/// A unit with its engine, were it to stand so, on the ground or on a work.
Base footprint(const Siege& siege, UnitId id, Stance stance, std::optional<UnitId> on = {});
Base footprint(const Siege& siege, UnitId id);

Base base_of(Machine machine, Stance stance);

/// The stance of a base with that middle.
Stance stance_about(Vec centre, Bearing facing, const Base& base);

inline Inches distance_to(const Base& base, Vec point) {
    return length(base.nearest_point(point) - point);
}

/// Nothing between bases that touch or overlap.
Inches distance_between(const Base& a, const Base& b);

/// The middle of each figure of a unit.
boost::container::small_vector<Vec, 16> places_of_figures(const Siege& siege, UnitId id);

bool is_on_table(const Siege& siege, Point point);

/// Within the walls: the garrison's zone.
bool is_inside(const Siege& siege, Vec point);

/// The unbroken stretches of a work.
boost::container::small_vector<Base, 4> stretches_of(const Siege& siege, const Fortification& work);

/// A high work that stands across a line, other than the two given, and higher than
/// the line is `above` the ground.
std::optional<UnitId> work_across(const Siege& siege, Vec from, Vec to,
                                  std::optional<UnitId> but = {}, std::optional<UnitId> nor = {},
                                  Inches above = {});

/// Whether men could pass between two bases that are near: by a gap, or with `has_keys` by a gate.
bool has_line_between(const Siege& siege, const Base& a, const Base& b, bool has_keys);

/// Of the spots of a work that still stand, the nearest to a point.
std::optional<int> standing_spot_near(const Siege& siege, UnitId work, Vec point);

/// MA-40: the enemy unit on the walls that is nearest above one at the foot of a work, and free to
/// deal with it. A palisade is held from the ground behind it.
std::optional<UnitId> defender_above(const Siege& siege, UnitId id, UnitId work);

// The table in square inches, for fire.

std::optional<int> cell_at(const Setup& setup, Vec point);
Base base_of_cell(const Setup& setup, int cell);
bool is_burning(const Siege& siege, Vec point);

/// What a unit may not stand on, gathered once for many tries.
class Room {
public:
    /// With no unit, for a new engine.
    Room(const Siege& siege, std::optional<UnitId> unit);

    [[nodiscard]] bool is_free(const Base& base) const;
    /// The same, but for impassable ground.
    [[nodiscard]] bool is_vacant(const Base& base) const;
    /// The first free stance in widening rings about one, with no wall between.
    [[nodiscard]] std::optional<Stance> near(
        Stance stance, const Base& base, const std::function<bool(const Base&)>& suits = {}) const;

private:
    const Siege* siege_;
    boost::container::small_vector<Base, 48> taken_;
};

/// Where a unit would stand on a work, as near as it can to a point. With `must_fit`, nothing if
/// there is no room.
std::optional<Stance> place_on(const Siege& siege, UnitId id, UnitId work, Vec near, bool must_fit);

/// MA-4: the foot of the steps from a point on the walls.
Vec foot_of_steps(const Siege& siege, Vec top, double clearance);

/// Where a unit on the walls would stand once it had come down.
Stance stance_below(const Siege& siege, UnitId id);

}  // namespace astragal::marnon

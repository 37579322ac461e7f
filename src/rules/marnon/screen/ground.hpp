#pragma once

#include <functional>

#include <boost/container/small_vector.hpp>

#include "rules/marnon/model/forces.hpp"
#include "rules/marnon/model/plan.hpp"

// Where units and engines stand.

namespace astragal::marnon {

/// MA-38: a unit's men, an engine or a work.
Base base_of(const Siege& siege, UnitId id);

/// A unit with its engine, were it to stand so, on the ground or on a work.
Base footprint(const Siege& siege, UnitId id, Stance stance, std::optional<UnitId> on = {});
Base footprint(const Siege& siege, UnitId id);

Base base_of(Machine machine, Stance stance);

/// The stance of a base with that middle.
Stance stance_about(Vec centre, Bearing facing, const Base& base);

/// Moves a unit, and its engine with it.
void put(Scene& scene, UnitId id, Stance stance);

/// The middle of each figure of a unit.
boost::container::small_vector<Vec, 16> places_of_figures(const Siege& siege, UnitId id);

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

/// MA-40: the enemy unit on the walls that is nearest above one at the foot of a work, and free to
/// deal with it. A palisade is held from the ground behind it.
std::optional<UnitId> defender_above(const Siege& siege, UnitId id, UnitId work);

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

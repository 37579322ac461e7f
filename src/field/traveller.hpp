#pragma once

#include "geometry/terrain.hpp"

namespace astragal {

/// A straight slide of a unit's centre, made with one facing.
struct Leg {
    Vec to;
    Bearing facing;
};

/// An enemy to be reached.
struct Objective {
    Base base;
    Bearing facing;
    Inches range{};  ///< How near is enough. With none, it is to be charged.
};

/// A unit as the ground alone hinders it. Other units will have moved by the time that it gets
/// there.
struct Traveller {
    const Terrain* terrain;
    Base base;
    Bearing facing;
    Grounds barred;
    Inches berth;  ///< What it must keep from the enemy until it charges.

    [[nodiscard]] Traveller after(Leg leg) const;
    [[nodiscard]] Stance stance() const { return {Point::at(base.front()), facing}; }

    [[nodiscard]] bool can_stand() const;
    /// Whether it can slide so far as it faces now.
    [[nodiscard]] bool can_slide(Vec travel) const;
    /// Whether it can stand part of the way round, since a wide unit takes several moves to turn.
    [[nodiscard]] bool can_turn_toward(Bearing other) const;
    /// Whether it can turn where it stands, and then make the leg.
    [[nodiscard]] bool can_make(Leg leg) const;

    /// What a turn is reckoned to cost, in inches. Some of it is made on the move.
    [[nodiscard]] double cost_of_turning_to(Bearing other) const;
    /// The same for a leg. To go sideways or backward is slow, or at least unseemly.
    [[nodiscard]] double cost_of(Leg leg) const;

    /// The leg that takes it into range or into contact, if the ground allows that from here.
    [[nodiscard]] std::optional<Leg> last_leg(const Objective& objective) const;
};

}  // namespace astragal

#pragma once

#include "field/facing.hpp"
#include "field/field.hpp"

namespace astragal {

/// The side of `target` that an attack from `from` strikes: the front from anywhere ahead of its
/// front edge, and otherwise the nearer of flank and rear.
Facing facing_struck(const Base& target, Vec from);

using Stances = boost::container::small_vector<Stance, 8>;

/// Stances that put `unit` flush against the side of `target` that it would strike, with at least
/// `least_contact` of its front touching. The fullest contact comes first, then the least sidestep.
/// They are candidates only: the caller checks room and reach.
Stances places_to_line_up(const Field& field, UnitId unit, UnitId target, Bearing target_facing,
                          Inches least_contact);

/// The first of those, wherever the others stand.
Stance squared_up(const Base& charger, const Base& target, Bearing target_facing);

/// The stance in which a base faces another way with its centre unmoved.
Stance pivoted(const Base& base, Bearing facing);

/// The stance in which `unit` covers the same ground and faces the other way. One that has room
/// keeps it, though the new stance is rounded.
Stance turned_about(const Field& field, UnitId unit, Bearing facing);

/// The stance after a wheel on the inner front corner; positive degrees are to the right.
Stance wheeled(const Base& base, Stance stance, int degrees);

Stance shifted(Stance stance, Vec by);

/// How far the front corner that moves furthest goes, in a straight line.
Inches corner_travel(const Base& from, const Base& to);

}  // namespace astragal

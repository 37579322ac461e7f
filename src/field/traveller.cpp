#include "field/traveller.hpp"

#include "field/line_up.hpp"

namespace astragal {
namespace {

Leg into_range(const Traveller& unit, const Objective& objective) {
    const Vec from = unit.base.centre;
    const Bearing toward = Bearing::along(objective.base.centre - from);
    const Bearing facing = std::abs(unit.facing.turn_to(toward)) <= 45 ? unit.facing : toward;
    const Vec apart = separation(unit.after({from, facing}).base, objective.base);
    return {from + direction_of(apart) * std::max(length(apart) - objective.range, 0_in), facing};
}

Leg into_contact(const Traveller& unit, const Objective& objective) {
    const Stance contact = squared_up(unit.base, objective.base, objective.facing);
    return {unit.base.in(contact).centre, contact.facing};
}

}  // namespace

Traveller Traveller::after(Leg leg) const {
    Traveller moved = *this;
    moved.base.centre = leg.to;
    moved.base.forward = leg.facing.direction();
    moved.facing = leg.facing;
    return moved;
}

bool Traveller::can_stand() const {
    return terrain->is_on_table(base) && terrain->impassable_under(base, barred) == nullptr;
}

bool Traveller::can_slide(Vec travel) const {
    return terrain->fraction_passable(base, travel, barred) == 1;
}

bool Traveller::can_turn_toward(Bearing other) const {
    constexpr int degrees_apart = 20;
    const int turn = facing.turn_to(other);
    for (int part = degrees_apart; part < std::abs(turn); part += degrees_apart) {
        if (!after({base.centre, facing.turned(turn < 0 ? -part : part)}).can_stand()) return false;
    }
    return true;
}

bool Traveller::can_make(Leg leg) const {
    return terrain->is_on_table(after(leg).base) &&
           after({base.centre, leg.facing}).can_slide(leg.to - base.centre) &&
           can_turn_toward(leg.facing);
}

double Traveller::cost_of_turning_to(Bearing other) const {
    return base.half_width * std::abs(facing.turn_to(other)) / 90;
}

double Traveller::cost_of(Leg leg) const {
    constexpr double cosine_of_45 = 0.707;
    const Vec travel = leg.to - base.centre;
    const bool is_ahead = dot(travel, leg.facing.direction()) >= norm(travel) * cosine_of_45;
    return cost_of_turning_to(leg.facing) + norm(travel) * (is_ahead ? 1 : 2);
}

std::optional<Leg> Traveller::last_leg(const Objective& objective) const {
    Leg leg =
        objective.range > 0_in ? into_range(*this, objective) : into_contact(*this, objective);
    if (!after(leg).can_stand()) return std::nullopt;
    // It may turn at the start, or else at the end.
    if (can_make(leg)) return leg;
    leg.facing = facing;
    return can_slide(leg.to - base.centre) ? std::optional(leg) : std::nullopt;
}

}  // namespace astragal

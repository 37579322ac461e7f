#pragma once

#include <algorithm>

#include "game/refusal.hpp"
#include "geometry/terrain.hpp"

namespace astragal {

/// How much of a journey can be made, and what stops the rest.
struct Halt {
    double fraction = 1;
    Objection why;

    void shorten(double to, const Refusal& cause) {
        if (to >= fraction) return;
        fraction = std::max(to, 0.0);
        why = cause;
    }
};

/// The bases that stand on a table, and what is in whose way. It knows no rule set: callers say
/// who may pass through whom. It is derived from a game's state, and never saved.
class Field {
public:
    /// `crowding` is the rule that keeps units apart and on the table.
    Field(const Terrain& terrain, std::size_t units, RuleId crowding);

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    /// A unit that has been lifted keeps its last base.
    [[nodiscard]] const Base& base(UnitId unit) const { return bases_[unit]; }

    void put(UnitId unit, const Base& base);
    void lift(UnitId unit);
    /// Ground that a unit may not enter, besides what is impassable to all.
    void bar(UnitId unit, Grounds grounds);

    /// In order of id, every unit but `unit` that may be within `distance` of `around`.
    template <class Visit>
    void for_each_near(UnitId unit, const Base& around, Inches distance, Visit visit) const {
        present_.for_each_in(bounds_of(around, distance), [&](std::size_t index) {
            const auto other = static_cast<UnitId>(index);
            if (other != unit && may_be_within(around, bases_[other], distance)) visit(other);
        });
    }

    /// The same, for the whole of a journey.
    template <class Visit>
    void for_each_along(UnitId unit, const Base& from, Vec travel, Inches distance,
                        Visit visit) const {
        for_each_near(unit, from.shifted(travel * 0.5), length(travel) * 0.5 + distance, visit);
    }

    /// Of the others that `counts`, the one whose centre is nearest to that of `unit`.
    template <class Counts>
    [[nodiscard]] std::optional<UnitId> nearest(UnitId unit, Counts counts) const {
        for (double reach = 12;; reach *= 2) {
            std::optional<UnitId> found;
            double least = reach * reach;
            present_.for_each_in(Box::round(bases_[unit].centre, reach), [&](std::size_t index) {
                const auto other = static_cast<UnitId>(index);
                const Vec apart = bases_[other].centre - bases_[unit].centre;
                if (dot(apart, apart) >= least || other == unit || !counts(other)) return;
                least = dot(apart, apart);
                found = other;
            });
            if (found || reach > (terrain_->width + terrain_->depth).value()) return found;
        }
    }

    /// Whether another that `counts` has its centre within `distance` of that of `unit`.
    template <class Counts>
    [[nodiscard]] bool has_neighbour(UnitId unit, Inches distance, Counts counts) const {
        const Vec centre = bases_[unit].centre;
        const double reach = distance.value();
        return present_.any_in(Box::round(centre, reach), [&](std::size_t index) {
            const auto other = static_cast<UnitId>(index);
            const Vec apart = bases_[other].centre - centre;
            return other != unit && counts(other) && dot(apart, apart) <= reach * reach;
        });
    }

    /// Why `unit` could not stand on `base`.
    [[nodiscard]] Objection why_no_room(UnitId unit, const Base& base) const;

    /// Where a journey meets impassable ground, or a unit for which `blocks` is true. The
    /// refusal's `other` is that unit, or `unit` itself for the ground.
    template <class Blocks>
    [[nodiscard]] Halt first_obstacle(UnitId unit, const Base& from, Vec travel,
                                      Blocks blocks) const {
        Halt halt;
        halt.shorten(terrain_->fraction_passable(from, travel, barred_[unit]),
                     {"impassable ground is in the way of {unit}", crowding_, unit});
        for_each_along(unit, from, travel, {}, [&](UnitId other) {
            if (!blocks(other)) return;
            if (const auto met = crossing(from, travel, bases_[other])) {
                halt.shorten(met->enter, {"{other} is in the way of {unit}", crowding_, other});
            }
        });
        return halt;
    }

    void halt_at_table_edge(Halt& halt, const Base& from, Vec travel) const;
    /// Brings a halt back until `unit` does not stand on any that it was passing through.
    void halt_clear_of_units(Halt& halt, UnitId unit, const Base& from, Vec travel) const;

    /// For a unit that passes through others: the fraction of `travel` at which it stands clear of
    /// them. That is the first from `wanted` up to `most`, or failing that the last before
    /// `wanted`.
    [[nodiscard]] double standing_room(UnitId unit, const Base& from, Vec travel, double wanted,
                                       double most) const;

    /// Whether a line passes through a unit for which `blocks` is true.
    template <class Blocks>
    [[nodiscard]] std::optional<UnitId> across(UnitId unit, Vec from, Vec to, Blocks blocks) const {
        const Base line = Base::line(from, to);
        std::optional<UnitId> found;
        for_each_near(unit, line, {}, [&](UnitId other) {
            if (!found && overlap(line, bases_[other]) && blocks(other)) found = other;
        });
        return found;
    }

private:
    const Terrain* terrain_;
    RuleId crowding_;
    PerUnit<Base> bases_;
    PerUnit<Grounds> barred_;
    SpatialIndex present_;
};

}  // namespace astragal

#pragma once

#include "field/field.hpp"
#include "game/modifiers.hpp"

namespace astragal {

/// What bars a unit that moves by choice. A rule set's `Manners` say how it treats the others:
///
///     bool passes(UnitId other)          may it go through this one?
///     Objection keeps_from(UnitId other) if it must keep away, why, with the distance as `limit`
///     Inches widest()                    the most that any such distance is
template <class Manners>
class Route {
public:
    Route(const Field& field, UnitId unit, Manners manners)
        : field_(&field), unit_(unit), manners_(manners) {}

    /// Why the unit may not come to stand on `to`. One that is too near already may come no nearer.
    [[nodiscard]] Objection why_too_near(const Base& to) const {
        Objection objection;
        for_each_shunned(to, 0_in, [&](const Base& other, const Refusal& why) {
            const Inches now = gap(to, other);
            if (objection || is_within(why.limit, now)) return;
            if (!is_within(gap(field_->base(unit_), other), now)) objection = why;
        });
        return objection;
    }

    /// Why the unit cannot get to `to` or stand there, however far it is.
    [[nodiscard]] Objection why_no_way(Stance to) const {
        const Base& start = field_->base(unit_);
        const Base end = start.in(to);
        if (auto objection = field_->why_no_room(unit_, end)) return objection;
        if (auto objection = why_too_near(end)) return objection;

        // The unit may turn at the end of its journey, or else at the start.
        const Vec travel = end.centre - start.centre;
        const Objection objection = first_halt(start, travel, tolerance).why;
        const bool turns = start.forward.x != end.forward.x || start.forward.y != end.forward.y;
        return objection && turns ? first_halt(end.shifted(-travel), travel, tolerance).why
                                  : objection;
    }

    /// How much of `travel` the unit can make from `from`, ending where it may stand.
    [[nodiscard]] Halt room(const Base& from, Vec travel) const {
        Halt halt = first_halt(from, travel, 0_in);
        field_->halt_at_table_edge(halt, from, travel);
        field_->halt_clear_of_units(halt, unit_, from, travel);
        return halt;
    }

    /// The rules that keep the unit from going any nearer to another than it stands.
    [[nodiscard]] RuleIds limits_reached() const {
        RuleIds rules;
        for_each_shunned(
            field_->base(unit_), tolerance, [&](const Base& other, const Refusal& why) {
                const Inches apart = gap(field_->base(unit_), other);
                rules.add_if(is_within(apart, why.limit) && is_within(why.limit, apart), why.rule);
            });
        return rules;
    }

private:
    template <class Visit>
    void for_each_shunned(const Base& around, Inches reach, Visit visit) const {
        if (manners_.widest() == 0_in) return;
        field_->for_each_near(unit_, around, reach + manners_.widest(), [&](UnitId other) {
            const Objection why = manners_.keeps_from(other);
            const Base& base = field_->base(other);
            if (why && why->limit > 0_in && may_be_within(around, base, reach + why->limit))
                visit(base, *why);
        });
    }

    /// `slack` eases the distances, so that a move planned to a limit passes its check.
    [[nodiscard]] Halt first_halt(const Base& from, Vec travel, Inches slack) const {
        Halt halt = field_->first_obstacle(unit_, from, travel,
                                           [&](UnitId other) { return !manners_.passes(other); });
        for_each_shunned(
            from.shifted(travel * 0.5), length(travel) * 0.5,
            [&](const Base& other, const Refusal& why) {
                halt.shorten(fraction_keeping_away(from, travel, other, why.limit - slack), why);
            });
        return halt;
    }

    const Field* field_;
    UnitId unit_;
    Manners manners_;
};

}  // namespace astragal

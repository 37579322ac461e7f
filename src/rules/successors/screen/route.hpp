#pragma once

#include "field/route.hpp"
#include "rules/successors/screen/battle.hpp"

// What a straight journey costs, and what bars it. Manoeuvres, charges and flights share these.

namespace astragal::successors {

struct Journey {
    Grounds grounds;  ///< All that it crosses.
    Inches cost;      ///< Out of the unit's move.
};

Journey journey_of(const Battle& battle, UnitId id, Vec from, Vec to);

/// Adds to the latest note, which tells of a unit's move, the special rules that changed it.
void name_move_rules(const Battle& battle, UnitId id, Purpose purpose, Log& log);

/// How far `allowance` takes a unit from where it stands.
Vec travel_for(const Battle& battle, UnitId id, Vec direction, Inches allowance);

/// Where a unit stands at the end of `run`, or as it is about to leave the table.
Stance last_on_table(const Battle& battle, UnitId id, Vec run);

/// How a unit that moves by choice treats the others. With a `target` it is charging.
struct Manners {
    const Battle* battle;
    UnitId unit;
    std::optional<UnitId> target;

    // SU-40
    [[nodiscard]] bool passes(UnitId other) const {
        if (other == target) return true;
        return battle->are_friends(unit, other) && !battle->is_engaged(other) &&
               (battle->troop(unit).is_skirmisher() || battle->troop(other).is(Card::psiloi));
    }

    // SU-11, SU-30
    [[nodiscard]] Objection keeps_from(UnitId other) const {
        if (battle->are_friends(unit, other)) return std::nullopt;
        if (from_elephants() > from_enemy() && battle->troop(other).is(Card::elephant)) {
            return Refusal{"{unit} will not go within {limit} of {other}", su(30), other, 0_in,
                           from_elephants()};
        }
        return Refusal{"{unit} would come within {limit} of {other}", su(11), other, 0_in,
                       from_enemy()};
    }

    [[nodiscard]] Inches widest() const { return std::max(from_elephants(), from_enemy()); }
    [[nodiscard]] Inches from_enemy() const {
        return target ? 0_in : battle->rules().movement.keep_from_enemy;
    }
    [[nodiscard]] Inches from_elephants() const {
        return battle->troop(unit).is(Card::cavalry) ? battle->rules().movement.keep_from_elephants
                                                     : 0_in;
    }
};

inline Route<Manners> route_of(const Battle& battle, UnitId id,
                               std::optional<UnitId> target = std::nullopt) {
    return {battle.field(), id, {&battle, id, target}};
}

}  // namespace astragal::successors

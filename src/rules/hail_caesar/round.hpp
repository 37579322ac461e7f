#pragma once

#include <functional>

#include "rules/hail_caesar/roster.hpp"

// A round of melee as it touches the roster. It serves our table and a real one alike.

namespace astragal::hail_caesar {

/// An engagement, and the units that its groups stand for.
struct Melee {
    Engagement engagement;
    std::vector<std::vector<UnitId>> units;
};

/// What a fighting unit has from its place on the table.
struct Footing {
    std::vector<UnitId> supports;
    bool uphill = false;

    bool operator==(const Footing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Footing, (), (supports, uphill))

/// HC-7, HC-39: whether a unit is fit to support, wherever it stands.
bool is_fit_to_support(const Roster& roster, UnitId id);

/// The supports of every fighting unit, which count as engaged (HC-12).
std::vector<UnitId> all_supports(const Roster& roster,
                                 const std::function<std::vector<UnitId>(UnitId)>& supports_of);

/// HC-48: why a shot would go into or out of a fight by way of its supports.
Objection why_no_shot_among(std::span<const UnitId> supporting, UnitId id, UnitId target);

Group group_of(const Setup& setup, const Roster& roster, UnitId id, const Contact& contact,
               const Footing& footing);

/// Gives the footing of a unit against an enemy, with no supports among those already `taken`.
using FindFooting = std::function<Footing(UnitId id, UnitId enemy, std::span<const UnitId> taken)>;

/// The whole engagement that a contact is part of.
Melee melee_around(const Setup& setup, const Roster& roster, const Contact& contact,
                   const FindFooting& footing_of);

/// HC-12: neither its fights nor its supports count again this turn.
void mark_fought(Roster& roster, const Melee& melee);

/// Fights one round, and marks its casualties and disorder. The caller carries out the tests.
Fight fight_round(const Setup& setup, Roster& roster, const Melee& melee, Dice& dice, Log& log);

}  // namespace astragal::hail_caesar

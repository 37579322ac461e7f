#pragma once

#include "game/prompt.hpp"
#include "rules/hail_caesar/clock.hpp"
#include "rules/hail_caesar/command_rolls.hpp"

// An order as it touches the roster. It serves our table and a real one alike.

namespace astragal::hail_caesar {

/// HC-46: why a unit can take no order and no initiative move now.
Objection why_not_ready(const Setup& setup, const Roster& roster, UnitId id);

/// That, or why its commander can give none (HC-32, HC-47).
Objection why_no_order(const Setup& setup, const Roster& roster, UnitId id);

/// HC-34
Objection why_no_rally(const Setup& setup, const Roster& roster, UnitId id);
void rally(const Setup& setup, Roster& roster, UnitId id, Log& log);

/// What a division's commander would roll against, at that distance.
Authority authority_of(const Setup& setup, const Clock& clock, const Roster& roster,
                       DivisionId division, Inches distance);

/// What is ordered, as far as the roll cares.
enum class Errand : std::uint8_t { move, charge, personal };

struct Compliance {
    std::optional<Mishap> mishap;
    /// The units that obey, each with its moves.
    std::vector<std::pair<UnitId, int>> obedient;
};

/// Rolls for an order that has been stated and found legal.
Compliance roll_for(const Setup& setup, Clock& clock, Roster& roster, const Authority& commander,
                    std::span<const UnitId> units, Errand errand, Dice& dice, Log& log);

/// A unit under an order, and the moves that it takes to arrive: 0 where that is not known.
struct Need {
    UnitId unit;
    int moves = 0;
};

/// That roll, once for each set of units on which it bears alike.
std::vector<Forecast> odds_of_order(const Setup& setup, const Roster& roster,
                                    const Authority& commander, std::span<const Need> needs,
                                    Errand errand);

}  // namespace astragal::hail_caesar

#pragma once

#include "rules/marnon/scene.hpp"

// The calendar of a siege, and its end.

namespace astragal::marnon {

/// Goes from buying to deployment, or from that to the first turn.
void end_preparations(Scene& scene);

/// MA-2: an unformed unit spends its turn.
void reform(Scene& scene, UnitId id);

/// MA-3: day or night.
Phase phase_of(int turn, const RuleData& rules);

/// Starts the next turn. At dawn that brings the relief, the sickness and the weather.
void begin_turn(Scene& scene);

/// Ends the siege, if a side is spent or the last day is over (MA-18, MA-36, MA-43).
void judge(Scene& scene);

/// The figures that a side can lose before it gives up.
int breaking_point(const Siege& siege, Side side);

/// MA-18: a unit of the garrison has left the table.
void escape(Scene& scene, UnitId id);

/// "Day 2, 29 September"
std::string date_text(const Siege& siege);

}  // namespace astragal::marnon

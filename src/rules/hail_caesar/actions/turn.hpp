#pragma once

#include "rules/hail_caesar/actions/disorder.hpp"

namespace astragal::hail_caesar {

/// A roll that a unit makes between one phase and the next.
struct Recovery {
    UnitId unit{};
    Temper temper{};
    bool is_clear = false;  ///< HC-69: it is far enough from the enemy to be brave.
    UmpireModifier umpire{};
};

/// Those that may be made as the present phase ends.
std::vector<Recovery> recoveries_due(const Forces& forces);

void begin_phase(const Scene& scene, Phase phase);

// Each of these takes what an umpire has said of those rolls.

/// HC-31: opens a side's turn at its command phase.
void begin_turn(const Scene& scene, Side side, std::span<const Recovery> said = {});

/// HC-69: at the end of a command phase.
void rally_the_brave(const Scene& scene, std::span<const Recovery> said);

/// HC-24, HC-44: closes the acting side's turn. True if that ends the battle.
bool end_turn(const Scene& scene, std::span<const Recovery> said = {});

/// HC-44: marks the divisions that have just broken.
void judge_divisions(const Setup& setup, Roster& roster, Log& log);

}  // namespace astragal::hail_caesar

#pragma once

#include "rules/hail_caesar/model/forces.hpp"

namespace astragal::hail_caesar {

void begin_phase(const Scene& scene, Phase phase);

/// HC-31: opens a side's turn at its command phase.
void begin_turn(const Scene& scene, Side side);

/// HC-24, HC-44: closes the acting side's turn. True if that ends the battle.
bool end_turn(const Scene& scene);

/// HC-44: marks the divisions that have just broken.
void judge_divisions(const Setup& setup, Roster& roster, Log& log);

}  // namespace astragal::hail_caesar

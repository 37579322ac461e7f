#pragma once

#include "rules/hail_caesar/screen/battle.hpp"

namespace astragal::hail_caesar {

/// Fights one round of the engagement that a contact is part of, and carries out its tests.
void fight_round(Battle& battle, const Contact& contact, Dice& dice, Log& log);

// HC-22: the winner's answers.

void follow_up(Battle& battle, const Question& chance, Log& log);
void retire(Battle& battle, const Question& chance, Log& log);

}  // namespace astragal::hail_caesar

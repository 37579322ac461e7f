#pragma once

#include "game/umpiring.hpp"
#include "rules/age_of_magic/screen/whole_battle.hpp"

// A game master's edits on screen: those of a real table, and a roll with his modifier.

namespace astragal::age_of_magic {

/// Nothing if the command is not an edit.
std::optional<Ruling> parse_edit(const Battle& battle, std::string_view text);
std::string spell_edit(const Battle& battle, const Ruling& edit);

/// Makes it, and plays on until somebody has to choose.
void take_edit(WholeBattle& whole, const Ruling& edit, Dice& dice, Log& log);

std::vector<Task> edits_of(const WholeBattle& whole, Picked units);
std::vector<Forecast> forecast_edit(const Battle& battle, const Ruling& edit);
void add_edit_usages(Prompt& prompt);

}  // namespace astragal::age_of_magic

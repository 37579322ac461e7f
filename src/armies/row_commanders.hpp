#pragma once

#include "armies/rows.hpp"

// The rows of a list that are commanders, under rules that list them apart from the units.

namespace astragal {

/// `types` are the keys of the rules' troop types.
bool is_a_commanders_row(const Row& row, std::span<const std::string> types);

/// Refuses a bad row.
ListedCommander commander_in_row(const Row& row, Notes& notes);

/// Empty if the row gives none.
std::string leadership_in(const Row& row);

}  // namespace astragal

#pragma once

#include "armies/rows.hpp"

// The values that a row's cells give, as a unit's entry holds them.

namespace astragal {

/// Nothing for a cell that leaves the matter to the unit's type. A dash is "none".
std::optional<Tree> value_in_cell(const std::string& cell, const Form& form);

/// Gives `entry` the value of each of the row's cells, but for its price.
void put_cells(const Row& row, std::span<const Column> columns, Tree& entry, Notes& notes);

/// In whole points, which may be below 0. `figures` multiplies a price for each figure.
std::optional<int> price_in(const Row& row, std::optional<int> figures, Notes& notes);

/// Each name once. Refuses too many.
std::vector<std::string> special_rules_in(std::string_view cell);

}  // namespace astragal

#pragma once

#include "armies/rows.hpp"

namespace astragal {

/// Whether it is how lists head a group of rows: "Left wing", "Cavalry", "Commanders".
bool is_a_usual_title(std::string_view text);

/// Puts each row in the division whose title is above it, and takes those titles out of the list.
void read_division_titles(Rows& list);

/// Text does not keep merged cells, so a division is then named in its first row only. This gives
/// it the rows below, unless the list names divisions row by row.
void fill_divisions_down(Rows& list);

}  // namespace astragal

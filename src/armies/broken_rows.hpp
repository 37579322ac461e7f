#pragma once

#include "armies/table_layout.hpp"

namespace astragal {

/// A table that is copied from a page as text has a line for each paragraph of a cell, with no
/// quotation marks to show it. This makes one row of each such run of lines. It refuses the file if
/// a row's numbers are adrift and it cannot tell where they belong.
std::vector<GridRow> with_broken_rows_joined(std::span<const GridRow> body,
                                             const TableLayout& layout, const Headings& headings,
                                             const std::string& file);

}  // namespace astragal

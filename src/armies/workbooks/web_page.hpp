#pragma once

#include <functional>

#include "armies/workbooks/worksheet.hpp"

namespace astragal {

/// The tables of a web page, each named by its caption or the heading above it. Their lines count
/// the rows of the whole page, and leave one free above each table.
///
/// A table within a cell is part of that cell's text, unless `is_list` holds for it. One that only
/// lays out a list is left out.
std::vector<Worksheet> page_tables(const Source& page,
                                   const std::function<bool(const Worksheet&)>& is_list);

/// Tables of one page as one sheet, each under a row that has its name.
Worksheet stacked(std::span<const Worksheet> tables);

}  // namespace astragal

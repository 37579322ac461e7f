#pragma once

#include <vector>

#include "formats/source.hpp"

namespace astragal {

/// A row of a spreadsheet. It has only the cells that are not blank, each with its column.
struct GridRow {
    int line = 0;
    std::vector<std::pair<std::size_t, std::string>> cells{};
};

struct Grid {
    std::vector<GridRow> rows{};  ///< None is blank.
    /// Why the rest of the file could not be read with this separator.
    std::string fault{};
};

Grid read_grid(const Source& file, char separator);

}  // namespace astragal

#pragma once

#include <optional>
#include <vector>

#include "formats/source.hpp"

namespace astragal {

/// A row of a spreadsheet. It has only the cells that are not blank, each with its column.
struct GridRow {
    int line = 0;
    std::vector<std::pair<std::size_t, std::string>> cells{};
};

/// Cells that are joined into one, whose text is in the first of them. Both ends are included.
struct MergedCells {
    int first_line = 0;
    int last_line = 0;
    std::size_t first_column = 0;
    std::size_t last_column = 0;
};

struct Grid {
    std::vector<GridRow> rows{};  ///< None is blank, and their lines rise.
    /// Why the rest of the file could not be read with this separator.
    std::string fault{};
    /// A workbook or a web page knows them. Text does not, and has nothing here.
    std::optional<std::vector<MergedCells>> merged{};
};

Grid read_grid(const Source& file, char separator);

}  // namespace astragal

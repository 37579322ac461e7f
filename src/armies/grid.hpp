#pragma once

#include <optional>
#include <vector>

#include "formats/source.hpp"

namespace astragal {

/// A row of a spreadsheet. It has only the cells that are not blank, each with its column.
struct GridRow {
    int line = 0;
    std::vector<std::pair<std::size_t, std::string>> cells{};
    /// How many cells its line of text has, with the blank ones. 0 if it is not from text.
    std::size_t width = 0;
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

/// A quotation mark at the start of a cell may open it, as a spreadsheet writes, or be part of its
/// text, as in `"Wolves" of Rome`.
Grid read_grid(const Source& file, char separator);

}  // namespace astragal

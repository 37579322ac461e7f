#pragma once

#include "armies/grid.hpp"
#include "armies/rows.hpp"

namespace astragal {

/// The most headings that the rules know in any row near the top. 0 for a sheet that is no list.
std::size_t known_headings(const Grid& sheet, const Quartermaster& quartermaster,
                           const ColumnChoices& columns = {});

/// The rows under a sheet's headings. Refuses a sheet with no headings that the rules know.
Rows read_sheet(const Grid& sheet, const std::string& file, const Quartermaster& quartermaster,
                const ColumnChoices& columns = {});

/// The same, for a CSV or TSV file.
Rows read_spreadsheet(const Source& file, const Quartermaster& quartermaster,
                      const ColumnChoices& columns = {});

/// A CSV file with every column, and the rules' example army.
std::string spreadsheet_template(const Quartermaster& quartermaster);

}  // namespace astragal

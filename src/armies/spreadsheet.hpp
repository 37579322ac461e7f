#pragma once

#include "armies/rows.hpp"
#include "formats/source.hpp"

namespace astragal {

/// The rows under the headings of a CSV or TSV file. Refuses one with no headings that the rules
/// know.
Rows read_spreadsheet(const Source& file, const Quartermaster& quartermaster);

/// A CSV file with every column, and the rules' example army.
std::string spreadsheet_template(const Quartermaster& quartermaster);

}  // namespace astragal

#pragma once

#include "armies/unpacking.hpp"
#include "armies/workbooks/worksheet.hpp"

namespace astragal {

/// The sheets of an Office Open XML workbook, as Excel and Google Sheets save it.
std::vector<Worksheet> xlsx_sheets(ZipFile& archive);

}  // namespace astragal

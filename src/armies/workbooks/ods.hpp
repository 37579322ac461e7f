#pragma once

#include "armies/unpacking.hpp"
#include "armies/workbooks/worksheet.hpp"

namespace astragal {

/// The sheets of an OpenDocument workbook, as LibreOffice saves it.
std::vector<Worksheet> ods_sheets(ZipFile& archive);

/// The same from its XML, which is all that an .fods file is.
std::vector<Worksheet> ods_sheets(const Source& content);

}  // namespace astragal

#pragma once

#include "armies/list_file.hpp"
#include "armies/rows.hpp"

namespace astragal {

/// The name that chooses every list of a workbook or a web page.
inline constexpr std::string_view all_sheets = "All together";

/// What was read of a workbook or a web page.
struct WorkbookLists {
    std::vector<Rows> lists{};  ///< Several only for `all_sheets`.
    /// If it has several lists: the names that choose among them, with the usual choice first.
    std::vector<std::string> choices{};
};

/// With no `choice`, reads a workbook's first list, or all those of a page.
WorkbookLists read_workbook(const ListFile& file, const std::optional<std::string>& choice,
                            const Quartermaster& quartermaster, const ColumnChoices& columns);

}  // namespace astragal

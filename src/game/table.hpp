#pragma once

#include <string>
#include <vector>

namespace astragal {

/// Rows of plain text, for the terminal or a page.
struct Table {
    std::string title{};
    std::vector<std::string> headings{};
    std::vector<std::vector<std::string>> rows{};
};

}  // namespace astragal

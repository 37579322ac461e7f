#pragma once

#include <string>
#include <string_view>

namespace astragal {

/// In quotes, and never such that a spreadsheet would run it as a formula.
inline std::string csv_text(std::string_view text) {
    std::string field = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

}  // namespace astragal

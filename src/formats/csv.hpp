#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace astragal {

/// Excel reads a CSV file as UTF-8 only if it begins with this.
inline constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

/// A spreadsheet runs a cell that begins with one of these.
inline constexpr std::string_view formula_signs = "=+-@\t\r";

/// Whether Excel needs the mark to show this text. Scripts are spared it when it does not.
inline bool needs_byte_order_mark(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
}

inline std::string with_byte_order_mark(std::string text) {
    return text.starts_with(utf8_bom) ? text : text.insert(0, utf8_bom);
}

/// In quotes, and never such that a spreadsheet would run it as a formula.
inline std::string csv_text(std::string_view text) {
    std::string field = text.find_first_of(formula_signs) == 0 ? "\"'" : "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

/// Less the apostrophe that `csv_text`, or a spreadsheet's user, puts before a formula's sign.
inline std::string_view without_formula_guard(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && cell.find_first_of(formula_signs) == 1 ? 1 : 0);
}

}  // namespace astragal

#pragma once

#include "base/tree.hpp"
#include "formats/source.hpp"

namespace astragal {

/// Keeps the file's order of keys, and each value's line. Refuses bad TOML, naming the line.
Tree parse_toml(const Source& source);

/// In quotes, with what TOML needs escaped.
std::string toml_string(const std::string& text, bool may_span_lines = false);

/// Laid out as a person would: keys in their order, and a line for each entry of a list.
std::string to_toml(const Tree& table);

/// Any value, on one line.
std::string inline_toml(const Tree& value);

}  // namespace astragal

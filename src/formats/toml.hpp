#pragma once

#include "base/tree.hpp"
#include "formats/source.hpp"

namespace astragal {

/// Keeps the file's order of keys, and each value's line. Refuses bad TOML, naming the line.
Tree parse_toml(const Source& source);

std::string to_toml(const Tree& table);

}  // namespace astragal

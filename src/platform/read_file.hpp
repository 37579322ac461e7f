#pragma once

#include "formats/source.hpp"

namespace astragal {

/// Refuses a file that cannot be read or is over the limit.
Source read_file(const std::string& path, std::size_t most_megabytes = most_save_megabytes);

/// Whether a word is meant as a file, not as something shipped.
bool is_path(const std::string& word);

/// A shipped scenario or save by name, or else the file at that path.
Source find_source(const std::string& name_or_path);

}  // namespace astragal

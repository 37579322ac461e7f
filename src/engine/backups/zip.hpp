#pragma once

#include <map>
#include <string>
#include <string_view>

// ZIP files, in memory.

namespace astragal {

/// Of these files' bytes, by their paths.
std::string zip_of(const std::map<std::string, std::string_view>& files);

/// The bytes of each file, by its name less any folders. Refuses a ZIP file that is damaged, or
/// that unpacks past the limit.
std::map<std::string, std::string> files_in_zip(std::string_view zip, std::size_t most_megabytes);

}  // namespace astragal

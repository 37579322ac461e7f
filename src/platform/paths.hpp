#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// All our text is UTF-8. On Windows a path that is made straight from a std::string is misread, so
// every conversion goes through these two.

namespace astragal {

std::filesystem::path to_path(std::string_view text);
std::string to_text(const std::filesystem::path& path);

/// Where this user's Astragal keeps its data. Refuses if the system does not say.
std::filesystem::path data_folder();

}  // namespace astragal

#pragma once

#include <string>
#include <vector>

namespace astragal::fuzz {

/// Each is a path and its bytes.
using ZipMembers = std::vector<std::pair<std::string, std::string>>;

/// The bytes of a ZIP file.
std::string zipped(const ZipMembers& members);

}  // namespace astragal::fuzz

#pragma once

#include <span>
#include <string>
#include <vector>

namespace astragal {

/// Stands among the completions where the shell should also offer the names of files.
inline constexpr std::string_view any_file = ":files";

/// What the last of the words after "astragal" could become. It is empty if it has not been begun.
std::vector<std::string> completions(std::span<const std::string> typed);

}  // namespace astragal

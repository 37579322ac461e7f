#pragma once

#include <string>
#include <string_view>

namespace astragal {

/// With `mark` and two hex digits in place of each byte that `is_plain` turns down.
std::string escaped(std::string_view text, char mark, bool (*is_plain)(char));

/// A `mark` that two hex digits do not follow stands for itself.
std::string unescaped(std::string_view text, char mark);

}  // namespace astragal

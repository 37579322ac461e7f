#pragma once

#include <string>

namespace astragal {

/// astragal(6), in the man macros of roff.
std::string manual_page();

}  // namespace astragal

#pragma once

#include "armies/list_limits.hpp"

namespace astragal {

/// "Skirmishers are at most half of each division's other infantry."
std::string sentence_for(const ListLimit& limit);

/// "a quarter", "two thirds", or else "3/7".
std::string fraction_text(std::int64_t numerator, std::int64_t denominator);

}  // namespace astragal

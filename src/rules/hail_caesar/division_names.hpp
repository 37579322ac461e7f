#pragma once

#include "rules/hail_caesar/battle.hpp"

namespace astragal::hail_caesar {

/// A typed order, with any division that is named among its UNITS replaced by those of its units
/// that can take the order. A unit's own name comes first.
std::string spelled_out(const Battle& battle, std::string_view text);

}  // namespace astragal::hail_caesar

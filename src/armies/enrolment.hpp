#pragma once

#include "armies/import.hpp"

namespace astragal {

/// Makes each row into units or commanders of `imported`, or skips it with the reason.
void enrol(const Rows& list, const Quartermaster& quartermaster, Imported& imported);

}  // namespace astragal

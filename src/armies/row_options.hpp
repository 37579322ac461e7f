#pragma once

#include "armies/army_file.hpp"
#include "armies/rows.hpp"

namespace astragal {

/// The entry in an army's file for one of a row's `options`, which says only how it changes `unit`.
/// Refuses one that would not leave a sound unit.
Tree option_entry_of(const Row& option, const Row& row, const Recruit& unit,
                     const Quartermaster& quartermaster, Notes& notes);

}  // namespace astragal

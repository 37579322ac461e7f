#pragma once

#include "armies/rows.hpp"
#include "formats/source.hpp"

namespace astragal {

/// The rule set whose BattleScribe files can be read.
inline constexpr std::string_view battlescribe_rules = "hail-caesar";

/// The entries of a roster or a catalogue, of version 2.01 or later. Refuses another game's.
Rows read_battlescribe(const Source& file);

}  // namespace astragal

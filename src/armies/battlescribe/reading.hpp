#pragma once

#include "armies/battlescribe/file.hpp"
#include "armies/rows.hpp"

namespace astragal::battlescribe {

/// The rule set whose BattleScribe files can be read.
inline constexpr std::string_view rule_set = "hail-caesar";

/// Whether a file is among `files` only for what another of them links to.
bool only_serves(const File& file, std::span<const File> files);

/// The entries of a roster or a catalogue, of version 2.01 or later, whose links may lead into any
/// of `files`. Refuses another game's.
Rows read_list(const File& file, std::span<const File> files);

}  // namespace astragal::battlescribe

#pragma once

#include "armies/army_file.hpp"

namespace astragal {

/// "Clash", for the key of one of a unit's values.
std::string heading_for(const std::string& key);
/// Those that any of the units has, in the order that they are first met.
std::vector<std::string> value_keys(std::span<const Recruit> units);
/// As they are printed. It is empty for a key that the unit lacks.
std::vector<std::string> values_under(std::span<const std::string> keys, const Recruit& unit);
/// "Warband. Clash 9, sustained 6, ... Wild fighters."
std::string values_summary(const Recruit& unit);

/// Its units' values under the headings that any of them needs, and their names first.
Table army_table(const ListedArmy& army);

/// A card for each unit and commander of an army that was read under `book`. What its house rules
/// have changed is marked.
Deck army_cards(const ListedArmy& army, const Rulebook& book);

}  // namespace astragal

#pragma once

#include "formats/ledger.hpp"
#include "formats/scenario_file.hpp"

namespace astragal {

/// A page to print: cards and reference tables.
std::string sheet_html(const Rulebook& book);

/// The same after a scenario's briefing, and the map and rosters of its `game` as that stands.
std::string sheet_html(const Opening& opening, const Game& game);

/// A page of these cards alone.
std::string cards_html(const Rulebook& book, const Deck& deck);

}  // namespace astragal

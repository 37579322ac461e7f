#pragma once

#include "formats/ledger.hpp"

namespace astragal {

/// A page to print: cards and reference tables, and with a `game` its briefing and rosters.
std::string sheet_html(const Rulebook& book, const Game* game);

/// A page of these cards alone.
std::string cards_html(const Rulebook& book, const Deck& deck);

}  // namespace astragal

#pragma once

#include "base/ids.hpp"
#include "game/table.hpp"

namespace astragal {

/// A card to print. It names its rules, whose text comes from the ledger.
struct PrintedCard {
    std::string title;
    std::vector<RuleId> rules;
    Table table{};
    std::vector<std::string> unenforced{};  ///< A unit's own special rules, by name.
};

struct Deck {
    std::string title;
    std::vector<PrintedCard> cards;
};

/// All that a rule set prints for the table.
struct Sheet {
    std::vector<Deck> decks;
    std::vector<Table> reference;
};

}  // namespace astragal

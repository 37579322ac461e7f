#pragma once

#include "base/described.hpp"
#include "formats/rulebook.hpp"

namespace astragal {

struct RuleText {
    std::string id;
    std::string origin;  ///< source, ruling, public or house
    Prose text;
};
BOOST_DESCRIBE_STRUCT(RuleText, (), (id, origin, text))

/// A rule set's rules in words.
struct Ledger {
    std::string title;
    Prose credit;
    std::vector<RuleText> rules;

    /// Refuses an id that is not there. Takes "SU-21", "su21" or "21".
    [[nodiscard]] const RuleText& find(std::string_view id) const;
};
BOOST_DESCRIBE_STRUCT(Ledger, (), (title, credit, rules))

/// With the rulebook's own numbers in the text, house rules included.
Ledger ledger_of(const Rulebook& book);

/// What each origin means, for the foot of a listing.
inline constexpr std::string_view origins_explained =
    "Origins: source, the author's rule; ruling, our reading where the source is unclear; public, "
    "from other accounts of the game; house, ours, so that a whole game can be played.";

}  // namespace astragal

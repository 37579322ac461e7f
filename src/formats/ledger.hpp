#pragma once

#include "base/described.hpp"
#include "formats/rulebook.hpp"

namespace astragal {

struct RuleText {
    std::string id;
    std::string origin;  ///< source, ruling, public or house
    Prose text;
    /// The parts of the data that it uses. The file lists only those that its text does not quote.
    std::vector<std::string> uses;
    bool is_amended = false;  ///< House rules have changed one of them.

    /// 21, for SU-21.
    [[nodiscard]] std::size_t number() const;
};
BOOST_DESCRIBE_STRUCT(RuleText, (), (id, origin, text, uses))

/// Its id, with `amended_mark` if house rules have changed it.
std::string marked_id(const RuleText& rule);

/// A stretch of a rule's text that has one origin.
struct Clause {
    std::string origin;
    std::string text;

    bool operator==(const Clause&) const = default;
};

/// Its whole text, in order. Brackets that begin with an origin have that one in place of the
/// rule's, up to the next that they name: "(ruling: 6 with lances; public: 2 with swords)".
std::vector<Clause> clauses_of(const RuleText& rule);

/// Its first few words.
std::string gist_of(const RuleText& rule);

/// A rule set's rules in words.
struct Ledger {
    std::string title;
    Prose credit;
    std::vector<RuleText> rules;
    std::vector<Amendment> amendments;
    std::vector<Amendment> overridden;

    /// Both of those in words. Empty if there are none.
    [[nodiscard]] std::string house_rules() const;

    /// Refuses an id that is not there. Takes "SU-21", "su21" or "21".
    [[nodiscard]] const RuleText& find(std::string_view id) const;
};
BOOST_DESCRIBE_STRUCT(Ledger, (), (title, credit, rules))

/// With the rulebook's own numbers in the text, house rules included.
Ledger ledger_of(const Rulebook& book);

/// Follows whatever house rules have changed.
inline constexpr std::string_view amended_mark = "*";

/// What each origin means, for the foot of a listing.
inline constexpr std::string_view origins_explained =
    "Origins: source, the author's rule; ruling, our reading where the source is unclear; public, "
    "from other accounts of the game; house, ours, so that a whole game can be played. A clause "
    "with another origin than its rule's stands in brackets, which name that origin.";

}  // namespace astragal

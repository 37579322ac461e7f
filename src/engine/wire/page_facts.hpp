#pragma once

#include "game/rule_set.hpp"
#include "protocol/table.hpp"
#include "protocol/workshop.hpp"

namespace astragal {

/// What the pages must know of a rule set that no game tells them: its data/NAME/pages.toml.
/// docs/protocol.md lists the keys. None of it changes a game.
struct PageFacts {
    static constexpr bool has_defaults = true;

    struct Work {
        Emblem emblem{};
        Inches thickness;
    };

    struct Legend {
        std::vector<std::string> headings;
        std::optional<Prose> codes;
    };

    std::string short_title;
    std::vector<std::string> night_phases;
    std::vector<std::string> buying_phases;
    std::optional<std::string> wait_verb;
    std::optional<protocol::RiskVerbs> risk_verbs;
    std::vector<Counter> counters;
    NamedList<std::string> counter_meanings;
    NamedList<Legend> legends;         ///< By their paths in the data.
    std::vector<std::string> nations;  ///< Keys at the top of the data.

    NamedList<Work> works;
    std::vector<Emblem> carriers;
    // These go by their paths in a scenario: "sides.units.armour".
    NamedList<protocol::Offer> offers;
    NamedList<std::string> for_work;
    Tree usual;

    Tree spare_troop_values;
};

const PageFacts& page_facts_of(const RuleSet& set);

}  // namespace astragal

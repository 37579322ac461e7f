#pragma once

#include "base/codec.hpp"
#include "base/described.hpp"
#include "game/picture.hpp"
#include "game/price.hpp"

namespace astragal {

/// What a unit's entry may say under any rules. None of it changes a game.
struct Listing {
    std::optional<int> points;
    /// Special rules that Astragal does not enforce. They stay on the unit's card.
    std::vector<std::string> unenforced;
    Place place;
};
BOOST_DESCRIBE_STRUCT(Listing, (), (points, unenforced))

struct ListedCommander {
    std::string name;
    std::optional<Bounded<2, 12>> leadership{};
    std::optional<std::string> division{};
    std::optional<bool> general{};
    std::optional<int> points{};
    std::vector<std::string> unenforced{};
    Place place{};
};
BOOST_DESCRIBE_STRUCT(ListedCommander, (),
                      (name, leadership, division, general, points, unenforced))

/// A unit of an army list, as its rules see it.
struct Recruit {
    std::string name;
    Emblem emblem = Emblem::foot;
    Inches width{};  ///< Of its base, as it starts. Nothing where the rules do not measure.
    Inches depth{};
    /// A table of what it fights with, whether its entry says so or its type does.
    Tree values{};
    /// What casts it in a procedure, once a role is put before each: "=hoplites", ".figures=16".
    /// Empty for one that is left out of match-ups.
    std::vector<std::string> arguments{};
    std::vector<RuleId> rules{};  ///< Those that its card explains.
    Listing listing{};
    Price price{};  ///< By the rule set's formula, whatever its list says.
    /// As in a scenario, but with no position.
    Tree entry{};
    /// As in its army's file, if that says more, such as its options.
    std::optional<Tree> as_listed{};
};

struct ListedArmy {
    std::string name;
    std::vector<Recruit> units;
    std::vector<ListedCommander> commanders;
    Tree house{};  ///< The special rules and types that it brings with it.
    Tree list{};   ///< What it was picked from, with that list's limits.
};

}  // namespace astragal

#pragma once

#include "armies/army_file.hpp"
#include "armies/drafts.hpp"

// An army while it is being built, when it may be empty or partly wrong.

namespace astragal {

struct ArmyCheck {
    Rulebook book;
    Tree army;  ///< With the house rules that it names, and without `format` and `rules`.
    std::string toml{};
    std::vector<DraftProblem> problems{};
    ArmyReading reading{};
};

/// `army` names its `rules`. Refuses one that does not.
ArmyCheck check_army(Tree army, const std::optional<Tree>& house);

/// A plain unit of each troop type. Rules that have no types give their example army's units.
Tree::List troop_type_entries(const Quartermaster& quartermaster);

}  // namespace astragal

#pragma once

#include "armies/army_file.hpp"

namespace astragal {

/// An army, with the special rules that it lists as `unenforced` and that its rulebook has.
struct Enforced {
    ListedArmy army;
    std::vector<std::string> gains;  ///< "Dale men: Levy, Marksmen", for each unit that has any.

    /// The offer in a sentence.
    [[nodiscard]] std::string note() const;
};

/// Nothing if there are none. A kept army plays as it always has until its owner accepts this.
std::optional<Enforced> with_rules_enforced(const ListedArmy& army, const Rulebook& book);

}  // namespace astragal

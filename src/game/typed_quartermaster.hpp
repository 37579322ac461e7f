#pragma once

#include "game/quartermaster.hpp"

namespace astragal {

/// The quartermaster of rules in which a unit takes values from its troop type.
class TypedQuartermaster : public Quartermaster {
public:
    /// A table of every key of a unit that its type can supply, with the value that holds for this
    /// one, in one spelling. Refuses a bad entry.
    [[nodiscard]] virtual Tree typed_values(const Tree& entry) const = 0;
};

}  // namespace astragal

#pragma once

#include "field/field.hpp"
#include "game/log.hpp"
#include "rules/classical_hack/roster.hpp"

namespace astragal::classical_hack {

/// What a rule that knows only the roster works on, in a game or beside a real table.
struct Scene : Forces {
    Roster& changing;
    Dice& dice;
    Log& log;
    Field* field = nullptr;  ///< Null on a real table.

    [[nodiscard]] Unit& amend(UnitId id) const { return changing.units[id]; }

    void disengage(UnitId id) const;
    void put_on(UnitId id, UnitId carrier) const;
    /// CH-17. `why` follows the word "disordered".
    void disorder(UnitId id, std::string_view why) const;
    /// Takes it out of the battle, with all that it carries.
    void remove(UnitId id, Status fate) const;
    /// Takes off figures, and gives how many there were to take.
    int hurt(UnitId id, int casualties) const;  // NOLINT(modernize-use-nodiscard)
    /// CH-19: one more try, which may destroy the target.
    void try_against(UnitId id, UnitId target, RuleId rule) const;
    /// CH-37, for a breach or a landing.
    void raise_alarm(Signal cause) const;
};

}  // namespace astragal::classical_hack

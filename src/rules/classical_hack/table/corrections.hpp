#pragma once

#include "game/common_actions.hpp"
#include "rules/classical_hack/table/scoresheet.hpp"

// The values that an umpire sets for himself.

namespace astragal::classical_hack {

struct UnitCorrection {
    static constexpr auto verb = "correct";
    static constexpr auto title = "Correct";

    UnitId unit{};
    Unit wanted{};

    [[nodiscard]] bool applies(const Scoresheet& sheet) const {
        return sheet.setup->musters[unit].work != Work::beach;
    }
    void describe(FactList& facts, const Scoresheet& sheet);
    [[nodiscard]] Objection check_facts(const Scoresheet& sheet) const;
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

/// CH-19: one attacker's count against one hard target.
struct TriesCorrection {
    static constexpr auto verb = "tries";
    static constexpr auto title = "Correct the tries";

    UnitId unit{};
    UnitId target{};
    int tries = 0;
    bool has_tried = false;

    [[nodiscard]] bool applies(const Scoresheet& sheet) const;
    void describe(FactList& facts, const Scoresheet& sheet);
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

/// For those who cannot stand alone, and so cannot come back by `correct`.
struct Restoration {
    static constexpr auto verb = "restore";
    static constexpr auto title = "Put it back there";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Scoresheet& sheet) const;
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

struct RaceCorrection {
    static constexpr auto verb = "race";
    static constexpr auto title = "The race";

    bool have_set_out = false;
    Foothold foothold{};

    void describe(FactList& facts, const Scoresheet& sheet);
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

struct TurnCorrection : ClockCorrection<Scoresheet, Phase> {
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

}  // namespace astragal::classical_hack

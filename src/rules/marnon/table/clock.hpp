#pragma once

#include "game/common_actions.hpp"
#include "rules/marnon/table/scoresheet.hpp"

// Time on a real table, and the work that goes on as it passes.

namespace astragal::marnon {

struct TurnEnd : NextPhase<Scoresheet> {
    [[nodiscard]] static Secrecy secrecy(const Scoresheet& /*sheet*/) {
        return {.is_revealing = true};
    }
};

struct NextTurn : TurnEnd {
    static constexpr auto title = "Next turn";

    TurnModifiers added{};

    /// Its form must be the same whoever is digging.
    void describe(FactList& facts, const Scoresheet& sheet);
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const {
        sheet.next_phase(dice, log, added);
    }
};

/// MA-37: turns pass until dawn, or until something happens or falls due.
struct Waiting : TurnEnd {
    static constexpr auto verb = "wait";
    static constexpr auto title = "Let time pass";

    [[nodiscard]] bool applies(const Scoresheet& sheet) const {
        return sheet.progress().turn > 0 && TurnEnd::applies(sheet);
    }
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

}  // namespace astragal::marnon

#pragma once

#include "game/common_actions.hpp"
#include "rules/marnon/table/scoresheet.hpp"

// Time on a real table, and the work that goes on as it passes.

namespace astragal::marnon {

struct NextTurn : NextPhase<Scoresheet> {
    static constexpr auto title = "Next turn";

    [[nodiscard]] static Secrecy secrecy(const Scoresheet& /*sheet*/) {
        return {.is_revealing = true};
    }
};

/// MA-37: turns pass until dawn, or until something happens or falls due.
struct Waiting : NextTurn {
    static constexpr auto verb = "wait";
    static constexpr auto title = "Let time pass";

    [[nodiscard]] bool applies(const Scoresheet& sheet) const {
        return sheet.progress().turn > 0 && NextTurn::applies(sheet);
    }
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

}  // namespace astragal::marnon

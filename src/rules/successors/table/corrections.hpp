#pragma once

#include "game/common_actions.hpp"
#include "rules/successors/table/scoresheet.hpp"

namespace astragal::successors {

struct UnitCorrection {
    static constexpr auto verb = "correct";
    static constexpr auto title = "Correct";

    UnitId unit{};
    Unit wanted{};
    bool is_on_hold = false;
    bool has_shot = false;

    void describe(FactList& facts, const Scoresheet& sheet);
    [[nodiscard]] Objection check_facts(const Scoresheet& sheet) const;
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

struct TurnCorrection : ClockCorrection<Scoresheet, Phase> {
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

}  // namespace astragal::successors

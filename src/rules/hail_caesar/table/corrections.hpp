#pragma once

#include "game/common_actions.hpp"
#include "rules/hail_caesar/table/scoresheet.hpp"

namespace astragal::hail_caesar {

struct UnitCorrection {
    static constexpr auto verb = "correct";
    static constexpr auto title = "Correct";

    UnitId unit{};
    Unit wanted{};
    Division division{};
    std::optional<General> general{};

    void describe(FactList& facts, const Scoresheet& sheet);
    [[nodiscard]] Objection check_facts(const Scoresheet& sheet) const;
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

struct TurnCorrection : ClockCorrection<Scoresheet, Phase> {
    bool reroll_used = false;

    void describe(FactList& facts, const Scoresheet& sheet);
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

}  // namespace astragal::hail_caesar

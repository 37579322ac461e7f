#pragma once

#include "rules/marnon/table/scoresheet.hpp"

namespace astragal::marnon {

/// The umpire's word on a unit, a work or an engine.
struct PieceCorrection {
    static constexpr auto verb = "correct";
    static constexpr auto title = "Correct it";

    UnitId unit{};
    Unit men{};
    std::vector<Inches> depths{};
    Engine engine{};

    [[nodiscard]] bool applies(const Scoresheet& sheet) const;
    void describe(FactList& facts, const Scoresheet& sheet);
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

struct CalendarCorrection {
    static constexpr auto verb = "clock";
    static constexpr auto title = "Set the calendar";

    int turn = 0;
    Weather weather{};
    Victor victor{};

    [[nodiscard]] static bool applies(const Scoresheet& sheet) { return sheet.progress().turn > 0; }
    void describe(FactList& facts, const Scoresheet& sheet);
    void resolve(Scoresheet& sheet, Dice& dice, Log& log) const;
};

}  // namespace astragal::marnon

#pragma once

#include "rules/marnon/actions/facts.hpp"
#include "rules/marnon/model/tunnels.hpp"

// Plotting a mine. It depends on no enemy secret, and changes nothing that is open to view.

namespace astragal::marnon {

/// MA-12, MA-13
struct DiggingTime {
    int men = 0;
    Inches length{};
    int width = 1;
    bool is_short = false;
    SpecialSet held{};  ///< The miners' special rules.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    Values resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

namespace action {

/// MA-12, MA-15: a tunnel is plotted, for `work_mines` to dig. If one of the side's has its mouth
/// there, that goes on from its head.
struct Dig {
    static constexpr auto verb = "dig";
    static constexpr auto title = "Plot a mine";

    UnitId unit{};
    Point mouth{};
    Point goal{};
    std::optional<int> width{};

    [[nodiscard]] bool applies(const Siege& siege) const { return siege.can_act(unit); }
    [[nodiscard]] Objection check_units(const Outlook& outlook) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Outlook& outlook) const;
    void resolve(Scene& scene) const;
    [[nodiscard]] Dig for_odds() const { return *this; }
};

}  // namespace action

/// MA-16: miners who have met the enemy's take no other order.
Objection why_held_underground(const Outlook& outlook, UnitId id);

}  // namespace astragal::marnon

#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/successors/model/forces.hpp"

// SU-52, SU-53: a commander rides from one unit to another, and shares his unit's danger.

namespace astragal::successors {

/// SU-52: why a unit has no commander who could leave it, whatever the time.
Objection why_no_ride(const Forces& forces, UnitId id);

/// SU-53: whether a unit's commander has still to roll for his life in this turn.
bool is_risk_due(const Forces& forces, UnitId id);

/// SU-53: strikes off the commanders whose units have left the table.
void lose_commanders(const Scene& scene);
void note_lost_commander(std::string_view commander, std::string_view unit, Log& log);

/// The die of a commander whose unit has been hurt.
struct RiskRoll {
    std::string_view name = "The commander";
    std::string_view unit{};  ///< Whose player rolls it, in a game.
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() {
        return {"risk", "Whether a commander survives, when his unit has taken casualties."};
    }
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"survives", ValueKind::flag}};
    }
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

namespace action {

/// The commander who is with `unit` rides to `target`.
struct Join {
    static constexpr auto verb = "join";
    static constexpr auto title = "Commander rides over";

    UnitId unit{};
    UnitId target{};
    std::optional<Inches> distance{};

    [[nodiscard]] bool applies(const Forces& forces) const {
        return forces.unit(unit).has_commander() && forces.are_friends(unit, target);
    }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

struct Risk {
    static constexpr auto verb = "risk";
    static constexpr auto title = "Commander's risk";

    UnitId unit{};
    RiskRoll die{};

    [[nodiscard]] bool applies(const Forces& forces) const { return is_risk_due(forces, unit); }
    [[nodiscard]] static Objection check_turn(const Forces& forces);
    void describe(FactList& facts, const Forces& forces) { die.describe(facts, forces.rules()); }
    void resolve(const Scene& scene) const;
    [[nodiscard]] Risk for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::successors

#pragma once

#include "rules/age_of_magic/actions/risk.hpp"

// Morale falls with a turn's losses (AM-20), and rises with a rally (AM-21).

namespace astragal::age_of_magic {

/// AM-20: the levels by which morale drops. Special rules add `leeway` to each percentage.
int morale_lost(int men_lost, int men_at_start, int leeway, const RuleData& rules);

/// AM-29: a unit as the turn ends.
Party party_after_turn(const Battle& battle, UnitId id);

/// AM-20: a unit feels the losses of the turn, and may rout.
void shake(Battle& battle, UnitId id, Log& log);

/// The same for the calculator. It takes no dice.
struct MoraleDrop {
    int size = 0;
    int lost = 0;
    Morale morale = Morale::normal;
    Party party{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    Morale resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// The dice of a rally.
struct RallyRoll {
    Stake stake{"The leader"};  ///< Before any modifier.
    Party party{};
    UmpireModifier umpire{};

    [[nodiscard]] Party rallying() const {
        return {party.rules, party.is | Circumstances{When::rallying}};
    }
    [[nodiscard]] Modifiers modifiers(const RuleData& rules) const;
    /// AM-3
    [[nodiscard]] int cap(const RuleData& rules) const;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

namespace action {

/// AM-21: a unit that does nothing else, and is left in peace, tries to raise its morale.
struct Rally {
    static constexpr auto verb = "rally";
    static constexpr auto title = "Rally";

    UnitId unit{};
    std::optional<int> risk{};
    UmpireModifier umpire{};

    /// With no risk chosen yet.
    [[nodiscard]] RallyRoll attempt(const Battle& battle) const;

    [[nodiscard]] bool applies(const Battle& battle) const {
        return battle.unit(unit).is_present();
    }
    [[nodiscard]] Objection check_units(const Battle& battle) const;
    [[nodiscard]] Objection check_turn(const Battle& battle) const;
    void describe(FactList& facts, const Battle& battle) {
        describe_risk(facts, risk, battle.rules());
        describe_modifier(facts, umpire);
    }
    void resolve(const Scene& scene) const;
    [[nodiscard]] Rally for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::age_of_magic

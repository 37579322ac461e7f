#pragma once

#include "rules/marnon/actions/facts.hpp"

// Fire is kept on the plan of the table, a square inch at a time.

namespace astragal::marnon {

/// MA-5, MA-6, MA-8: what a fire does over some turns, where nothing stands in its way.
struct FireSpread {
    int turns = 0;
    Weather weather{};
    int casks = 0;
    int men = 0;

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"inches"}, {"oil"}, {"doused"}};
    }
    Values resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// MA-8: the square inches that some men put out in a turn.
int doused_by(int men, const RuleData& rules);

/// MA-8: the nearest fire that water can put out.
std::optional<Vec> fire_near(const Siege& siege, Vec point);

/// MA-5, MA-41: a turn of every fire. Gives the spots that have burnt through.
std::vector<Spot> burn_on(Scene& scene);

namespace action {

/// MA-6, MA-21: a cask of burning oil, thrown from a wagon.
struct Burn {
    static constexpr auto verb = "burn";
    static constexpr auto title = "Throw a cask of oil";

    UnitId unit{};
    Point at{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && siege.machine_with(unit) == Machine::wagon;
    }
    /// What bars an order to go and do it.
    [[nodiscard]] Objection check_order(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    [[nodiscard]] Objection check_facts(const Siege& siege) const;
    void resolve(Scene& scene) const;
};

/// MA-8: water, on the fire that is nearest to the unit.
struct Douse {
    static constexpr auto verb = "douse";
    static constexpr auto title = "Fight the fire";

    UnitId unit{};
    Point from{};
    int inches = 0;  ///< Square inches.

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_act(unit) && !siege.open().flames.empty();
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    [[nodiscard]] Objection check_facts(const Siege& siege) const;
    void resolve(Scene& scene) const;
};

/// MA-7, MA-41: fire has reached some of a unit, or an engine.
struct Scorch {
    static constexpr auto verb = "scorch";
    static constexpr auto title = "Fire has reached it";

    UnitId unit{};  ///< Or an engine.
    int figures = 0;
    UmpireModifier on_test{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return !siege.open().flames.empty() && (siege.is_present(unit) || siege.is_engine(unit));
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    void resolve(Scene& scene) const;
    [[nodiscard]] Scorch for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::marnon

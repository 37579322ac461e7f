#pragma once

#include "rules/successors/actions/terms.hpp"
#include "rules/successors/model/forces.hpp"

namespace astragal::successors {

/// SU-14: how far a troop type shoots, through woods or not.
Inches range_of(const Troop& troop, bool woods, const RuleData& rules);

/// SU-13, SU-15, SU-17: why a unit can shoot at nobody, whatever the time.
Objection why_no_missiles(const Forces& forces, UnitId id);

/// The dice of one unit's shot.
struct Volley {
    std::string_view name{};
    TroopPtr troop{};
    int figures = 0;
    std::optional<int> front{};  ///< An engine has none.
    TroopPtr target{};
    std::optional<int> target_strength{};
    std::optional<Inches> range{};
    bool woods = false;
    bool in_column = false;
    bool is_target_in_column = false;
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    void note_idle(const RuleData& rules, Log& log) const;
    [[nodiscard]] std::vector<Outcome> outcomes(const RuleData& rules) const;
    /// Gives its kills, at most the target's strength if that is known.
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;

    [[nodiscard]] Throw usual_throw() const;
    [[nodiscard]] Terms terms(const RuleData& rules) const;
    [[nodiscard]] Harm harm() const { return target != nullptr ? Harm::to(*target) : Harm{}; }
};

namespace action {

struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto title = "Shoot";

    UnitId unit{};
    UnitId target{};
    std::optional<Inches> range{};
    bool woods = false;
    bool from_hold = false;
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const { return forces.troop(unit).shoots(); }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    void resolve(const Scene& scene) const;
    [[nodiscard]] Shoot for_odds() const { return *this; }

    [[nodiscard]] Volley volley(const Forces& forces) const;
};

}  // namespace action

}  // namespace astragal::successors

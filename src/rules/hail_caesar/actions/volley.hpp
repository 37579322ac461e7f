#pragma once

#include "game/calculation.hpp"
#include "rules/hail_caesar/actions/break_test.hpp"

namespace astragal::hail_caesar {

/// How a shot lies.
struct Aim {
    Inches range{};
    bool at_front = true;
    bool obscured = false;
    bool cover = false;
    bool closing = false;
    UmpireModifier hits{}, saves{}, test{};  ///< HC-54

    void describe(FactList& facts, bool is_usually_closing = false);
};

inline constexpr Refusal already_shot{"{unit} has already shot this turn", hc(31)};

/// HC-37, HC-38, HC-39, HC-56: why troops cannot shoot at that range.
Objection why_cannot_shoot(const Profile& unit, Formation formation, Inches range,
                           const RuleData& rules);

/// HC-37: the dice of one unit's shot, and of the test that it may force.
struct Volley {
    struct Result {
        int casualties = 0;  ///< Caused, before any are dropped.
        Effect effect = Effect::none;
        bool spends_valiant = false;  ///< HC-68
        bool ignores_a_six = false;   ///< HC-70
    };

    Fighter shooter{};
    Fighter target{};
    Aim aim{};
    bool is_steadied = false;  ///< HC-70: the target has ignored a 6 this turn.

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    void check(const RuleData& rules) const;
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    Result resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(const Result& result) {
        return {result.casualties, result_of(result.effect)};
    }
};

}  // namespace astragal::hail_caesar

#pragma once

#include "rules/hail_caesar/model/forces.hpp"

// Falling into disorder on the move, and recovering.

namespace astragal::hail_caesar {

/// HC-29
struct PassingRoll {
    std::string_view name = "The unit";
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() {
        return {"pass-through", "Whether passing through friends disorders a unit."};
    }
    void describe(FactList& facts, const RuleData& /*rules*/) {
        umpire.describe(facts, "to the die");
    }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"disordered", ValueKind::flag}};
    }
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

/// The special rules under which a unit rolls to recover.
enum class Temper : std::uint8_t { elite, levy, brave };
BOOST_DESCRIBE_ENUM(Temper, elite, levy, brave)

/// HC-41, HC-65, HC-69
struct RecoveryRoll {
    std::string_view name = "The unit";
    Temper temper = Temper::elite;
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading() {
        return {"recover",
                "Whether an elite unit or a levy sheds its disorder, or a brave one rallies."};
    }
    void describe(FactList& facts, const RuleData& /*rules*/) {
        facts.choice("rule", temper, "the special rule that it rolls for", Temper::elite);
        umpire.describe(facts, "to the die");
    }
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"recovered", ValueKind::flag}};
    }
    bool resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

namespace action {

/// HC-29: a formed unit has passed through formed friends, and they are not all drilled.
struct Pass {
    static constexpr auto verb = "pass";
    static constexpr auto title = "Pass through friends";

    UnitId unit{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    void describe(FactList& facts, const Forces& /*forces*/) {
        umpire.describe(facts, "to the die");
    }
    void resolve(const Scene& scene) const;
    [[nodiscard]] Pass for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::hail_caesar

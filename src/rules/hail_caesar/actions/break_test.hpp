#pragma once

#include "game/calculation.hpp"
#include "game/umpire_modifier.hpp"
#include "rules/hail_caesar/model/fighter.hpp"

namespace astragal::hail_caesar {

enum class Cause : std::uint8_t { melee, shooting };
BOOST_DESCRIBE_ENUM(Cause, melee, shooting)

struct Trial {
    Cause cause;
    Arm arm;
    bool is_shaken;
    bool is_hurt;
    /// The margin that it lost a melee by, or the casualties beyond its stamina from shooting.
    std::uint8_t against;
};

/// The unit that tests, what holds for its special rules, and what the umpire adds.
struct Tested {
    const Fighter& unit;
    Circumstances now;
    const UmpireModifier& umpire;
};

/// HC-14, HC-17, HC-18, HC-38. `why` is the rule that calls for the test.
Effect break_test(const Tested& tested, Trial trial, RuleId why, const RuleData& rules, Dice& dice,
                  Log& log);

/// How `resolve` and `odds` name an effect: an index into `result_names`.
int result_of(Effect effect);
const std::vector<std::string>& result_names();

/// A test by itself, for the calculator. In a game each is part of a shot or a round.
struct LoneTest {
    Fighter unit{};
    Cause cause = Cause::melee;
    int margin = 0;
    UmpireModifier umpire{};

    [[nodiscard]] static Heading heading();
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& rules);
    int resolve(const RuleData& rules, Dice& dice, Log& log) const;
};

}  // namespace astragal::hail_caesar

#pragma once

#include "game/log.hpp"
#include "game/umpire_modifier.hpp"
#include "rules/hail_caesar/model/fighter.hpp"

namespace astragal::hail_caesar {

enum class Cause : std::uint8_t { melee, shooting };
BOOST_DESCRIBE_ENUM(Cause, melee, shooting)

struct Trial {
    Cause cause;
    bool is_shaken;
    bool is_hurt;
    /// The margin that it lost a melee by, or the casualties beyond its stamina from shooting.
    std::uint8_t against;
    bool has_lost_to_elephant = false;
};

/// The unit that tests, what holds for its special rules, and what the umpire adds.
struct Tested {
    const Fighter& unit;
    Circumstances now;
    const UmpireModifier& umpire;
};

struct TestResult {
    Effect effect = Effect::none;
    bool spends_valiant = false;  ///< HC-68
};

/// HC-14, HC-17, HC-18, HC-38. `why` is the rule that calls for the test.
TestResult break_test(const Tested& tested, Trial trial, RuleId why, const RuleData& rules,
                      Dice& dice, Log& log);

/// How `resolve` and `odds` name an effect: an index into `result_names`.
int result_of(Effect effect);
const std::vector<std::string>& result_names();

}  // namespace astragal::hail_caesar

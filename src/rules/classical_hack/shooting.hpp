#pragma once

#include "rules/classical_hack/casualties.hpp"

namespace astragal::classical_hack {

enum class Cover : std::uint8_t { none, soft, hard };
BOOST_DESCRIBE_ENUM(Cover, none, soft, hard)

/// All that sways a shot.
struct Volley {
    Weapon weapon{};
    int figures = 0;  ///< For a ballista, those of its crew that are left.
    bool is_stationary = false;
    bool is_ball = false;
    Cover cover = Cover::none;
    bool has_fenders = false;
    bool is_at_shieldless = false;
    bool is_at_missile_men = false;
};

Weighing weigh(const Volley& volley, const RuleData& rules);

/// Gives the casualties that are rolled. The log tells of no more than `most`.
int shoot(const Volley& volley, std::string_view who, std::string_view target,
          const RuleData& rules, Dice& dice, Log& log, int most = unlimited);

}  // namespace astragal::classical_hack

#pragma once

#include "game/refusal.hpp"
#include "rules/hail_caesar/break_test.hpp"

namespace astragal::hail_caesar {

/// All that shooting and fighting need to know of a unit, whether it is on our table or a real one.
struct Fighter {
    std::string name;
    Profile profile;
    Formation formation = Formation::line;
    int casualties = 0;
    bool disordered = false;

    [[nodiscard]] bool is_shaken() const { return casualties >= profile.stamina; }
};

/// How a shot lies.
struct Aim {
    Inches range;
    bool at_front = true;
    bool obscured = false;
    bool cover = false;
    bool closing = false;
};

/// HC-37, HC-38
Inches range_of(const Profile& unit, const RuleData& rules);

/// HC-37, HC-39
Objection why_cannot_shoot(const Profile& unit, Formation formation, Inches range,
                           const RuleData& rules);

struct Volley {
    int casualties = 0;  ///< Caused, before any are dropped.
    Effect effect = Effect::none;
};

/// One unit's shot, and the test that it may force.
Volley shoot(const Fighter& unit, const Fighter& target, Aim aim, const RuleData& rules, Dice& dice,
             Log& log);

}  // namespace astragal::hail_caesar

#pragma once

#include "rules/age_of_magic/model/battle.hpp"

// What a game master may change. He has the two edits on screen as well.

namespace astragal::age_of_magic {

struct UnitEdit {
    static constexpr auto verb = "edit";
    static constexpr auto title = "Edit the unit or its leader";

    UnitId unit{};
    Unit wanted{};  ///< Its `men` leave out those who are falling.
    Destination area{};
    // Left alone, full strength rises to hold the men, and a unit that is moved loses its ground.
    bool sets_full_strength = false;
    bool sets_ground = false;

    void describe(FactList& facts, const Battle& battle);
    [[nodiscard]] Objection check_facts(const Battle& battle) const;
    void resolve(Battle& battle, Dice& dice, Log& log) const;
};

struct ConditionsEdit {
    static constexpr auto verb = "conditions";
    static constexpr auto title = "Set the visibility and wind";

    Visibility visibility{};
    Wind wind{};

    void describe(FactList& facts, const Battle& battle);
    void resolve(Battle& battle, Dice& dice, Log& log) const;
};

struct TurnCorrection {
    static constexpr auto verb = "clock";
    static constexpr auto title = "Correct the turn";

    /// With `none` the battle goes on.
    enum class Result : std::uint8_t { first, second, draw, none };
    BOOST_DESCRIBE_NESTED_ENUM(Result, first, second, draw, none)

    int turn = 0;
    Result result{};

    void describe(FactList& facts, const Battle& battle);
    void resolve(Battle& battle, Dice& dice, Log& log) const;
};

}  // namespace astragal::age_of_magic

#pragma once

#include "rules/age_of_magic/actions/attack.hpp"

namespace astragal::age_of_magic {

/// AM-25: why a unit can shoot at nobody.
Objection why_no_shot(const Battle& battle, UnitId id);

/// AM-25
bool shoots_on_the_move(const Unit& unit);

namespace action {

/// AM-7, AM-25: one unit's shot.
struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto title = "Shoot";

    UnitId unit{};
    UnitId target{};
    bool is_moving = false;
    std::optional<int> risk{};
    UmpireModifier umpire{};

    [[nodiscard]] bool applies(const Battle& battle) const { return battle.unit(unit).missile > 0; }
    [[nodiscard]] Objection check_units(const Battle& battle) const;
    [[nodiscard]] Objection check_turn(const Battle& battle) const;
    void describe(FactList& facts, const Battle& battle);
    [[nodiscard]] Attack attack(const Battle& battle) const;
    void resolve(const Scene& scene) const;
    [[nodiscard]] Shoot for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::age_of_magic

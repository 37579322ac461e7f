#pragma once

#include "rules/marnon/actions/facts.hpp"

// Standing on the walls.

namespace astragal::marnon {

/// MA-39
Objection why_not_hoist(const Siege& siege, Machine machine, UnitId work);

namespace action {

/// A unit goes up on a wall or tower. Only before the first turn does its engine go with it.
struct Man {
    static constexpr auto verb = "man";
    static constexpr auto title = "It has gone up on it";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    void resolve(Scene& scene) const;
};

struct ComeDown {
    static constexpr auto verb = "down";
    static constexpr auto title = "It has come down from the walls";

    UnitId unit{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.is_in_play(unit) && siege.unit(unit).on;
    }
    void resolve(Scene& scene) const;
};

/// MA-40: an engine falls with its spot, and so do men if a mine has brought it down.
struct Fall {
    static constexpr auto verb = "fall";
    static constexpr auto title = "It falls with the wall";

    UnitId unit{};  ///< Or an engine.
    int figures = 0;
    UmpireModifier on_test{};

    [[nodiscard]] bool applies(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    void resolve(Scene& scene) const;
    [[nodiscard]] Fall for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::marnon

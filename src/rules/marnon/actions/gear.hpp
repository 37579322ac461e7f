#pragma once

#include "rules/marnon/actions/facts.hpp"

// Taking up gear and engines, and putting them down.

namespace astragal::marnon {

/// MA-19, MA-20: drops what a unit has lost the men to carry or push.
void shed_gear(Scene& scene, UnitId id);

namespace action {

/// MA-19: a unit draws gear from its side's stores, or gives some back.
struct Take {
    static constexpr auto verb = "take";
    static constexpr auto title = "Draw gear from the stores";

    UnitId unit{};
    Kit kit{};
    std::optional<int> count{};  ///< What it is to carry in all, if not as many as it can.

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.is_in_play(unit) && !check_units(siege);
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    /// What bars it whatever the stores hold.
    [[nodiscard]] Objection check_load(const Siege& siege) const;
    [[nodiscard]] Objection check_facts(const Outlook& outlook) const;
    void resolve(Scene& scene) const;
};

/// MA-20: a unit takes up an engine. Before the first turn, the engine is brought to it.
struct Crew {
    static constexpr auto verb = "crew";
    static constexpr auto title = "Crew it";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Siege& siege) const;
    /// What bars an order to go and do it.
    [[nodiscard]] Objection check_order(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void resolve(Scene& scene) const;
};

struct Leave {
    static constexpr auto verb = "leave";
    static constexpr auto title = "Leave the engine";

    UnitId unit{};  ///< The crew, or its engine.

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.is_in_play(siege.men_of(unit)) && !check_units(siege);
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    /// Does nothing for a unit with no engine.
    void resolve(Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::marnon

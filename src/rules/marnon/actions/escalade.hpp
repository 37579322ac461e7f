#pragma once

#include "rules/marnon/actions/melee.hpp"

namespace astragal::marnon {

/// What a unit has to climb a wall with.
struct Escalade {
    Gear means{};  ///< A siege tower, ladders or ropes, the best first.
    int count = 1;

    /// MA-38: the fight at the top.
    [[nodiscard]] action::Melee melee(const Siege& siege, UnitId id, UnitId defender) const;
};

/// MA-4, MA-39
Checked<Escalade> escalade_of(const Siege& siege, UnitId id, UnitId work);

/// MA-23, MA-25: why the holder of a wall does nothing about those at its foot.
Objection why_not_resist(const Siege& siege, UnitId id);

/// MA-29: the dice for pushing off ladders or ropes, with the men on them shared out evenly.
struct Pushing {
    int ladders = 0;
    std::optional<int> men{};  ///< If they are not full.
    Parties parties{"The garrison", "the besiegers"};
    Troops holders{};
    Troops climbers{};
    UmpireModifier umpire{};

    struct Fallen {
        int ladders = 0;
        int men = 0;
    };

    [[nodiscard]] static Heading heading() {
        return {"repel", "Pushing off ladders and ropes.", "ladders=4 men=6"};
    }
    void describe(FactList& facts, const RuleData& rules);
    [[nodiscard]] static std::vector<Outcome> outcomes(const RuleData& /*rules*/) {
        return {{"pushed"}, {"kills"}};
    }
    Fallen resolve(const RuleData& rules, Dice& dice, Log& log) const;
    [[nodiscard]] static Values values(Fallen fallen) { return {fallen.ladders, fallen.men}; }
};

namespace action {

/// MA-29: a defender's try at the ladders or ropes of a unit, and the loss of all that fall.
struct Repel {
    static constexpr auto verb = "repel";
    static constexpr auto title = "Push off its ladders";

    UnitId unit{};
    UnitId target{};
    int ladders = 0;
    std::optional<int> men{};  ///< If not as many as they hold (MA-40).
    UmpireModifier umpire{};
    UmpireModifier on_test{};

    [[nodiscard]] bool applies(const Siege& siege) const {
        return siege.can_fight(unit, target) && siege.is_garrison(unit);
    }
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void describe(FactList& facts, const Siege& siege);
    void resolve(Scene& scene) const;
    [[nodiscard]] Repel for_odds() const { return *this; }
};

/// MA-4, MA-40: climbers whom nobody is left to stop gain a wall, or come down behind a palisade.
struct Storm {
    static constexpr auto verb = "storm";
    static constexpr auto title = "It has climbed it";

    UnitId unit{};
    UnitId target{};

    [[nodiscard]] bool applies(const Siege& siege) const;
    [[nodiscard]] Objection check_units(const Siege& siege) const;
    [[nodiscard]] Objection check_turn(const Siege& siege) const;
    void resolve(Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::marnon

#pragma once

#include "rules/hail_caesar/actions/command_rolls.hpp"

namespace astragal::hail_caesar {

/// HC-12, HC-46: why a unit can take no order and make no initiative move now.
Objection why_not_ready(const Forces& forces, UnitId id);
/// That, or why nobody can give it one (HC-32, HC-47, HC-77).
Objection why_no_order(const Forces& forces, UnitId id);
/// HC-34: that, or why it has nothing to rally off.
Objection why_no_rally(const Forces& forces, UnitId id);

/// HC-62: why a unit that is fighting cannot leave its fight.
Objection why_no_flight(const Forces& forces, UnitId id);
/// That, or why its commander can give it no order to.
Objection why_no_ordered_flight(const Forces& forces, UnitId id);

/// HC-71: whether it must charge any enemy that it can see and reach.
bool is_frenzied(const Forces& forces, UnitId id);

/// Takes off one casualty, by that rule.
void rally(const Scene& scene, UnitId id, RuleId rule);

/// What is ordered, as far as the roll cares.
enum class Purpose : std::uint8_t { move, charge, follow_me, lead_charge, rally };
BOOST_DESCRIBE_ENUM(Purpose, move, charge, follow_me, lead_charge, rally)

/// A unit, and a number of moves.
using Moves = std::pair<UnitId, int>;

struct Compliance {
    std::optional<Mishap> mishap;
    /// The units that obey, with the moves that each may make.
    std::vector<Moves> obedient;
};

namespace action {

/// HC-32: a commander states an order to one or more units of a division, and rolls for it.
struct GiveOrder {
    static constexpr auto verb = "order";
    static constexpr auto title = "Order";

    UnitId unit{};
    std::vector<UnitId> with{};
    Purpose purpose = Purpose::move;
    Inches distance{};
    /// Only for the odds: those units that can arrive, with the moves that it takes them.
    std::vector<Moves> needs{};
    std::optional<Rank> by{};               ///< HC-77: who gives it, if an umpire has said.
    UmpireModifier umpire{}, on_blunder{};  ///< HC-54

    [[nodiscard]] bool applies(const Forces& forces) const { return !forces.unit(unit).broken; }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] static Objection check_turn(const Forces& forces);
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    [[nodiscard]] Compliance resolve(const Scene& scene) const;

    [[nodiscard]] Rank giver(const Forces& forces) const {
        return by ? *by : forces.rank_over(unit);
    }
    /// HC-34: he gives it in person, to one unit, as his last.
    [[nodiscard]] bool is_personal() const { return purpose >= Purpose::follow_me; }
    [[nodiscard]] Gait gait() const {
        const bool charges = purpose == Purpose::charge || purpose == Purpose::lead_charge;
        return charges ? Gait::charging : Gait::ordinary;
    }
};

/// HC-62: a unit leaves its fight on its own initiative. By order, that is a GiveOrder.
struct FeignFlight {
    static constexpr auto verb = "feign";
    static constexpr auto title = "Feign flight, on initiative";

    UnitId unit{};

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const {
        return why_no_flight(forces, unit);
    }
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void resolve(const Scene& scene) const;
};

}  // namespace action

}  // namespace astragal::hail_caesar

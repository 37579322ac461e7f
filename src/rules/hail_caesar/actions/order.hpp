#pragma once

#include "rules/hail_caesar/actions/command_rolls.hpp"

namespace astragal::hail_caesar {

/// HC-12, HC-46: why a unit can take no order and make no initiative move now.
Objection why_not_ready(const Forces& forces, UnitId id);
/// That, or why its commander can give none (HC-32, HC-47).
Objection why_no_order(const Forces& forces, UnitId id);
/// HC-34: that, or why it has nothing to rally off.
Objection why_no_rally(const Forces& forces, UnitId id);

/// What is ordered, as far as the roll cares.
enum class Purpose : std::uint8_t { move, charge, follow_me, rally };
BOOST_DESCRIBE_ENUM(Purpose, move, charge, follow_me, rally)

/// A unit, and a number of moves.
using Moves = std::pair<UnitId, int>;

struct Compliance {
    std::optional<Mishap> mishap;
    /// The units that obey, with the moves that each may make.
    std::vector<Moves> obedient;
};

namespace action {

/// HC-32: a commander states an order to one or more units of his division, and rolls for it.
struct GiveOrder {
    static constexpr auto verb = "order";
    static constexpr auto title = "Order";

    UnitId unit{};
    std::vector<UnitId> with{};
    Purpose purpose = Purpose::move;
    Inches distance{};
    /// Only for the odds: those units that can arrive, with the moves that it takes them.
    std::vector<Moves> needs{};

    [[nodiscard]] bool applies(const Forces& forces) const { return !forces.unit(unit).broken; }
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] static Objection check_turn(const Forces& forces);
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    [[nodiscard]] Compliance resolve(const Scene& scene) const;

    /// HC-34: he gives it in person, to one unit, as his last.
    [[nodiscard]] bool is_personal() const { return purpose >= Purpose::follow_me; }
};

}  // namespace action

}  // namespace astragal::hail_caesar

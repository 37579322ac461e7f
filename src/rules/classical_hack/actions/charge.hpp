#pragma once

#include "rules/classical_hack/actions/piece_modifiers.hpp"
#include "rules/classical_hack/model/scene.hpp"

namespace astragal::classical_hack {

namespace action {

/// CH-29, CH-42: troops or a vessel reach an enemy, a wall, a breach or a beach. A charge at a
/// piece that is carried is a charge at whatever carries it.
struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto title = "Charge, and fight later";

    UnitId unit{};
    UnitId target{};
    bool is_charging = true;
    bool is_charged_back = false;
    Facing facing = Facing::front;
    bool by_ladders = false;          ///< A vessel's troops have no other way up a wall.
    std::optional<UnitId> held_by{};  ///< The enemy who guards a beach or breach.
    PieceModifiers on_hazards{};      ///< In one charge no piece runs two hazards.

    [[nodiscard]] bool applies(const Forces& forces) const;
    [[nodiscard]] Objection check_units(const Forces& forces) const;
    [[nodiscard]] Objection check_turn(const Forces& forces) const;
    void describe(FactList& facts, const Forces& forces);
    [[nodiscard]] Objection check_facts(const Forces& forces) const;
    /// True if there is nobody left to keep its troops from landing.
    bool resolve(const Scene& scene) const;  // NOLINT(modernize-use-nodiscard)

    /// A vessel is to put troops on a beach or in a breach.
    [[nodiscard]] bool is_landing(const Forces& forces) const;
    /// Those who go in: the unit itself, or the troops that it carries to a work.
    [[nodiscard]] UnitId party(const Forces& forces) const;
    /// The melee that it starts, if it meets anyone and nothing goes wrong.
    [[nodiscard]] std::optional<Contact> contact(const Forces& forces) const;
};

}  // namespace action

/// CH-29: the first troops aboard who could go in.
std::optional<UnitId> assault_unit(const Forces& forces, UnitId vessel, bool needs_ladders);

/// Plays a charge in a forecast's scene. It offers the odds of the first round, and then those of
/// the rolls that come before it.
void foresee_first_round(const action::Charge& charge, const PieceModifiers& on_blows,
                         const Scene& scene);

}  // namespace astragal::classical_hack

#pragma once

#include "rules/age_of_magic/actions/attack.hpp"

namespace astragal::age_of_magic {

/// How a unit meets one of its enemies.
enum class Posture : std::uint8_t { fighting, charging, counter_charging, braced, disengaging };
BOOST_DESCRIBE_ENUM(Posture, fighting, charging, counter_charging, braced, disengaging)

namespace action {

/// AM-8, AM-9, AM-19: one unit's blow at one of the enemies that it is fighting.
struct Blow {
    static constexpr auto verb = "strike";
    static constexpr auto title = "Strike one blow";

    UnitId unit{};
    UnitId target{};
    Posture posture = Posture::fighting;
    Facing facing = Facing::front;     ///< The target's side that it strikes.
    Facing struck_in = Facing::front;  ///< Its own side that the target strikes.
    int enemies = 1;                   ///< Among which it divides its men.
    std::optional<int> risk{};
    bool is_charged = false;  ///< By the target. Only special rules ask.
    UmpireModifier umpire{};

    /// The blow that follows from the charges and answers of this turn. The two are in contact.
    static Blow between(const Battle& battle, UnitId unit, UnitId target);

    [[nodiscard]] bool applies(const Battle& battle) const {
        return find_contact(battle.record.contacts, unit, target) != nullptr;
    }
    [[nodiscard]] Objection check_turn(const Battle& battle) const;
    void describe(FactList& facts, const Battle& battle);
    /// All but `struck_in` and `is_charged`, which the target's own blow can tell. The umpire's
    /// modifier is also taken under `role`.
    void describe_own(FactList& facts, const Battle& battle, std::string_view role);
    [[nodiscard]] Attack attack(const Battle& battle) const;
    /// It strikes with less than its share of men, since an earlier blow has had more.
    [[nodiscard]] bool lacks_men(const Battle& battle) const;
    void resolve(const Scene& scene) const;
    [[nodiscard]] Blow for_odds() const { return *this; }
};

}  // namespace action

}  // namespace astragal::age_of_magic

#pragma once

#include "field/facing.hpp"
#include "game/refusal.hpp"
#include "rules/classical_hack/setup.hpp"

namespace astragal::classical_hack {

// clang-format off
/// A work is steady until it is destroyed, and a ditch until it is filled.
enum class Status : std::uint8_t {
    steady, pursuing, evading, routing, destroyed, drowned, scattered, captured, safe
};
BOOST_DESCRIBE_ENUM(Status, steady, pursuing, evading, routing, destroyed, drowned, scattered,
                    captured, safe)

/// What a unit has done this turn. Having moved is remembered until the next turn's shots.
enum class Deed : std::uint8_t {
    moved, shot, declared, charged, entered_shoals, battered, fought, won, lost, presses_on,
    swayed, saw_rout
};
BOOST_DESCRIBE_ENUM(Deed, moved, shot, declared, charged, entered_shoals, battered, fought, won,
                    lost, presses_on, swayed, saw_rout)
// clang-format on

/// CH-19: the deed by which a piece keeps up its attack on a hard target.
inline Deed attack_of(const Muster& muster) {
    return muster.is(Kind::ballista) ? Deed::shot : Deed::battered;
}

/// CH-15, CH-16. A unit with several causes takes one test, for the earliest here.
enum class Test : std::uint8_t { stop_rout, lost_melee, under_fire, half_strength, friend_routed };
BOOST_DESCRIBE_ENUM(Test, stop_rout, lost_melee, under_fire, half_strength, friend_routed)

struct Unit {
    int figures = 0;
    Status status = Status::steady;
    std::optional<UnitId> on{};  ///< The wall, vessel, tower or unit that carries it.
    bool disordered = false;
    EnumSet<Deed> deeds{};
    std::optional<Test> test{};
    int shot_down = 0;  ///< This turn.
    int wiped_out = 0;  ///< The figures of units that have died to a man aboard it.
    /// The one that it charges, pursues, evades or runs from.
    std::optional<UnitId> foe{};

    // CH-19: its hard target, and the tries made against it.
    std::optional<UnitId> mark{};
    int tries = 0;
    int lurches = 0;  ///< CH-23: a tower's tries against itself.

    bool ladders = false;
    int fascines = 0;
    bool barricaded = false;
    bool fenders = false;
    /// How much of a ramp is built, a ditch filled, or the fugitives' route run.
    Inches progress{};

    [[nodiscard]] bool is_present() const { return status <= Status::routing; }
    [[nodiscard]] bool is_steady() const { return status == Status::steady; }
    [[nodiscard]] int tries_against(UnitId target) const { return mark == target ? tries : 0; }
    /// Whether or not it has arrived.
    [[nodiscard]] bool is_charging(UnitId target) const {
        return foe == target && (deeds.has(Deed::declared) || deeds.has(Deed::charged));
    }
    void owe(Test another) { test = std::min(test.value_or(another), another); }
    bool operator==(const Unit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Unit, (),
                      (figures, status, on, disordered, deeds, test, shot_down, wiped_out, foe,
                       mark, tries, lurches, ladders, fascines, barricaded, fenders, progress))

struct Contact {
    UnitId attacker{};
    UnitId defender{};
    Facing facing = Facing::front;
    bool on_ladders = false;
    /// The wall, breach or beach that the attacker takes if it wins.
    std::optional<UnitId> prize{};
    int rounds = 0;

    [[nodiscard]] bool involves(UnitId unit) const { return unit == attacker || unit == defender; }
    [[nodiscard]] UnitId enemy_of(UnitId unit) const {
        return unit == attacker ? defender : attacker;
    }
    bool operator==(const Contact&) const = default;
};
BOOST_DESCRIBE_STRUCT(Contact, (), (attacker, defender, facing, on_ladders, prize, rounds))

/// All of a siege that needs no positions.
struct Roster {
    PerUnit<Unit> units;
    std::vector<Contact> contacts;
    PerSide<int> fenders{};   ///< Still in store.
    bool is_alarmed = false;  ///< The fugitives have set out.

    bool operator==(const Roster&) const = default;
};
BOOST_DESCRIBE_STRUCT(Roster, (), (units, contacts, fenders, is_alarmed))

/// A roster, and the questions that can be asked of it.
struct Forces {
    const Setup& setup;
    const Roster& roster;

    [[nodiscard]] const RuleData& rules() const { return *setup.rules; }
    [[nodiscard]] const Muster& muster(UnitId id) const { return setup.musters[id]; }
    [[nodiscard]] const Unit& unit(UnitId id) const { return roster.units[id]; }
    [[nodiscard]] const std::string& name(UnitId id) const { return setup.names.label(id); }
    [[nodiscard]] bool are_friends(UnitId a, UnitId b) const {
        return muster(a).side == muster(b).side;
    }

    /// The piece that stands on the table and carries it, or else itself.
    [[nodiscard]] UnitId footing(UnitId id) const {
        while (unit(id).on) id = *unit(id).on;
        return id;
    }
    [[nodiscard]] bool is_afloat(UnitId id) const { return muster(footing(id)).is_vessel(); }
    /// It takes up room on the table.
    [[nodiscard]] bool is_solid(UnitId id) const {
        return unit(id).is_present() && !unit(id).on &&
               (!muster(id).work || is_barrier(*muster(id).work));
    }
    [[nodiscard]] bool is_breach(UnitId id) const {
        return muster(id).is_masonry() && !unit(id).is_present();
    }

    /// CH-36: fugitives who will never reach the temple.
    [[nodiscard]] bool is_taken(UnitId id) const {
        return !unit(id).is_present() && unit(id).status != Status::safe;
    }

    /// Those that it carries itself.
    [[nodiscard]] std::vector<UnitId> riders(UnitId id) const;
    /// The first troops on it, or failing those an engine.
    [[nodiscard]] std::optional<UnitId> holder(UnitId id) const;
    /// The commanders with a unit, or anywhere aboard a vessel.
    [[nodiscard]] std::vector<UnitId> commanders(UnitId id) const;
    [[nodiscard]] bool has_alexander(UnitId id) const;

    [[nodiscard]] bool is_engaged(UnitId id) const;
    /// It is fighting, or so is the vessel or tower that carries it, or one that it carries.
    [[nodiscard]] bool is_caught_up(UnitId id) const;

    /// Why it can take no order.
    [[nodiscard]] Objection why_not_free(UnitId id) const;
    /// Why `target` is not an enemy in the battle.
    [[nodiscard]] Objection why_no_target(UnitId id, UnitId target) const;
    /// CH-40, CH-41: why `carrier` cannot take it, however near it is.
    [[nodiscard]] Objection why_no_place(UnitId id, UnitId carrier) const;

    /// CH-3, CH-25. For an engine, the most that its crew can roll.
    [[nodiscard]] Inches move_of(UnitId id) const;
    [[nodiscard]] bool is_laden(UnitId id) const {
        return unit(id).ladders || unit(id).fascines > 0;
    }
};

}  // namespace astragal::classical_hack

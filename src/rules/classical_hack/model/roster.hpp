#pragma once

#include "field/facing.hpp"
#include "rules/classical_hack/model/setup.hpp"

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
    /// CH-2: a router takes no test but its one try at stopping.
    void owe(Test another) {
        if (status != Status::routing || another == Test::stop_rout)
            test = std::min(test.value_or(another), another);
    }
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

/// Why a roster cannot be of this scenario. It is then unsafe to play on.
std::optional<std::string> misfit(const Setup& setup, const Roster& roster);

/// Works out what the roster of an older version lacks.
void upgrade_from(int version, Roster& roster);

}  // namespace astragal::classical_hack

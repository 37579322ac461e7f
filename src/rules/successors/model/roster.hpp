#pragma once

#include "field/field_scenario.hpp"
#include "game/contacts.hpp"
#include "rules/successors/model/fighter.hpp"
#include "rules/successors/model/pace.hpp"

// Losses, status and victory. Nothing here knows where a unit stands, so it serves a real table
// too.

namespace astragal::successors {

/// A unit as the scenario lists it.
struct Muster {
    TroopPtr troop;
    Side side;
    int figures;
    int front;
    int hurt = 0;  ///< SU-54: the kills, or wounds, that it has taken before the battle.

    [[nodiscard]] int figures_brought() const { return figures - hurt / troop->wounds; }
    /// Those on a model that is still standing.
    [[nodiscard]] int wounds_brought() const { return hurt % troop->wounds; }
    /// The kills that would finish it as it starts.
    [[nodiscard]] int strength_brought() const { return figures * troop->wounds - hurt; }
};

/// SU-51. The roster says which unit he is with.
struct Commander {
    std::string name;
    Side side;
};

/// What an umpire types for nobody, so no commander can be called it.
inline constexpr std::string_view no_commander = "none";

/// What is fixed for a battle.
struct Setup : FieldScenario {
    std::shared_ptr<const RuleData> rules;
    PerUnit<Muster> musters;
    std::vector<Commander> commanders;
    PerSide<std::int64_t> values{};  ///< SU-37: of each army at the start.

    [[nodiscard]] const Troop& troop(UnitId id) const { return *musters[id].troop; }
    [[nodiscard]] const Commander& commander(int place) const {
        return commanders.at(static_cast<std::size_t>(place));
    }
};

enum class Status : std::uint8_t { steady, routing, berserk, destroyed, fled, abandoned };
BOOST_DESCRIBE_ENUM(Status, steady, routing, berserk, destroyed, fled, abandoned)

/// What a unit has done this turn. `committed` is any use of the charge phase (SU-42). `stampeded`
/// lasts only for its phase (SU-29). `joined` and `risked` are its commander's (SU-52, SU-53).
enum class Deed : std::uint8_t {
    committed,
    holding,
    moved,
    reformed,
    shot,
    marched,
    fought,
    tested,
    stampeded,
    joined,
    risked
};
BOOST_DESCRIBE_ENUM(Deed, committed, holding, moved, reformed, shot, marched, fought, tested,
                    stampeded, joined, risked)

/// How the figures of a unit stand.
struct UnitState {
    int figures = 0;
    int wounds = 0;
    int front = 0;  ///< In line; it is remembered while in column.
    Formation formation = Formation::line;
    Status status = Status::steady;
    bool must_test = false;  ///< SU-32: hurt since the last rally phase.
    int kills_due = 0;       ///< SU-2: suffered in this phase, and not yet removed.
    EnumSet<Deed> deeds;

    [[nodiscard]] bool is_present() const { return status <= Status::berserk; }
    [[nodiscard]] bool is_steady() const { return status == Status::steady; }
    bool operator==(const UnitState&) const = default;
};
BOOST_DESCRIBE_STRUCT(UnitState, (),
                      (figures, wounds, front, formation, status, must_test, kills_due, deeds))

struct Unit : UnitState {
    std::optional<int> commander{};  ///< SU-51: his place in the setup's list.

    [[nodiscard]] bool has_commander() const { return commander && is_present(); }
    /// What is hashed. The commander takes the spare bits of the deeds, so that he alters no hash
    /// in a game without commanders, and its saves are still replayed and told in full.
    [[nodiscard]] UnitState bits() const {
        UnitState hashed = *this;
        const auto post = static_cast<std::uint32_t>(commander.value_or(-1) + 1);
        hashed.deeds.add(EnumSet<Deed>::of_bits(post << count_of<Deed>));
        return hashed;
    }
    bool operator==(const Unit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Unit, (),
                      (figures, wounds, front, formation, status, must_test, kills_due, deeds,
                       commander))

/// Two units in melee. The rules record it; it is never worked out from positions.
struct Contact {
    UnitId attacker{};
    UnitId defender{};
    Facing facing = Facing::front;
    Round round = Round::charge;  ///< The attacker's next.
    bool rough = false;
    bool countercharge = false;  ///< SU-47: the defender was charging too.

    [[nodiscard]] bool involves(UnitId unit) const { return attacker == unit || defender == unit; }
    [[nodiscard]] UnitId enemy_of(UnitId unit) const {
        return unit == attacker ? defender : attacker;
    }
    /// The round as `unit` fights it.
    [[nodiscard]] Clash clash_for(UnitId unit) const {
        const Clash attack{round, facing, rough, countercharge && round != Round::later};
        return unit == attacker ? attack : attack.reply();
    }
    bool operator==(const Contact&) const = default;
};
BOOST_DESCRIBE_STRUCT(Contact, (), (attacker, defender, facing, round, rough, countercharge))

struct Roster {
    PerUnit<Unit> units;
    std::vector<Contact> contacts;

    [[nodiscard]] bool is_engaged(UnitId unit) const { return is_in_contact(contacts, unit); }

    /// SU-42: why a unit can take no order at all.
    [[nodiscard]] Objection why_not_free(UnitId id) const;

    /// Any status but steady ends a unit's melees, except that berserk elephants fight until they
    /// run.
    void set_status(UnitId unit, Status status);
    void disengage(UnitId unit) { end_contacts(contacts, unit); }

    bool operator==(const Roster&) const = default;
};
BOOST_DESCRIBE_STRUCT(Roster, (), (units, contacts))

Fighter fighter_of(const Setup& setup, UnitId id, const Unit& unit);

/// SU-37
struct Losses {
    std::int64_t lost = 0;
    std::int64_t start = 0;

    [[nodiscard]] int percent() const { return static_cast<int>(100 * lost / start); }
};
Losses losses_of(const Setup& setup, const Roster& roster, Side side);

/// Why a roster does not belong to a setup.
std::optional<std::string> misfit(const Setup& setup, const Roster& roster);

}  // namespace astragal::successors

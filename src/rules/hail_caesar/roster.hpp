#pragma once

#include "field/field_scenario.hpp"
#include "rules/hail_caesar/engagement.hpp"

// Casualties, command and victory. Nothing here knows where a unit stands, so it serves a real
// table.

namespace astragal::hail_caesar {

enum class DivisionId : std::uint16_t {};

template <class T>
using PerDivision = Indexed<DivisionId, std::vector<T>>;

/// A unit as the scenario lists it.
struct Muster {
    Profile profile;
    Side side;
    DivisionId division;
};

struct DivisionMuster {
    std::string name;
    std::string commander;
    Side side;
    int leadership;
    std::vector<UnitId> units;
};

/// How the computer leads an army.
enum class Doctrine : std::uint8_t { attack, hold };
BOOST_DESCRIBE_ENUM(Doctrine, attack, hold)

/// What is fixed for a battle.
struct Setup : FieldScenario {
    std::shared_ptr<const RuleData> rules;
    PerUnit<Muster> musters;
    PerDivision<DivisionMuster> divisions;
    PerSide<std::vector<DivisionId>> commands;  ///< The general's first.
    PerSide<Doctrine> doctrines{};
};

/// What a unit has done in the side's turn now being played.
enum class Deed : std::uint8_t {
    ordered,
    shot,
    supported,  ///< Or has fought, since it can give no support after that.
    began_disordered,
    moved_shaken,  ///< HC-7: it lasts from turn to turn while the unit stands by a fight.
    closing,       ///< HC-49: it was charging when it was shot at.
};
BOOST_DESCRIBE_ENUM(Deed, ordered, shot, supported, began_disordered, moved_shaken, closing)

struct Unit {
    Formation formation = Formation::line;
    int casualties = 0;
    bool disordered = false;
    bool broken = false;
    bool wild_spent = false;
    bool closed_ranks = false;
    Round round = Round::first;  ///< Its next, while it is engaged.
    EnumSet<Deed> deeds;

    bool operator==(const Unit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Unit, (),
                      (formation, casualties, disordered, broken, wild_spent, closed_ranks, round,
                       deeds))

struct Division {
    UnitId commander_with{};
    int attacks = 0;  ///< HC-25: added to that unit.
    bool has_deputy = false;
    bool has_ridden = false;
    bool is_silent = false;  ///< He gives no more orders this turn.
    bool broken = false;

    bool operator==(const Division&) const = default;
};
BOOST_DESCRIBE_STRUCT(Division, (),
                      (commander_with, attacks, has_deputy, has_ridden, is_silent, broken))

/// Two units that are fighting. The rules record it; it is never worked out from positions.
struct Contact {
    UnitId attacker{};
    UnitId defender{};
    Facing facing = Facing::front;
    std::optional<Side> won;  ///< The last round.
    bool is_fought = false;   ///< In this turn.

    [[nodiscard]] bool involves(UnitId unit) const { return attacker == unit || defender == unit; }
    [[nodiscard]] UnitId enemy_of(UnitId unit) const {
        return unit == attacker ? defender : attacker;
    }
    /// The side of its enemy that `unit` strikes.
    [[nodiscard]] Facing struck_by(UnitId unit) const {
        return unit == attacker ? facing : Facing::front;
    }
    bool operator==(const Contact&) const = default;
};
BOOST_DESCRIBE_STRUCT(Contact, (), (attacker, defender, facing, won, is_fought))

struct Roster {
    PerUnit<Unit> units;
    PerDivision<Division> divisions;
    std::vector<Contact> contacts;

    [[nodiscard]] std::ptrdiff_t enemies_fought(UnitId unit) const {
        return std::ranges::count_if(contacts, [&](const Contact& c) { return c.involves(unit); });
    }
    [[nodiscard]] bool is_engaged(UnitId unit) const { return enemies_fought(unit) > 0; }
    [[nodiscard]] bool is_one_of_several(UnitId unit) const {
        return std::ranges::any_of(contacts, [&](const Contact& c) {
            return c.involves(unit) && enemies_fought(c.enemy_of(unit)) > 1;
        });
    }
    /// False from a charge until its first round.
    [[nodiscard]] bool is_under_way(const Contact& contact) const {
        return units[contact.attacker].round != Round::charging &&
               units[contact.defender].round != Round::charging;
    }
    void disengage(UnitId unit) {
        std::erase_if(contacts, [&](const Contact& c) { return c.involves(unit); });
    }
    bool operator==(const Roster&) const = default;
};
BOOST_DESCRIBE_STRUCT(Roster, (), (units, divisions, contacts))

Fighter fighter_of(const Setup& setup, UnitId id, const Unit& unit);

/// HC-23, HC-44, HC-49: why a unit can do nothing but stand.
Objection why_not_free(const Setup& setup, const Roster& roster, UnitId id);
Objection why_no_target(const Setup& setup, const Roster& roster, UnitId id, UnitId target);
/// HC-7: why a unit may charge nobody.
Objection why_no_charge(const Setup& setup, const Roster& roster, UnitId id);
/// HC-39: that, or why a unit may not charge an enemy, however near.
Objection why_no_charge(const Setup& setup, const Roster& roster, UnitId id, UnitId target);
Refusal side_is_taken(UnitId target);
/// HC-12: why a support can do nothing else.
Refusal busy_supporting();
/// HC-31, HC-48: why a unit can shoot at nobody now.
Objection why_no_shot(const Setup& setup, const Roster& roster, UnitId id);

/// HC-23: fresh disorder costs a unit its next turn, even if it began this one in disorder.
void disorder(Unit& unit);

/// HC-11, HC-49: two units meet. `round` is how the attacker comes to it.
void engage(const Setup& setup, Roster& roster, const Contact& contact, Round round, Log& log);

/// Shoots, and marks the casualties. The caller carries out what comes of the test.
Effect loose(const Setup& setup, Roster& roster, UnitId id, UnitId target, Aim aim, Dice& dice,
             Log& log);

/// HC-21, HC-47: a commander who was with the unit goes to `refuge`.
void remove_unit(const Setup& setup, Roster& roster, UnitId id, std::optional<UnitId> refuge);

// HC-44

/// Marks the divisions that have just broken.
void judge_divisions(const Setup& setup, Roster& roster, Log& log);
int broken_divisions(const Setup& setup, const Roster& roster, Side side);
/// The broken divisions that beat an army.
int breaking_point(const Setup& setup, Side side);

}  // namespace astragal::hail_caesar

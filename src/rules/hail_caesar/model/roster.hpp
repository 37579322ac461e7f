#pragma once

#include "field/field_scenario.hpp"
#include "game/contacts.hpp"
#include "rules/hail_caesar/model/engagement.hpp"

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
    bool starts_shaken = false;  ///< HC-78
};

struct DivisionMuster {
    std::string name;
    std::string commander;
    Side side;
    int leadership;
    std::vector<UnitId> units;
};

/// HC-77
struct GeneralMuster {
    std::string name;
    int leadership;
};

/// How the computer leads an army.
enum class Doctrine : std::uint8_t { attack, hold };
BOOST_DESCRIBE_ENUM(Doctrine, attack, hold)

/// What is fixed for a battle.
struct Setup : FieldScenario {
    std::shared_ptr<const RuleData> rules;
    PerUnit<Muster> musters;
    PerDivision<DivisionMuster> divisions;
    PerSide<std::vector<DivisionId>> commands;
    /// Where there is none, the first division's commander is the general.
    PerSide<std::optional<GeneralMuster>> generals{};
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
    steadied,      ///< HC-70: it has ignored a 6.
    hauled,        ///< HC-59: it is an engine, and has moved.
    hauled_far,    ///< More than one move.
};
BOOST_DESCRIBE_ENUM(Deed, ordered, shot, supported, began_disordered, moved_shaken, closing,
                    steadied, hauled, hauled_far)

struct Unit {
    static constexpr bool has_defaults = true;

    Formation formation = Formation::line;
    int casualties = 0;
    bool disordered = false;
    bool broken = false;
    bool wild_spent = false;
    bool closed_ranks = false;
    Round round = Round::first;  ///< Its next, while it is engaged.
    EnumSet<Deed> deeds;
    bool valiant_spent = false;  ///< HC-68
    bool stampeded = false;      ///< HC-73: that is how it came to be broken.

    /// HC-23: fresh disorder costs a unit its next turn, even if it began this one in disorder.
    void disorder() {
        disordered = true;
        deeds.remove(Deed::began_disordered);
    }
    bool operator==(const Unit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Unit, (),
                      (formation, casualties, disordered, broken, wild_spent, closed_ranks, round,
                       deeds, valiant_spent, stampeded))

/// Which of the two men who may be over a unit: its division's, or the army's (HC-77).
enum class Rank : std::uint8_t { commander, general };
BOOST_DESCRIBE_ENUM(Rank, commander, general)

/// A man of either rank, or his deputy.
struct Officer {
    UnitId commander_with{};
    int attacks = 0;  ///< HC-25: added to that unit.
    bool has_deputy = false;
    bool has_ridden = false;
    bool is_silent = false;  ///< He gives no more orders this turn.

    [[nodiscard]] bool can_order() const { return !is_silent && attacks == 0; }
    [[nodiscard]] int attacks_for(UnitId unit) const {
        return commander_with == unit ? attacks : 0;
    }
    bool operator==(const Officer&) const = default;
};

struct General : Officer {
    /// He has been called on to give the next order to this unit's division.
    std::optional<UnitId> orders_next{};

    bool operator==(const General&) const = default;
};
BOOST_DESCRIBE_STRUCT(General, (),
                      (commander_with, attacks, has_deputy, has_ridden, is_silent, orders_next))

struct Division : Officer {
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
    PerSide<std::optional<General>> generals{};

    [[nodiscard]] std::ptrdiff_t enemies_fought(UnitId unit) const {
        return std::ranges::count_if(contacts, [&](const Contact& c) { return c.involves(unit); });
    }
    [[nodiscard]] bool is_engaged(UnitId unit) const { return is_in_contact(contacts, unit); }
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

    void disengage(UnitId unit) { end_contacts(contacts, unit); }
    /// HC-21. A commander stays with it until the screen or the table has found him another unit.
    void remove(const Setup& setup, UnitId id);

    bool operator==(const Roster&) const = default;
};
BOOST_DESCRIBE_STRUCT(Roster, (), (units, divisions, contacts, generals))

/// HC-44
int broken_divisions(const Setup& setup, const Roster& roster, Side side);
/// The broken divisions that beat an army.
int breaking_point(const Setup& setup, Side side);

/// Why a roster does not belong to a setup.
std::optional<std::string> misfit(const Setup& setup, const Roster& roster);
/// Whether both units exist, are on the table and are enemies.
bool is_between_enemies(const Setup& setup, const Roster& roster, const Contact& contact);

}  // namespace astragal::hail_caesar

#pragma once

#include "rules/successors/morale.hpp"
#include "rules/successors/roster.hpp"

// Melee, shooting and morale as they touch the roster. They serve our table and a real one alike.

namespace astragal::successors {

/// A charger has arrived: crews and routers are lost, with any chariots that reach them (SU-31),
/// and anyone else fights.
void strike_home(const Setup& setup, Roster& roster, const Contact& contact, Log& log);

/// SU-29: elephants that are brought to hand leave off fighting their friends.
void stop_trampling(const Setup& setup, Roster& roster, UnitId id);

/// One unit's attack in a round of melee.
struct Blow {
    UnitId unit;
    Contact contact;
};

/// SU-43: one for each unit in melee, in the order that they are rolled.
std::vector<Blow> blows_due(const Roster& roster);

Call call_for(const Setup& setup, const Roster& roster, const Blow& blow);

/// SU-2: they all land at once.
void strike_blows(const Setup& setup, Roster& roster, std::span<const Blow> blows, Dice& dice,
                  Log& log);

/// SU-7, SU-13
Objection why_never_on_hold(const Troop& troop);

/// SU-13, SU-15, SU-17: why a unit can shoot at nobody now, wherever it stands.
Objection why_no_missiles(const Setup& setup, const Roster& roster, UnitId id);

/// The kills that would finish a unit, beyond those that are still to come off.
int strength_left(const Setup& setup, const Roster& roster, UnitId id);

/// With `lands_later` the kills wait for `remove_the_dead`, so that the victims still shoot (SU-2).
void loose(const Setup& setup, Roster& roster, UnitId id, UnitId target, bool lands_later,
           Dice& dice, Log& log);

void remove_the_dead(const Setup& setup, Roster& roster, Log& log);

/// SU-32, SU-33
std::optional<Test> test_due(const Setup& setup, const Roster& roster, UnitId id);

/// Takes whichever test is due, and marks what comes of it. True if the unit rallied.
bool test_morale(const Setup& setup, Roster& roster, UnitId id, Dice& dice, Log& log);

}  // namespace astragal::successors

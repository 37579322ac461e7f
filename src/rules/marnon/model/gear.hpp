#pragma once

#include "rules/marnon/model/siege.hpp"

// What a unit can do with the gear that it carries and the engine that it crews.

namespace astragal::marnon {

using Quantity = Bounded<0, 200>;

/// "4 ladders"
std::string quantity_text(Gear gear, int count);

/// MA-19, MA-20: the most of something that a unit can carry, beside its other gear.
int capacity_for(const Siege& siege, UnitId id, Kit kit);

/// What it would carry if it took all that it can use.
int fill_of(const Outlook& outlook, UnitId id, Kit kit);

/// MA-36: cats and pavises enough for every man.
bool is_sheltered(const Siege& siege, UnitId id);

/// MA-36: a stake for each file.
bool is_staked(const Siege& siege, UnitId id);

/// MA-20: a horse counts as several men.
bool can_haul(const Siege& siege, UnitId id);

/// MA-9, MA-39: it has an engine, and men enough to work it.
bool can_work_engine(const Siege& siege, UnitId id);

/// That of its engine, if it can work one, or else its bows.
std::optional<Weapon> weapon_in_hand(const Siege& siege, UnitId id);

enum class Breacher : std::uint8_t { ram, catapult, cannon, siege_axe };
BOOST_DESCRIBE_ENUM(Breacher, ram, catapult, cannon, siege_axe)

/// What a unit would batter with.
std::optional<Breacher> breacher_of(const Siege& siege, UnitId id);

constexpr bool is_artillery(std::optional<Breacher> breacher) {
    return breacher == Breacher::catapult || breacher == Breacher::cannon;
}

}  // namespace astragal::marnon

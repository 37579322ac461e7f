#pragma once

#include "field/deploy.hpp"
#include "game/common_commands.hpp"
#include "rules/classical_hack/actions/shoot.hpp"

namespace astragal::classical_hack {

using Phases = EnumSet<Phase>;

struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto help = "declare a charge at an enemy, a wall, a breach or a beach";
    static constexpr Phases phases{Phase::charges};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Charge, (), (unit, target))

struct Evade {
    static constexpr auto verb = "evade";
    static constexpr auto help = "run from a charge; if caught, the unit is destroyed";
    static constexpr Phases phases{Phase::charges};
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Evade, (), (unit))

struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto help = "loose arrows, stones or bolts at men";
    static constexpr Phases phases{action::Shoot::phase};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Shoot, (), (unit, target))

struct Bombard {
    static constexpr auto verb = "bombard";
    static constexpr auto help = "shoot ball, to destroy a wall, vessel or engine";
    static constexpr Phases phases{action::Bombard::phase};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Bombard, (), (unit, target))

struct Lead {
    static constexpr auto verb = "lead";
    static constexpr auto help = "move first";
    static constexpr Phases phases{Phase::movement};
};
BOOST_DESCRIBE_STRUCT(Lead, (), ())

struct Wait {
    static constexpr auto verb = "wait";
    static constexpr auto help = "make the enemy move first";
    static constexpr Phases phases{Phase::movement};
};
BOOST_DESCRIBE_STRUCT(Wait, (), ())

struct Move {
    static constexpr auto verb = "move";
    static constexpr auto help = "find a way to a point, with the middle of the unit's front";
    static constexpr auto typing = "0 faces north";
    static constexpr Phases phases{Phase::movement};
    UnitId unit{};
    Point to;
    std::optional<Bearing> facing;
};
BOOST_DESCRIBE_STRUCT(Move, (), (unit, to, facing))

struct Approach {
    static constexpr auto verb = "approach";
    static constexpr auto help = "go as far as it can on the way to any piece, and stop against it";
    static constexpr bool takes_friends = true;
    static constexpr Phases phases{Phase::movement};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Approach, (), (unit, target))

struct Man {
    static constexpr auto verb = "man";
    static constexpr auto help =
        "go up on to a wall, tower or gate, by its steps or along the wall";
    static constexpr bool takes_friends = true;
    static constexpr Phases phases{Phase::deployment, Phase::movement};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Man, (), (unit, target))

struct Board {
    static constexpr auto verb = "board";
    static constexpr auto help = "go aboard a vessel or siege tower";
    static constexpr bool takes_friends = true;
    static constexpr Phases phases{Phase::deployment, Phase::movement};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Board, (), (unit, target))

struct Attach {
    static constexpr auto verb = "attach";
    static constexpr auto help = "take a commander to another unit";
    static constexpr bool takes_friends = true;
    static constexpr Phases phases{Phase::deployment, Phase::movement};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Attach, (), (unit, target))

struct Fill {
    static constexpr auto verb = "fill";
    static constexpr auto help = "throw fascines into a ditch";
    static constexpr bool takes_friends = true;
    static constexpr Phases phases{Phase::movement};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Fill, (), (unit, target))

struct Barricade {
    static constexpr auto verb = "barricade";
    static constexpr auto help = "pile fascines along the unit's front";
    static constexpr Phases phases{Phase::movement};
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Barricade, (), (unit))

struct Pad {
    static constexpr auto verb = "pad";
    static constexpr auto help = "hang fenders from your store on a wall";
    static constexpr Phases phases{Phase::deployment, Phase::movement};
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Pad, (), (unit))

struct Batter {
    static constexpr auto verb = "batter";
    static constexpr auto help = "swing a ram at a gate, wall or tower";
    static constexpr Phases phases{action::Batter::phase};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Batter, (), (unit, target))

struct Drop {
    static constexpr auto verb = "drop";
    static constexpr auto help = "drop stones from a wall on a ram, siege tower or mantlet";
    static constexpr Phases phases{action::Drop::phase};
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Drop, (), (unit, target))

struct Press {
    static constexpr auto verb = "press";
    static constexpr auto help = "go on pursuing or evading next turn";
    static constexpr Phases phases{Phase::recovery};
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Press, (), (unit))

/// The plan of an order that needs none.
struct Allowed {};

inline Checked<Allowed> allowed_unless(const Objection& objection) {
    if (objection) return *objection;
    return Allowed{};
}

using Order = std::variant<Deploy, Charge, Evade, Shoot, Bombard, Lead, Wait, Move, Approach, Man,
                           Board, Attach, Fill, Barricade, Pad, Batter, Drop, Press, Done, Concede>;

}  // namespace astragal::classical_hack

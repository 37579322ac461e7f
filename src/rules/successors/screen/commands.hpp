#pragma once

#include "field/deploy.hpp"
#include "game/common_commands.hpp"
#include "rules/successors/model/pace.hpp"

namespace astragal::successors {

struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto help = "pivot, charge an enemy and line up against it";
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Charge, (), (unit, target))

struct Raid {
    static constexpr auto verb = "raid";
    static constexpr auto help = "hit and run: close, shoot, and run back";
    static constexpr auto typing = "as far again, or BACK inches";
    UnitId unit{};
    UnitId target{};
    std::optional<Inches> back;
};
BOOST_DESCRIBE_STRUCT(Raid, (), (unit, target, back))

struct Hold {
    static constexpr auto verb = "hold";
    static constexpr auto help = "wait, ready to charge or shoot an enemy that comes near";
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Hold, (), (unit))

struct Delay {
    static constexpr auto verb = "delay";
    static constexpr auto help = "let the enemy come on, and be asked again";
    static constexpr auto typing = "when the answers change, or after INCHES";
    std::optional<Inches> inches;
};
BOOST_DESCRIBE_STRUCT(Delay, (), (inches))

struct Evade {
    static constexpr auto verb = "evade";
    static constexpr auto help = "flee a charge move from the charger";
    std::optional<UnitId> unit;
};
BOOST_DESCRIBE_STRUCT(Evade, (), (unit))

struct StandFast {
    static constexpr auto verb = "stand";
    static constexpr auto help = "take the charge, and fight";
};
BOOST_DESCRIBE_STRUCT(StandFast, (), ())

struct Advance {
    static constexpr auto verb = "advance";
    static constexpr auto help = "go straight ahead as far as there is room";
    static constexpr auto typing = "UNITS is P1,P2 or all";
    UnitList units;
    std::optional<Inches> inches;
};
BOOST_DESCRIBE_STRUCT(Advance, (), (units, inches))

struct Approach {
    static constexpr auto verb = "approach";
    static constexpr auto help = "wheel toward another unit and go as near to it as you can";
    UnitId unit{};
    UnitId target{};
    std::optional<Inches> inches;
};
BOOST_DESCRIBE_STRUCT(Approach, (), (unit, target, inches))

enum class Hand : std::uint8_t { left, right };
BOOST_DESCRIBE_ENUM(Hand, left, right)

struct Wheel {
    static constexpr auto verb = "wheel";
    static constexpr auto help = "swing round on a front corner";
    UnitId unit{};
    Hand hand{};
    Bounded<1, 180> degrees;
};
BOOST_DESCRIBE_STRUCT(Wheel, (), (unit, hand, degrees))

struct Move {
    static constexpr auto verb = "move";
    static constexpr auto help = "take the middle of a unit's front to a point";
    static constexpr auto typing = "0 faces north";
    UnitId unit{};
    Point to;
    std::optional<Bearing> facing;
};
BOOST_DESCRIBE_STRUCT(Move, (), (unit, to, facing))

struct Form {
    static constexpr auto verb = "form";
    static constexpr auto help = "change formation, or the frontage of a line";
    UnitId unit{};
    Formation formation{};
    std::optional<Bounded<1, most_figures>> front;
};
BOOST_DESCRIBE_STRUCT(Form, (), (unit, formation, front))

struct About {
    static constexpr auto verb = "about";
    static constexpr auto help = "turn about, as the change of formation";
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(About, (), (unit))

struct Join {
    static constexpr auto verb = "join";
    static constexpr auto help = "send a unit's commander to a friend";
    static constexpr bool takes_friends = true;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Join, (), (unit, target))

struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto help = "take this turn's shot";
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Shoot, (), (unit, target))

using Order = std::variant<Deploy, Charge, Raid, Hold, Delay, Evade, StandFast, Advance, Approach,
                           Wheel, Move, Form, About, Join, Shoot, Done, Concede>;

}  // namespace astragal::successors

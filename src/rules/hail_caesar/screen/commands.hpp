#pragma once

#include "field/deploy.hpp"
#include "game/common_commands.hpp"
#include "rules/hail_caesar/model/rule_data.hpp"

namespace astragal::hail_caesar {

struct Advance {
    static constexpr auto verb = "advance";
    static constexpr auto help = "order a group straight ahead";
    static constexpr auto typing = "UNITS is R1, R1,R2 or a division";
    UnitList units;
    std::optional<Inches> inches;
};
BOOST_DESCRIBE_STRUCT(Advance, (), (units, inches))

struct Move {
    static constexpr auto verb = "move";
    static constexpr auto help = "order a unit to a point, up to three moves away";
    static constexpr auto typing = "0 faces north";
    UnitId unit{};
    Point to;
    std::optional<Bearing> facing;
};
BOOST_DESCRIBE_STRUCT(Move, (), (unit, to, facing))

struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto help = "order a group to charge the target, or each its nearest enemy";
    UnitList units;
    std::optional<UnitId> target;
};
BOOST_DESCRIBE_STRUCT(Charge, (), (units, target))

struct Form {
    static constexpr auto verb = "form";
    static constexpr auto help = "order a change of formation";
    UnitId unit{};
    Formation formation{};
};
BOOST_DESCRIBE_STRUCT(Form, (), (unit, formation))

struct Rally {
    static constexpr auto verb = "rally";
    static constexpr auto help = "take off one casualty, as the commander's last order";
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Rally, (), (unit))

struct FollowMe {
    static constexpr auto verb = "follow-me";
    static constexpr auto help = "lead a unit three moves, as the commander's last order";
    UnitId unit{};
    Point to;
    std::optional<Bearing> facing;
};
BOOST_DESCRIBE_STRUCT(FollowMe, (), (unit, to, facing))

struct LeadCharge {
    static constexpr auto verb = "lead-charge";
    static constexpr auto help = "lead a unit into a charge, as the commander's last order";
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(LeadCharge, (), (unit, target))

struct Shift {
    static constexpr auto verb = "shift";
    static constexpr auto help = "one move on the unit's own initiative, with no roll";
    UnitId unit{};
    Point to;
    std::optional<Bearing> facing;
};
BOOST_DESCRIBE_STRUCT(Shift, (), (unit, to, facing))

struct Rush {
    static constexpr auto verb = "rush";
    static constexpr auto help = "a charge on its own initiative, of one move unless frenzied";
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Rush, (), (unit, target))

struct Ride {
    static constexpr auto verb = "ride";
    static constexpr auto help = "take a division's commander to one of its units";
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Ride, (), (unit))

struct Join {
    static constexpr auto verb = "join";
    static constexpr auto help = "have the commander join a unit's fight";
    UnitId unit{};
    CommanderAttacks attacks;
};
BOOST_DESCRIBE_STRUCT(Join, (), (unit, attacks))

// HC-77: for an army with a general over its division commanders.

struct GeneralOrders {
    static constexpr auto verb = "general-orders";
    static constexpr auto help = "have the general give the next order to a unit's division";
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(GeneralOrders, (), (unit))

struct GeneralRides {
    static constexpr auto verb = "general-rides";
    static constexpr auto help = "take the general to a unit";
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(GeneralRides, (), (unit))

struct GeneralJoins {
    static constexpr auto verb = "general-joins";
    static constexpr auto help = "have the general join a unit's fight";
    UnitId unit{};
    CommanderAttacks attacks;
};
BOOST_DESCRIBE_STRUCT(GeneralJoins, (), (unit, attacks))

struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto help = "take this turn's shot";
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Shoot, (), (unit, target))

// Answers to a Question.

struct Stand {
    static constexpr auto verb = "stand";
    static constexpr auto help = "stay as you are";
};
BOOST_DESCRIBE_STRUCT(Stand, (), ())

struct ClosingShots {
    static constexpr auto verb = "closing-shots";
    static constexpr auto help = "shoot at the charger as it comes in";
};
BOOST_DESCRIBE_STRUCT(ClosingShots, (), ())

struct CloseRanks {
    static constexpr auto verb = "close-ranks";
    static constexpr auto help = "fight with fewer hits and better saves";
};
BOOST_DESCRIBE_STRUCT(CloseRanks, (), ())

struct Countercharge {
    static constexpr auto verb = "countercharge";
    static constexpr auto help = "charge back";
};
BOOST_DESCRIBE_STRUCT(Countercharge, (), ())

struct TurnToFace {
    static constexpr auto verb = "turn";
    static constexpr auto help = "turn to face the charger";
};
BOOST_DESCRIBE_STRUCT(TurnToFace, (), ())

struct Evade {
    static constexpr auto verb = "evade";
    static constexpr auto help = "roll to run one to three moves; if caught, the unit is destroyed";
};
BOOST_DESCRIBE_STRUCT(Evade, (), ())

struct ParthianShot {
    static constexpr auto verb = "parthian-shot";
    static constexpr auto help = "take closing shots, and then evade";
};
BOOST_DESCRIBE_STRUCT(ParthianShot, (), ())

struct FollowUp {
    static constexpr auto verb = "follow-up";
    static constexpr auto help = "go after the enemy, with your supports";
};
BOOST_DESCRIBE_STRUCT(FollowUp, (), ())

struct Retire {
    static constexpr auto verb = "retire";
    static constexpr auto help = "go back one move";
};
BOOST_DESCRIBE_STRUCT(Retire, (), ())

using Order = std::variant<Deploy, Advance, Move, Charge, Form, Rally, FollowMe, LeadCharge, Shift,
                           Rush, Ride, Join, GeneralOrders, GeneralRides, GeneralJoins, Shoot,
                           Stand, ClosingShots, CloseRanks, Countercharge, TurnToFace, Evade,
                           ParthianShot, FollowUp, Retire, Done, Concede>;

}  // namespace astragal::hail_caesar

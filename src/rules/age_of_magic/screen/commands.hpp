#pragma once

#include "game/command_text.hpp"
#include "game/common_commands.hpp"
#include "game/umpiring.hpp"
#include "rules/age_of_magic/model/state.hpp"

namespace astragal::age_of_magic {

/// Any number is read, so that the rules can refuse it in their own words.
struct Dicing {
    static constexpr int least = 1;
    static constexpr int most = 10;
    int value = least;
};

// AM-15: orders, which are written in secret.

struct Stand {
    static constexpr auto verb = "stand";
    static constexpr auto help = "hold its ground, and rest";
    static constexpr Errand errand = Errand::stand;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Stand, (), (unit))

struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto help = "stand, and shoot at a unit in its own area or the next";
    static constexpr Errand errand = Errand::shoot;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Shoot, (), (unit, target))

struct Defend {
    static constexpr auto verb = "defend";
    static constexpr auto help = "stand, and meet a charge on a friend in its area";
    static constexpr Errand errand = Errand::defend;
    static constexpr bool takes_friends = true;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Defend, (), (unit, target))

struct Charge {
    static constexpr auto verb = "charge";
    static constexpr auto help = "charge a unit in its own area or the next";
    static constexpr Errand errand = Errand::charge;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Charge, (), (unit, target))

struct HitAndRun {
    static constexpr auto verb = "hit-and-run";
    static constexpr auto help = "go out to shoot at a unit up to two areas away, and come back";
    static constexpr Errand errand = Errand::hit_and_run;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(HitAndRun, (), (unit, target))

struct Stay {
    static constexpr auto verb = "stay";
    static constexpr auto help = "stay engaged, and fight on";
    static constexpr Errand errand = Errand::stay;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Stay, (), (unit))

struct Disengage {
    static constexpr auto verb = "disengage";
    static constexpr auto help = "be struck once more without striking back, and fall back an area";
    static constexpr Errand errand = Errand::disengage;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Disengage, (), (unit))

struct Move {
    static constexpr auto verb = "move";
    static constexpr auto help = "go to a neighbouring area that has no enemy in it";
    static constexpr Errand errand = Errand::move;
    UnitId unit{};
    Destination area{};
};
BOOST_DESCRIBE_STRUCT(Move, (), (unit, area))

struct Retreat {
    static constexpr auto verb = "retreat";
    static constexpr auto help = "fall back an area toward your reserve";
    static constexpr Errand errand = Errand::retreat;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Retreat, (), (unit))

struct Rally {
    static constexpr auto verb = "rally";
    static constexpr auto help = "stand, and try to raise its morale";
    static constexpr Errand errand = Errand::rally;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Rally, (), (unit))

// AM-16, AM-17: answers to the charges, once the orders are known.

struct Brace {
    static constexpr auto verb = "brace";
    static constexpr auto help =
        "receive the charge; spears and pikes gain against cavalry to their front";
    static constexpr Response response = Response::brace;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Brace, (), (unit))

struct CounterCharge {
    static constexpr auto verb = "counter-charge";
    static constexpr auto help = "turn to meet the charge; cavalry gain their weapons' bonus";
    static constexpr Response response = Response::counter_charge;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(CounterCharge, (), (unit))

struct Evade {
    static constexpr auto verb = "evade";
    static constexpr auto help = "try to get away; if caught, it is struck in the rear";
    static constexpr Response response = Response::evade;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Evade, (), (unit))

struct Aim {
    static constexpr auto verb = "aim";
    static constexpr auto help = "choose whom it shoots at";
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Aim, (), (unit, target))

// AM-2, AM-3

struct Risk {
    static constexpr auto verb = "risk";
    static constexpr auto help = "roll so many dice";
    UnitId unit{};
    Dicing dice;
};
BOOST_DESCRIBE_STRUCT(Risk, (), (unit, dice))

struct Allow {
    static constexpr auto verb = "allow";
    static constexpr auto help = "as game master, let it roll more dice than its cap";
    static constexpr bool is_for_umpire = true;
    UnitId unit{};
    Dicing dice;
};
BOOST_DESCRIBE_STRUCT(Allow, (), (unit, dice))

struct Always {
    static constexpr auto verb = "always";
    static constexpr auto help =
        "risk so many dice on every roll, or the most allowed if that is fewer";
    static constexpr auto typing = "UNITS may be `all`";
    UnitList units;
    Dicing dice;
};
BOOST_DESCRIBE_STRUCT(Always, (), (units, dice))

struct Ask {
    static constexpr auto verb = "ask";
    static constexpr auto help = "choose the risk at each roll again";
    UnitList units;
};
BOOST_DESCRIBE_STRUCT(Ask, (), (units))

using Order =
    std::variant<Charge, Shoot, HitAndRun, Defend, Move, Stand, Stay, Disengage, Retreat, Rally,
                 Brace, CounterCharge, Evade, Aim, Risk, Allow, Always, Ask, Done, Concede>;

/// A player's order, or a game master's edit.
using Instruction = std::variant<Order, Ruling>;

template <class Kind>
concept Written = requires { Kind::errand; };

template <class Kind>
concept Answer = requires { Kind::response; };

template <Written Kind>
Plan plan_for(const Kind& order, Side side) {
    Plan plan{Kind::errand};
    if constexpr (requires { order.target; }) plan.target = order.target;
    if constexpr (requires { order.area; }) plan.to = area_at(order.area, side);
    return plan;
}

/// Whether a side that is waited for could give any command of this kind.
template <class Kind>
bool is_timely(const Open& now) {
    if (Written<Kind>) return now.phase == Phase::orders;
    if (Answer<Kind> || std::is_same_v<Kind, Aim>) return now.phase == Phase::movement;
    if (std::is_same_v<Kind, Risk> || std::is_same_v<Kind, Allow>) return !now.rolls.empty();
    return !std::is_same_v<Kind, Done> || now.rolls.empty();
}

}  // namespace astragal::age_of_magic

template <>
struct astragal::Codec<astragal::age_of_magic::Dicing> {
    static age_of_magic::Dicing read(const Tree& tree) {
        return {parse_int(tree.text(), -1'000'000, 1'000'000)};
    }
    static Tree write(age_of_magic::Dicing dice) { return Codec<int>::write(dice.value); }
};

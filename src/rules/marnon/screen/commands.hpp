#pragma once

#include "field/deploy.hpp"
#include "game/common_commands.hpp"
#include "rules/marnon/actions/build.hpp"
#include "rules/marnon/model/gear.hpp"
#include "rules/marnon/model/tunnels.hpp"

namespace astragal::marnon {

/// Counted from 1, left to right as seen from within.
using SpotNumber = Bounded<1, 1000>;

struct Buy {
    static constexpr auto verb = "buy";
    static constexpr auto help = "have so many of something in your train";
    Gear item{};
    Quantity count;
};
BOOST_DESCRIBE_STRUCT(Buy, (), (item, count))

struct Take {
    static constexpr auto verb = "take";
    static constexpr auto help = "draw gear from your stores, while in your zone";
    static constexpr auto typing = "COUNT is its total, and `dig` draws the mining tools itself";
    UnitId unit{};
    Kit kit{};
    std::optional<Quantity> count{};
};
BOOST_DESCRIBE_STRUCT(Take, (), (unit, kit, count))

struct Leave {
    static constexpr auto verb = "leave";
    static constexpr auto help = "leave an engine where it stands";
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Leave, (), (unit))

struct Dig {
    static constexpr auto verb = "dig";
    static constexpr auto help =
        "tunnel in secret toward a point; the number is its width in inches";
    static constexpr bool is_aimed = true;
    UnitId unit{};
    Point to;
    std::optional<TunnelWidth> width{};
};
BOOST_DESCRIBE_STRUCT(Dig, (), (unit, to, width))

// Each of these is a standing order (MA-37), which `job_for` turns into a Job.

struct Move {
    static constexpr auto verb = "move";
    static constexpr auto help = "march to a point, for as many turns as it takes";
    static constexpr Errand errand = Errand::move;
    UnitId unit{};
    Point to;
    std::optional<Bearing> facing{};
};
BOOST_DESCRIBE_STRUCT(Move, (), (unit, to, facing))

struct Man {
    static constexpr auto verb = "man";
    static constexpr auto help = "go up on a wall or tower, from within";
    static constexpr Errand errand = Errand::man;
    static constexpr bool takes_friends = true;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Man, (), (unit, target))

struct Attack {
    static constexpr auto verb = "attack";
    static constexpr auto help = "go after a unit and fight it, or wreck an engine";
    static constexpr Errand errand = Errand::attack;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Attack, (), (unit, target))

struct Storm {
    static constexpr auto verb = "storm";
    static constexpr auto help = "climb a wall or palisade by ladder, rope or siege tower";
    static constexpr Errand errand = Errand::storm;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Storm, (), (unit, target))

struct Batter {
    static constexpr auto verb = "batter";
    static constexpr auto help = "breach a wall or gate with a ram, catapult, cannon or axes";
    static constexpr auto typing =
        "without a SPOT, the most damaged, that of your other guns, or the nearest";
    static constexpr Errand errand = Errand::batter;
    UnitId unit{};
    UnitId target{};
    std::optional<SpotNumber> spot{};
};
BOOST_DESCRIBE_STRUCT(Batter, (), (unit, target, spot))

struct Shoot {
    static constexpr auto verb = "shoot";
    static constexpr auto help = "keep shooting at one unit; idle shooters choose for themselves";
    static constexpr Errand errand = Errand::shoot;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Shoot, (), (unit, target))

struct Drop {
    static constexpr auto verb = "drop";
    static constexpr auto help = "shoot no more, and drop lime and hot sand on a unit at the wall";
    static constexpr Errand errand = Errand::drop;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Drop, (), (unit, target))

struct Build {
    static constexpr auto verb = "build";
    static constexpr auto help = "make gear or an engine where the unit stands";
    static constexpr Errand errand = Errand::build;
    UnitId unit{};
    Gear item{};
    std::optional<BuildCount> count{};
};
BOOST_DESCRIBE_STRUCT(Build, (), (unit, item, count))

struct Crew {
    static constexpr auto verb = "crew";
    static constexpr auto help = "take up an engine or wagon, to haul it and work it";
    static constexpr Errand errand = Errand::crew;
    static constexpr bool takes_friends = true;
    UnitId unit{};
    UnitId target{};
};
BOOST_DESCRIBE_STRUCT(Crew, (), (unit, target))

struct Burn {
    static constexpr auto verb = "burn";
    static constexpr auto help = "bring a wagon up, and throw a cask of burning oil at a point";
    static constexpr Errand errand = Errand::burn;
    static constexpr bool is_aimed = true;
    UnitId unit{};
    Point to;
};
BOOST_DESCRIBE_STRUCT(Burn, (), (unit, to))

struct Douse {
    static constexpr auto verb = "douse";
    static constexpr auto help = "fight the nearest fire with water";
    static constexpr Errand errand = Errand::douse;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Douse, (), (unit))

struct Listen {
    static constexpr auto verb = "listen";
    static constexpr auto help = "listen for digging, in place of shooting";
    static constexpr Errand errand = Errand::listen;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Listen, (), (unit))

struct Hide {
    static constexpr auto verb = "hide";
    static constexpr auto help =
        "put archers or a crew on the hidden roster, where they may dig or not";
    static constexpr auto typing = "other unarmoured foot are on it whenever they are idle";
    static constexpr Errand errand = Errand::hide;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Hide, (), (unit))

struct Fill {
    static constexpr auto verb = "fill";
    static constexpr auto help = "fill a stretch of the moat, so that engines can cross";
    static constexpr Errand errand = Errand::fill;
    UnitId unit{};
    UnitId target{};
    std::optional<SpotNumber> spot{};
};
BOOST_DESCRIBE_STRUCT(Fill, (), (unit, target, spot))

struct Escape {
    static constexpr auto verb = "escape";
    static constexpr auto help = "make for your own edge of the table, to summon help";
    static constexpr Errand errand = Errand::escape;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Escape, (), (unit))

struct Stand {
    static constexpr auto verb = "halt";
    static constexpr auto help = "end a unit's standing order, or its digging";
    static constexpr Errand errand = Errand::stand;
    UnitId unit{};
};
BOOST_DESCRIBE_STRUCT(Stand, (), (unit))

struct Wait {
    static constexpr auto verb = "wait";
    static constexpr auto help = "let time pass until something happens, or until dawn";
};
BOOST_DESCRIBE_STRUCT(Wait, (), ())

using Order =
    std::variant<Buy, Deploy, Move, Drop, Attack, Storm, Batter, Shoot, Man, Crew, Leave, Take,
                 Build, Dig, Hide, Listen, Burn, Douse, Fill, Escape, Stand, Done, Wait, Concede>;

template <class Kind>
concept StandingOrder = requires { Kind::errand; };

template <class Kind>
constexpr bool is_in_season(Phase phase) {
    using boost::mp11::mp_contains;
    using boost::mp11::mp_list;
    if (phase == Phase::train) return mp_contains<mp_list<Buy, Done, Concede>, Kind>::value;
    if (phase == Phase::deployment)
        return mp_contains<mp_list<Deploy, Man, Crew, Leave, Take, Done, Concede>, Kind>::value;
    return !mp_contains<mp_list<Buy, Deploy>, Kind>::value;
}

}  // namespace astragal::marnon

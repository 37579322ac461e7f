#pragma once

#include "rules/marnon/model/setup.hpp"

namespace astragal::marnon {

enum class Phase : std::uint8_t { train, deployment, day, night, over };
BOOST_DESCRIBE_ENUM(Phase, train, deployment, day, night, over)

struct Calendar {
    int turn = 0;
    Phase phase = Phase::train;
    Side acting{};
    PerSide<bool> is_waiting{};  ///< MA-37: until something happens.
    std::optional<Side> winner{};
    Weather weather = Weather::fine;
    // Days running, before today.
    int days_of_rain = 0;
    int days_of_snow = 0;
    bool is_frozen = false;
    std::optional<int> relief_day{};

    bool operator==(const Calendar&) const = default;
};
BOOST_DESCRIBE_STRUCT(Calendar, (),
                      (turn, phase, acting, is_waiting, winner, weather, days_of_rain, days_of_snow,
                       is_frozen, relief_day))

enum class Fate : std::uint8_t { present, fled, dead, escaped };
BOOST_DESCRIBE_ENUM(Fate, present, fled, dead, escaped)

/// What a unit has been seen to do in the latest turn.
enum class Deed : std::uint8_t {
    marched,
    worked,
    shot,
    fought,
    struck,
    listened,
    reformed,
    battered,
    dropped,
    threw,   ///< Oil or water.
    charged  ///< Noted only where a special rule could ask.
};
BOOST_DESCRIBE_ENUM(Deed, marched, worked, shot, fought, struck, listened, reformed, battered,
                    dropped, threw, charged)

struct Unit {
    int figures = 0;
    Fate fate = Fate::present;
    bool is_unformed = false;
    bool is_hidden = false;      ///< MA-15. All can see that it is, but not whether it digs.
    bool is_undermined = false;  ///< MA-40: its wall has fallen, and its dead are to be counted.
    EnumSet<Deed> deeds{};
    CountOfEach<Kit> kit{};
    /// What it is building, or with nothing, the moat that it is filling; and how far it has got.
    std::optional<Gear> project{};
    int labour = 0;
    int ready_turn = 0;   ///< The first in which it can shoot its bows again.
    int drop_turn = 0;    ///< The first in which it can drop something again.
    int reform_turn = 0;  ///< The first in which it can re-form, if it is unformed.

    Stance stance{};  ///< That of its engine, if it has one.
    std::optional<UnitId> engine{};
    std::optional<UnitId> on{};
    std::optional<UnitId> against{};  ///< The work that it is storming or battering.
    Inches climbed{};

    [[nodiscard]] bool is_present() const { return fate == Fate::present; }
    bool operator==(const Unit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Unit, (),
                      (figures, fate, is_unformed, is_hidden, is_undermined, deeds, kit, project,
                       labour, ready_turn, drop_turn, reform_turn, stance, engine, on, against,
                       climbed))

struct Engine {
    Machine machine{};
    Side side{};  ///< Whoever had it last.
    Stance stance{};
    std::optional<UnitId> on{};
    int casks = 0;
    int ready_turn = 0;
    bool is_wrecked = false;

    bool operator==(const Engine&) const = default;
};
BOOST_DESCRIBE_STRUCT(Engine, (), (machine, side, stance, on, casks, ready_turn, is_wrecked))

struct Contact {
    UnitId attacker{};
    UnitId defender{};
    bool is_through_gap = false;

    [[nodiscard]] bool involves(UnitId id) const { return id == attacker || id == defender; }
    [[nodiscard]] UnitId enemy_of(UnitId id) const { return id == attacker ? defender : attacker; }
    bool operator==(const Contact&) const = default;
};
BOOST_DESCRIBE_STRUCT(Contact, (), (attacker, defender, is_through_gap))

/// A burning square inch.
struct Flame {
    int cell = 0;
    int turns_left = 0;
    bool is_oil = false;

    bool operator==(const Flame&) const = default;
};
BOOST_DESCRIBE_STRUCT(Flame, (), (cell, turns_left, is_oil))

/// A spot of a work, counted from 0.
struct Spot {
    UnitId work;
    int number;
};

struct Tunnel {
    Side side{};
    std::vector<Point> route;  ///< From its mouth to its head: two or more.
    int width = 1;

    bool operator==(const Tunnel&) const = default;
};
BOOST_DESCRIBE_STRUCT(Tunnel, (), (side, route, width))

/// All that anyone at the table can see.
struct Open {
    Calendar calendar;
    PerUnit<Unit> units;
    std::vector<std::vector<Inches>> depths;  ///< Of the damage at each spot of each work.
    std::vector<Engine> engines{};
    std::vector<Contact> contacts{};
    std::vector<Flame> flames{};  ///< In order of cell, as are the ashes.
    std::vector<int> ashes{};
    std::vector<Tunnel> ruins{};
    std::vector<Point> break_ins{};

    bool operator==(const Open&) const = default;
};
BOOST_DESCRIBE_STRUCT(Open, (),
                      (calendar, units, depths, engines, contacts, flames, ashes, ruins, break_ins))

// clang-format off
enum class Errand : std::uint8_t {
    stand, move, man, attack, storm, batter, shoot, build, crew, burn, douse, listen, fill, escape,
    drop, hide
};
BOOST_DESCRIBE_ENUM(Errand, stand, move, man, attack, storm, batter, shoot, build, crew, burn,
                    douse, listen, fill, escape, drop, hide)
// clang-format on

/// MA-37: a standing order. Digging is none, so that miners are like any on the hidden roster.
struct Job {
    Errand errand = Errand::stand;
    UnitId target{};
    int number = 0;  ///< The spot of a work, or how many to build.
    Stance place{};
    Gear gear{};

    bool operator==(const Job&) const = default;
};
BOOST_DESCRIBE_STRUCT(Job, (), (errand, target, number, place, gear))

struct Mine {
    Tunnel tunnel;
    Point goal;
    std::optional<UnitId> miners{};
    int tools = 0;
    std::optional<int> met{};  ///< The enemy's mine that has broken into it.
    bool is_ended = false;

    [[nodiscard]] Vec head() const { return tunnel.route.back().vec(); }
    bool operator==(const Mine&) const = default;
};
BOOST_DESCRIBE_STRUCT(Mine, (), (tunnel, goal, miners, tools, met, is_ended))

/// MA-16: where a tunnel's head was heard.
struct Noise {
    Point at;
    int turn = 0;

    bool operator==(const Noise&) const = default;
};
BOOST_DESCRIBE_STRUCT(Noise, (), (at, turn))

/// All that one side alone knows.
struct Secrets {
    CountOfEach<Gear> stores{};
    CountOfEach<Gear> bought{};
    PerUnit<Job> jobs;
    PerUnit<std::optional<int>> ordered_in;  ///< The turn of each unit's latest order.
    std::vector<Mine> mines{};
    std::vector<Noise> noises{};

    bool operator==(const Secrets&) const = default;
};
BOOST_DESCRIBE_STRUCT(Secrets, (), (stores, bought, jobs, ordered_in, mines, noises))

struct State {
    Open open;
    PerSide<Secrets> secrets;

    bool operator==(const State&) const = default;
};
BOOST_DESCRIBE_STRUCT(State, (), (open, secrets))

}  // namespace astragal::marnon

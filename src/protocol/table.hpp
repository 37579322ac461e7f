#pragma once

#include "game/picture.hpp"
#include "geometry/terrain.hpp"
#include "protocol/reference.hpp"
#include "protocol/roles.hpp"

// What a link may see of its game.

namespace astragal {

BOOST_DESCRIBE_STRUCT(Standing, (), (text, lost, limit))

namespace protocol {

struct Area {
    std::string name;  ///< It goes at `label`, and may be empty.
    Ground ground{};   ///< An island is dry land that lies over water.
    std::vector<Point> outline;
    Point label{};
};
BOOST_DESCRIBE_STRUCT(Area, (), (name, ground, outline, label))

struct Road {
    std::string name;
    double width = 0;
    std::vector<Point> route;
};
BOOST_DESCRIBE_STRUCT(Road, (), (name, width, route))

struct Terrain {
    double width = 0;
    double depth = 0;
    std::vector<Area> areas;
    std::vector<Road> roads;
};
BOOST_DESCRIBE_STRUCT(Terrain, (), (width, depth, areas, roads))

/// A counter that the rules use.
struct KeyedCounter {
    Counter counter{};
    std::optional<std::string> meaning;  ///< Where it has one of its own under these rules.
};
BOOST_DESCRIBE_STRUCT(KeyedCounter, (), (counter, meaning))

/// The verbs that leave a standing choice of dice, and take it back. Each is followed by a handle
/// or "all", and the first by the number.
struct RiskVerbs {
    std::string always;
    std::string ask;
};
BOOST_DESCRIBE_STRUCT(RiskVerbs, (), (always, ask))

/// All that is fixed for a game.
struct Table {
    std::string id;
    Mode mode{};
    Role role{};
    std::vector<Role> roles;  ///< Those for which the host can give out links.
    std::string title;
    std::string briefing;
    PerSide<std::string> sides;
    int turn_limit = 0;
    bool has_secrets = false;  ///< Each side may know what the other does not.
    /// False where units stand in areas: the table is then a diagram, with no scale or compass.
    bool is_measured = true;
    bool is_simultaneous = false;     ///< A turn is both sides' at once.
    bool is_encirclement = false;     ///< One zone surrounds the other, so no side has a near edge.
    std::vector<std::string> phases;  ///< Those of a turn.
    std::vector<std::string> night_phases;   ///< They are drawn dark.
    std::vector<std::string> buying_phases;  ///< They come before the armies are set out.
    std::string measure;                     ///< What a unit's strength counts: "figures".
    std::vector<KeyedCounter> counters;
    std::optional<RiskVerbs> risk_verbs;
    Terrain terrain;
    PerSide<std::optional<std::vector<Point>>> zones;  ///< Where each side may deploy, if it may.
    Ledger ledger;
};
BOOST_DESCRIBE_STRUCT(Table, (),
                      (id, mode, role, roles, title, briefing, sides, turn_limit, has_secrets,
                       is_measured, is_simultaneous, is_encirclement, phases, night_phases,
                       buying_phases, measure, counters, risk_verbs, terrain, zones, ledger))

struct Stance {
    Point at{};      ///< The middle of the front edge. A work's front is its outer face.
    int facing = 0;  ///< Degrees clockwise from north.
};
BOOST_DESCRIBE_STRUCT(Stance, (), (at, facing))

struct Range {
    std::string verb;      ///< "moves", "charges", "reaches" or "shoots"
    bool is_move = false;  ///< A rider that has such a range can leave its carrier by itself.
    double reach = 0;      ///< From the edge of the base, or a rider's lowest carrier.
    bool is_ahead_only = false;
    int spread = 0;  ///< Above 0, it goes no more than these degrees either side of ahead.
};
BOOST_DESCRIBE_STRUCT(Range, (), (verb, is_move, reach, is_ahead_only, spread))

struct Piece : Stance {
    double width = 0;
    double depth = 0;
    std::vector<Range> ranges;
};
BOOST_DESCRIBE_STRUCT(Piece, (Stance), (width, depth, ranges))

struct Remark {
    std::string text;
    Counter counter{};
    Omittable<int> figure;  ///< What a `damage` counter shows.
};
BOOST_DESCRIBE_STRUCT(Remark, (), (text, counter, figure))

struct Unit {
    Handle handle;
    std::string name;
    std::string leader;  ///< His name, where each unit has one.
    Side side{};
    Emblem emblem{};       ///< A work that is down is a breach.
    std::string division;  ///< Empty where the rules have none.
    std::string profile;   ///< Its troop type and values, in a line.
    int strength = 0;
    int full_strength = 0;
    std::string losses;  ///< As the rules count them: "2/6 casualties".
    bool is_present = false;
    std::vector<Remark> remarks;
    std::optional<Handle> on;  ///< The wall, vessel or unit that carries it.
    std::vector<Handle> fights;
    std::optional<Piece> piece;  ///< None on a real table, or for a unit that has left.
    /// Special rules from its army list that Astragal does not enforce.
    Omittable<std::vector<std::string>> unenforced;
    /// Those that it does, by their places in the Ledger's list.
    Omittable<std::vector<std::size_t>> special_rules;
};
BOOST_DESCRIBE_STRUCT(Unit, (),
                      (handle, name, leader, side, emblem, division, profile, strength,
                       full_strength, losses, is_present, remarks, on, fights, piece, unenforced,
                       special_rules))

/// Something on the map that is not a unit.
struct Mark {
    /// These are lines through the points: an `order` to move, a `charge`, a `shot`, an order to
    /// `guard` a friend, a `tunnel` as dug, and the `plot` of the rest. These cross a work from its
    /// outer face: a `crack` as far as the damage goes, a `gap`, and a `causeway` over a moat.
    /// These lie at each point: a `noise` of digging, the `pit` of a break-in, and a square inch
    /// of `fire`, burning `oil` or `ashes`.
    astragal::Mark::Kind kind{};
    Side side{};
    std::vector<Point> points;
    double width = 0;
    std::string text;          ///< It may be empty.
    bool is_past = false;      ///< It is left from the last turn.
    Omittable<Handle> work;    ///< The one that it crosses.
    Omittable<bool> is_mined;  ///< Of a gap: an enemy's tunnel is known to end under it.
};
BOOST_DESCRIBE_STRUCT(Mark, (), (kind, side, points, width, text, is_past, work, is_mined))

struct Progress {
    int turn = 0;  ///< 0 is all that comes before play: any buying, and the deployment.
    std::string phase;
    Side acting{};  ///< Whose phase it is, though the other side may be answering.
    bool over = false;
    std::optional<Side> winner;
    bool is_conceded = false;  ///< The loser gave the game up.
};
BOOST_DESCRIBE_STRUCT(Progress, (), (turn, phase, acting, over, winner, is_conceded))

struct Aim {
    std::vector<Handle> units;
    Handle target;
};
BOOST_DESCRIBE_STRUCT(Aim, (), (units, target))

/// One command and what came of it. In a replay, the part of that which lies in one phase.
struct Step {
    std::optional<Side> side;  ///< Who gave it. None for the opening position, or a notice.
    Progress progress;
    PerSide<Standing> standing;
    std::optional<Aim> aim;  ///< The enemy that it was aimed at, and by whom.
    std::vector<Json<LogEntry>> events;
    Omittable<std::size_t> earlier;  ///< In a fresh update, how many entries come before those.
    std::vector<Unit> units;         ///< Those that changed. The first step has them all.
    Omittable<std::vector<Handle>> gone;  ///< Those that have left the roster, as after an undo.
    Omittable<std::vector<Mark>> marks;   ///< All of them, if any has changed.
    /// The same for what is true of the whole table: the date and weather first.
    Omittable<std::vector<std::string>> notes;
};
BOOST_DESCRIBE_STRUCT(Step, (),
                      (side, progress, standing, aim, events, earlier, units, gone, marks, notes))

struct RollKind {
    std::string what;
    bool is_total = false;  ///< It is not counted as luck, since some are better low.
    int dice = 0;
    double expected = 0;
    int scored = 0;
};
BOOST_DESCRIBE_STRUCT(RollKind, (), (what, is_total, dice, expected, scored))

struct Luck {
    std::vector<RollKind> rolls;
    double expected = 0;  ///< Successes, over all the kinds that are not totals.
    int scored = 0;
    double percentile = 0;  ///< The share of games with these rolls in which it would score less.
};
BOOST_DESCRIBE_STRUCT(Luck, (), (rolls, expected, scored, percentile))

/// Once the game is over, it has every secret.
struct Replay {
    std::vector<Json<Step>> steps;
    /// The strength that each side had lost by the end of each turn, from turn 0.
    std::vector<PerSide<int>> losses;
    PerSide<int> full_strength{};
    PerSide<Luck> luck;
};
BOOST_DESCRIBE_STRUCT(Replay, (), (steps, losses, full_strength, luck))

}  // namespace protocol
}  // namespace astragal

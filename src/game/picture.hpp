#pragma once

#include "game/table.hpp"
#include "game/unit_names.hpp"
#include "geometry/base.hpp"

namespace astragal {

/// How far a unit does something, measured from the edge of its base.
struct Range {
    std::string_view verb;  ///< "moves", "charges", "shoots"
    Inches reach;
    bool is_ahead_only = false;
    int spread = 0;  ///< Above 0, it goes no more than these degrees either side of ahead.

    bool operator==(const Range&) const = default;
};

/// A unit's place on the table.
struct Piece {
    std::string handle;  ///< What a player types: "P3".
    Side side;
    Base base;
    std::vector<Range> ranges;

    bool operator==(const Piece&) const = default;
};

/// How a unit is drawn. It means nothing to any rule.
// clang-format off
enum class Emblem : std::uint8_t {
    foot, pikes, warband, light_foot, skirmishers, horse, light_horse, chariots, elephants, engine,
    ram, siege_tower, shed, mantlet, warship, barge, commander, fugitives, wagon,
    wall, tower, gate, boom, breach, ditch, ramp, beach
};
BOOST_DESCRIBE_ENUM(Emblem, foot, pikes, warband, light_foot, skirmishers, horse, light_horse,
                    chariots, elephants, engine, ram, siege_tower, shed, mantlet, warship, barge,
                    commander, fugitives, wagon, wall, tower, gate, boom, breach, ditch, ramp,
                    beach)

/// The counter that a player would put beside a unit.
enum class Counter : std::uint8_t {
    none, shaken, disordered, fleeing, waiting, commander,
    charging, ladders, fascines, barricade, fenders, damage, objective, working, digging, listening
};
BOOST_DESCRIBE_ENUM(Counter, none, shaken, disordered, fleeing, waiting, commander, charging,
                    ladders, fascines, barricade, fenders, damage, objective, working, digging,
                    listening)
// clang-format on

/// Part of the fortifications, not of an army.
constexpr bool is_work(Emblem emblem) {
    return emblem >= Emblem::wall;
}

struct Remark {
    std::string text;
    Counter counter = Counter::none;

    bool operator==(const Remark&) const = default;
};

/// A unit's line on the roster, which needs no table.
struct RosterEntry {
    UnitId unit;
    Side side;
    Emblem emblem;
    std::string division;  ///< Empty where the rules have none.
    std::string profile;   ///< Its troop type and values, in a line.
    int strength;          ///< What is left of `full_strength`, in the picture's `measure`.
    int full_strength;
    std::string losses;  ///< As the rules count them: "2/6 casualties".
    bool is_present;
    std::vector<Remark> remarks{};
    std::vector<UnitId> fights{};
    std::optional<UnitId> on{};  ///< The wall, vessel or unit that carries it.
    std::string name{};          ///< For one that the scenario could not name in advance.
    std::string leader{};        ///< His name, where each unit has one.

    /// "shaken, fights R2"
    [[nodiscard]] std::string state(const UnitNames& names) const;
    bool operator==(const RosterEntry&) const = default;
};

/// Something drawn on the map that is not a unit.
struct Mark {
    // clang-format off
    enum class Kind : std::uint8_t {
        order, charge, shot, guard, tunnel, plot, noise, pit, crack, gap, causeway, fire, oil, ashes
    };
    // clang-format on
    BOOST_DESCRIBE_NESTED_ENUM(Kind, order, charge, shot, guard, tunnel, plot, noise, pit, crack,
                               gap, causeway, fire, oil, ashes)

    Kind kind;
    Side side;
    /// Any kind up to a plot runs through them, and a crack, gap or causeway through a work from
    /// the first to the second. Any other kind lies at each.
    std::vector<Vec> points;
    Inches width;
    std::string text{};
    bool is_past = false;  ///< It is left from the last turn.

    [[nodiscard]] bool is_line() const {
        return kind <= Kind::plot || (kind >= Kind::crack && kind <= Kind::causeway);
    }
    bool operator==(const Mark&) const = default;
};

/// An army's progress toward defeat, which comes when `lost` reaches `limit`.
struct Standing {
    std::string text;
    int lost = 0;
    int limit = 1;
};

/// What one side may see of a game, ready to draw. It is built up from nothing, so that a secret
/// stays out unless a rule set puts it in.
struct Picture {
    std::vector<Piece> pieces;  ///< None on a real table.
    std::vector<RosterEntry> entries;
    std::string_view measure;  ///< "figures"
    PerSide<Table> rosters;    ///< The entries again, for print.
    PerSide<Standing> standing;
    std::span<const std::string> phases;  ///< Those of a turn.
    std::vector<Mark> marks{};
    std::vector<std::string> notes{};  ///< What is true of the whole table, such as the weather.
};

/// The names of a `Phase` enum between its deployment and its end.
template <NamedEnum Phase>
std::span<const std::string> phases_of_a_turn() {
    return std::span(names_of<Phase>()).subspan(1, names_of<Phase>().size() - 2);
}

/// The enemies of `unit` in a list of contacts.
template <class Contacts>
std::vector<UnitId> enemies_in(const Contacts& contacts, UnitId unit) {
    std::vector<UnitId> enemies;
    for (const auto& contact : contacts) {
        if (contact.involves(unit)) enemies.push_back(contact.enemy_of(unit));
    }
    return enemies;
}

}  // namespace astragal

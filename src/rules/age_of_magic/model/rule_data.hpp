#pragma once

#include <vector>

#include "base/codec.hpp"
#include "base/described.hpp"
#include "game/turns.hpp"
#include "rules/age_of_magic/model/points.hpp"
#include "rules/age_of_magic/model/specials.hpp"

namespace astragal::age_of_magic {

constexpr RuleId am(int number) {
    return {{'A', 'M'}, static_cast<std::uint8_t>(number)};
}

inline constexpr int most_men = 1'000'000;
inline constexpr int most_in_a_unit = 100'000;

enum class Morale : std::uint8_t { good, normal, poor, routing };
BOOST_DESCRIBE_ENUM(Morale, good, normal, poor, routing)

enum class Position : std::uint8_t { disadvantage, normal, advantage };
BOOST_DESCRIBE_ENUM(Position, disadvantage, normal, advantage)

// clang-format off
enum class Tiredness : std::uint8_t {
    fresh, normal, slightly_tired, quite_tired, tired, very_tired, exhausted, reeling
};
BOOST_DESCRIBE_ENUM(Tiredness, fresh, normal, slightly_tired, quite_tired, tired, very_tired,
                    exhausted, reeling)
// clang-format on

enum class Visibility : std::uint8_t { normal, reduced, poor, night };
BOOST_DESCRIBE_ENUM(Visibility, normal, reduced, poor, night)

enum class Wind : std::uint8_t { normal, windy, very_windy };
BOOST_DESCRIBE_ENUM(Wind, normal, windy, very_windy)

/// The rules call it a unit's order.
enum class Formation : std::uint8_t { close, skirmish };
BOOST_DESCRIBE_ENUM(Formation, close, skirmish)

enum class Quality : std::uint8_t { green, veteran, elite };
BOOST_DESCRIBE_ENUM(Quality, green, veteran, elite)

enum class Weapon : std::uint8_t { other, lance, spear, pike };
BOOST_DESCRIBE_ENUM(Weapon, other, lance, spear, pike)

enum class Facing : std::uint8_t { front, flank, rear };
BOOST_DESCRIBE_ENUM(Facing, front, flank, rear)

/// So many steps along a scale, stopping at either end.
template <NamedEnum Scale>
Scale stepped(Scale from, int steps) {
    constexpr int last = count_of<Scale> - 1;
    return static_cast<Scale>(std::clamp(static_cast<int>(from) + steps, 0, last));
}

using Bonus = Bounded<-50, 50>;

// Each of these tables has a member for each value of its enum, in the same order.

struct ByMorale {
    Bonus good, normal, poor;
};
BOOST_DESCRIBE_STRUCT(ByMorale, (), (good, normal, poor))

struct ByPosition {
    Bonus disadvantage, normal, advantage;
};
BOOST_DESCRIBE_STRUCT(ByPosition, (), (disadvantage, normal, advantage))

struct ByTiredness {
    Bonus fresh, normal, slightly_tired, quite_tired, tired, very_tired, exhausted, reeling;
};
BOOST_DESCRIBE_STRUCT(ByTiredness, (),
                      (fresh, normal, slightly_tired, quite_tired, tired, very_tired, exhausted,
                       reeling))

struct ByVisibility {
    Bonus normal, reduced, poor, night;
};
BOOST_DESCRIBE_STRUCT(ByVisibility, (), (normal, reduced, poor, night))

struct ByWind {
    Bonus normal, windy, very_windy;
};
BOOST_DESCRIBE_STRUCT(ByWind, (), (normal, windy, very_windy))

struct ByQuality {
    Bonus green, veteran, elite;
};
BOOST_DESCRIBE_STRUCT(ByQuality, (), (green, veteran, elite))

struct ByWeapon {
    Bonus other, lance, spear, pike;
};
BOOST_DESCRIBE_STRUCT(ByWeapon, (), (other, lance, spear, pike))

struct ByFacing {
    Bonus front, flank, rear;
};
BOOST_DESCRIBE_STRUCT(ByFacing, (), (front, flank, rear))

template <Described Bonuses, NamedEnum Key>
int bonus_for(Key key, const Bonuses& table) {
    int bonus = 0;
    std::size_t index = 0;
    for_each_member<Bonuses>([&](const char*, auto member) {
        if (index++ == index_of(key)) bonus = table.*member;
    });
    return bonus;
}

struct RiskData {
    Bounded<0, 6> price;
    Bounded<1, 20> most;
    Bounded<1, 100> basic_per_die;
    Bounded<1, 100> opposed_per_die;
    Bounded<1, 20> always;
};
BOOST_DESCRIBE_STRUCT(RiskData, (), (price, most, basic_per_die, opposed_per_die, always))

struct TableRow {
    Bounded<0, 1000> result;
    Bounded<0, 1000> percent;
};
BOOST_DESCRIBE_STRUCT(TableRow, (), (result, percent))

struct MissileData {
    Bonus moving;
    Bonus at_skirmishers;
    ByWind wind;
    std::vector<TableRow> table;
    Bounded<0, 1000> beyond;
};
BOOST_DESCRIBE_STRUCT(MissileData, (), (moving, at_skirmishers, wind, table, beyond))

struct MeleeData {
    static constexpr bool has_defaults = true;

    Bonus charging;
    ByWeapon cavalry;
    ByWeapon braced;
    ByQuality at_close_order;
    ByFacing facing;
    Bounded<0, 2> winning_steps{1};
    std::vector<TableRow> table;
};
BOOST_DESCRIBE_STRUCT(MeleeData, (),
                      (charging, cavalry, braced, at_close_order, facing, winning_steps, table))

struct Speeds {
    Bounded<0, 100> close_foot, skirmish_foot, cavalry;
};
BOOST_DESCRIBE_STRUCT(Speeds, (), (close_foot, skirmish_foot, cavalry))

struct Reaches {
    Bounded<1, 3> charge, shot, hit_and_run;
};
BOOST_DESCRIBE_STRUCT(Reaches, (), (charge, shot, hit_and_run))

struct ConsequenceData {
    std::vector<Bounded<1, 100>> drops;
    Bonus rally;
    Bounded<1, 2> rally_levels;
    Bounded<0, 7> tiring_steps;
    Bounded<0, 7> resting_steps;
};
BOOST_DESCRIBE_STRUCT(ConsequenceData, (),
                      (drops, rally, rally_levels, tiring_steps, resting_steps))

struct Victory {
    Bounded<1, 100> beaten_percent;
    Turns turns;
};
BOOST_DESCRIBE_STRUCT(Victory, (), (beaten_percent, turns))

/// data/age-of-magic/data.toml
struct RuleData {
    RiskData risk;
    ByMorale morale;
    ByPosition position;
    ByVisibility visibility;
    ByTiredness tiredness;
    MissileData missile;
    MeleeData melee;
    Speeds speed;
    Reaches reach;
    ConsequenceData consequences;
    PointsData points;
    Victory victory;
    Specials specials;

    /// Refuses bad data, listing its problems.
    static RuleData read(const Tree& tree);
};
BOOST_DESCRIBE_STRUCT(RuleData, (),
                      (risk, morale, position, visibility, tiredness, missile, melee, speed, reach,
                       consequences, points, victory))

}  // namespace astragal::age_of_magic

#pragma once

#include "base/described.hpp"
#include "geometry/bearing.hpp"
#include "geometry/inches.hpp"
#include "rules/marnon/model/points.hpp"
#include "rules/marnon/model/specials.hpp"

// Every number in the rules. data/marnon/data.toml fills these in and explains each.

namespace astragal::marnon {

constexpr RuleId ma(int number) {
    return {{'M', 'A'}, static_cast<std::uint8_t>(number)};
}

inline constexpr int most_figures = 100;

using Figures = Bounded<1, most_figures>;
using Score = Bounded<1, 7>;  ///< Needed on a d6; 7 is never made.
using Few = Bounded<1, 24>;
using Month = Bounded<1, 12>;
using Price = Bounded<0, 1000>;
using Percent = Bounded<1, 100>;
using Days = Bounded<1, 60>;

enum class Armour : std::uint8_t { unarmoured, half, full };
BOOST_DESCRIBE_ENUM(Armour, unarmoured, half, full)

enum class Weapon : std::uint8_t { bow, ballista, catapult, cannon };
BOOST_DESCRIBE_ENUM(Weapon, bow, ballista, catapult, cannon)

enum class Material : std::uint8_t { stone, wood };
BOOST_DESCRIBE_ENUM(Material, stone, wood)

enum class Weather : std::uint8_t { fine, rain, snow, strong_winds, rain_and_strong_winds };
BOOST_DESCRIBE_ENUM(Weather, fine, rain, snow, strong_winds, rain_and_strong_winds)

enum class Region : std::uint8_t { lowland, mountains, desert };
BOOST_DESCRIBE_ENUM(Region, lowland, mountains, desert)

// clang-format off
/// What an army buys or builds.
enum class Gear : std::uint8_t {
    rope, ladder, siege_axe, stake, pavise, cat, mining_tools,
    ram, siege_tower, ballista, catapult, cannon, cask, barricade
};
BOOST_DESCRIBE_ENUM(Gear, rope, ladder, siege_axe, stake, pavise, cat, mining_tools, ram,
                    siege_tower, ballista, catapult, cannon, cask, barricade)

/// The gear that a unit carries for all to see, in the same order.
enum class Kit : std::uint8_t { rope, ladder, siege_axe, stake, pavise, cat };
BOOST_DESCRIBE_ENUM(Kit, rope, ladder, siege_axe, stake, pavise, cat)

/// The gear that is a piece of its own, in the same order. Casks travel in a wagon.
enum class Machine : std::uint8_t { ram, siege_tower, ballista, catapult, cannon, wagon, barricade };
BOOST_DESCRIBE_ENUM(Machine, ram, siege_tower, ballista, catapult, cannon, wagon, barricade)

/// What a castle is made of.
enum class Part : std::uint8_t {
    round_tower, bastion, square_tower, gatehouse, battlemented_wall, rampart, wooden_structure,
    stone_wall, palisade, gate, postern, sally_port, gabion, low_wall, trench, moat
};
BOOST_DESCRIBE_ENUM(Part, round_tower, bastion, square_tower, gatehouse, battlemented_wall, rampart,
                    wooden_structure, stone_wall, palisade, gate, postern, sally_port, gabion,
                    low_wall, trench, moat)
// clang-format on

template <NamedEnum Enum>
using CountOfEach = Indexed<Enum, std::array<int, count_of<Enum>>>;

constexpr Gear gear_of(Kit kit) {
    return static_cast<Gear>(kit);
}

constexpr std::optional<Kit> kit_of(Gear gear) {
    return gear <= Gear::cat ? std::optional(static_cast<Kit>(gear)) : std::nullopt;
}

constexpr std::optional<Machine> machine_of(Gear gear) {
    if (gear < Gear::ram) return std::nullopt;
    return static_cast<Machine>(index_of(gear) - index_of(Gear::ram));
}

constexpr std::optional<Weapon> weapon_of(Machine machine) {
    if (machine < Machine::ballista || machine > Machine::cannon) return std::nullopt;
    return static_cast<Weapon>(index_of(machine) - 1);
}

struct Moves {
    Inches unarmoured, half, full, horse, rope, engine;
};
BOOST_DESCRIBE_STRUCT(Moves, (), (unarmoured, half, full, horse, rope, engine))

/// Each is a share of the usual move.
struct Slowing {
    Percent climbing, laden, mud, snow;
};
BOOST_DESCRIBE_STRUCT(Slowing, (), (climbing, laden, mud, snow))

constexpr double share_of(Percent percent) {
    return percent / 100.0;
}

struct Kills {
    Score unarmoured, half, full, above_full;
    Bounded<-6, 0> unformed;
};
BOOST_DESCRIBE_STRUCT(Kills, (), (unarmoured, half, full, above_full, unformed))

struct Fronts {
    Figures open, gap, siege_tower, from_a_ladder, against_a_ladder, tunnel_inch;
    Inches reach;
};
BOOST_DESCRIBE_STRUCT(Fronts, (),
                      (open, gap, siege_tower, from_a_ladder, against_a_ladder, tunnel_inch, reach))

struct MoraleData {
    Figures one_in;
    Bounded<1, 12> flees;
};
BOOST_DESCRIBE_STRUCT(MoraleData, (), (one_in, flees))

struct DayData {
    Few daylight, night, night_slowing;

    [[nodiscard]] int turns() const { return daylight + night; }
};
BOOST_DESCRIBE_STRUCT(DayData, (), (daylight, night, night_slowing))

struct WeaponData {
    Inches least, reach;
    Figures crew;
    Bounded<1, 10> dice;
    Few reload;
};
BOOST_DESCRIBE_STRUCT(WeaponData, (), (least, reach, crew, dice, reload))

struct Weapons {
    WeaponData bow, ballista, catapult, cannon;
};
BOOST_DESCRIBE_STRUCT(Weapons, (), (bow, ballista, catapult, cannon))

struct ImpactData {
    Score hits;
    Inches circle;
};
BOOST_DESCRIBE_STRUCT(ImpactData, (), (hits, circle))

struct Depths {
    Inches ram, catapult, cannon_stone, cannon_wood, siege_axe;
};
BOOST_DESCRIBE_STRUCT(Depths, (), (ram, catapult, cannon_stone, cannon_wood, siege_axe))

struct Crews {
    Figures ram, cat, pavise, horse, wagon, wagon_casks;
};
BOOST_DESCRIBE_STRUCT(Crews, (), (ram, cat, pavise, horse, wagon, wagon_casks))

struct MineData {
    Inches dug, gap, break_in, hearing, near_miss;
    Score heard;
};
BOOST_DESCRIBE_STRUCT(MineData, (), (dug, gap, break_in, hearing, heard, near_miss))

struct FireData {
    Bounded<1, 4> spread;
    bool downwind = false;
    Bounded<1, 4> wind_quickening;
    Bounded<1, 200> cask;
    Few doused, burns;
    Inches thrown;
};
BOOST_DESCRIBE_STRUCT(FireData, (),
                      (spread, downwind, wind_quickening, cask, doused, burns, thrown))

struct WallData {
    Inches spot, reach;
    Score caught, pushed;
    Figures on_a_ladder;
    Bounded<0, 12> siege_tower_above;
};
BOOST_DESCRIBE_STRUCT(WallData, (), (spot, reach, caught, pushed, on_a_ladder, siege_tower_above))

struct LabourData {
    Bounded<1, 10'000> barricade, moat;
};
BOOST_DESCRIBE_STRUCT(LabourData, (), (barricade, moat))

struct AttritionData {
    Bounded<1, 1000> first_day;
    Bounded<0, most_figures> men;
};
BOOST_DESCRIBE_STRUCT(AttritionData, (), (first_day, men))

struct VictoryData {
    Days days;
    Percent driven_off_percent, surrender_percent;
};
BOOST_DESCRIBE_STRUCT(VictoryData, (), (days, driven_off_percent, surrender_percent))

struct WeatherRow {
    Bounded<2, 12> least;
    Weather lowland{}, mountains{}, desert{};
};
BOOST_DESCRIBE_STRUCT(WeatherRow, (), (least, lowland, mountains, desert))

struct Season {
    std::vector<Month> months;
    std::vector<WeatherRow> rows;
};
BOOST_DESCRIBE_STRUCT(Season, (), (months, rows))

struct WeatherData {
    Days spell;
    std::array<Bearing, 12> winds;
    std::vector<Season> seasons;
};
BOOST_DESCRIBE_STRUCT(WeatherData, (), (spell, winds, seasons))

struct RuleData {
    EnumSet<Gear> bought_only;
    NamedList<Price> prices;
    Moves movement;
    Slowing speed_percent;
    Kills kills;
    Fronts fronts;
    MoraleData morale;
    DayData day;
    Weapons weapons;
    ImpactData impact;
    Depths damage;
    Crews crews;
    MineData mines;
    FireData fire;
    WallData walls;
    LabourData labour;
    AttritionData attrition;
    PointsData points;
    VictoryData victory;
    WeatherData weather;
    Specials specials;

    // From `prices`. That of a siege tower is for each inch.
    CountOfEach<Gear> gear_prices{};
    CountOfEach<Part> part_prices{};

    /// Refuses bad data, listing its problems.
    static RuleData read(const Tree& tree);

    [[nodiscard]] const WeaponData& of(Weapon weapon) const;
};
BOOST_DESCRIBE_STRUCT(RuleData, (),
                      (bought_only, prices, movement, speed_percent, kills, fronts, morale, day,
                       weapons, impact, damage, crews, mines, fire, walls, labour, attrition,
                       points, victory, weather))

}  // namespace astragal::marnon

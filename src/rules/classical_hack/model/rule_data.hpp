#pragma once

#include "base/codec.hpp"
#include "base/described.hpp"
#include "game/turns.hpp"
#include "geometry/inches.hpp"
#include "rules/classical_hack/model/points.hpp"
#include "rules/classical_hack/model/specials.hpp"

// Every number in the rules. data/classical-hack/data.toml fills these in and explains each.

namespace astragal::classical_hack {

constexpr RuleId ch(int number) {
    return {{'C', 'H'}, static_cast<std::uint8_t>(number)};
}

inline constexpr int most_figures = 200;
inline constexpr int most_tries = 100;
inline constexpr int usual_front = 4;  ///< Of troops, in figures.

using Factor = Bounded<-50, 50>;
using Figures = Bounded<1, most_figures>;
using Sides = Bounded<2, 100>;  ///< Of a die.
using Score = Bounded<1, 11>;   ///< Needed on a d10; 11 is never made.
using Percent = Bounded<1, 400>;

/// A place in `RuleData::nations`, where a club's own follow these two. The article calls the
/// defenders of Tyre Persian.
enum class Army : std::uint8_t { macedonian, persian };

constexpr bool is_clubs_own(Army army) {
    return army > Army::persian;
}

// clang-format off
enum class Kind : std::uint8_t {
    troops, ballista, ram, tower, shed, mantlet, warship, barge, commander, fugitives
};
BOOST_DESCRIBE_ENUM(Kind, troops, ballista, ram, tower, shed, mantlet, warship, barge, commander,
                    fugitives)
// clang-format on

/// How troops stand and move.
enum class Array : std::uint8_t { close, loose, open, mounted };
BOOST_DESCRIBE_ENUM(Array, close, loose, open, mounted)

enum class Weight : std::uint8_t { light, medium, heavy };
BOOST_DESCRIBE_ENUM(Weight, light, medium, heavy)

enum class Weapon : std::uint8_t { bow, sling, light_ballista, medium_ballista, heavy_ballista };
BOOST_DESCRIBE_ENUM(Weapon, bow, sling, light_ballista, medium_ballista, heavy_ballista)

constexpr bool is_ballista(Weapon weapon) {
    return weapon >= Weapon::light_ballista;
}

enum class Trait : std::uint8_t { hoplite, shieldless, battery, alexander };
BOOST_DESCRIBE_ENUM(Trait, hoplite, shieldless, battery, alexander)

struct Troop {
    static constexpr bool has_defaults = true;

    std::string name;
    Kind kind = Kind::troops;
    Array order = Array::close;
    std::optional<Weapon> weapon;
    EnumSet<Trait> traits;
    Figures figures;
    Bounded<0, most_figures> holds;  ///< Figures that it can carry.
    /// Of one figure for troops, and otherwise of the whole.
    Inches width;
    Inches depth;
    SpecialSet rules{};
};
BOOST_DESCRIBE_STRUCT(Troop, (), (name, kind, order, weapon, traits, figures, holds, width, depth))

struct MovementData {
    static constexpr bool has_defaults = true;

    Inches close, loose, open, mounted, warship, barge;
    Percent laden_percent;
    Sides charge_die, rout_die, push_die, ramp_die, dash_die, flight_die;
    Sides initiative_die{10};
    Inches clearance, touch, nearby;
    Percent guard_percent{200};
};
BOOST_DESCRIBE_STRUCT(MovementData, (),
                      (close, loose, open, mounted, warship, barge, laden_percent, charge_die,
                       rout_die, push_die, ramp_die, dash_die, flight_die, initiative_die,
                       clearance, touch, nearby, guard_percent))

struct WeaponData {
    Inches range;
    Factor factor;
};
BOOST_DESCRIBE_STRUCT(WeaponData, (), (range, factor))

struct Weapons {
    WeaponData bow, sling, light_ballista, medium_ballista, heavy_ballista;
};
BOOST_DESCRIBE_STRUCT(Weapons, (), (bow, sling, light_ballista, medium_ballista, heavy_ballista))

struct ShootingData {
    Factor stationary, ball, shieldless, hard_cover, soft_cover, fenders, missile_men;
    Figures most_casualties, ballista_figures;
    Inches battery_range;
    Bounded<1, 90> battery_degrees;
};
BOOST_DESCRIBE_STRUCT(ShootingData, (),
                      (stationary, ball, shieldless, hard_cover, soft_cover, fenders, missile_men,
                       most_casualties, ballista_figures, battery_range, battery_degrees))

struct ArmyData {
    Factor melee, defending, enemy_shieldless, enemy_disordered, hoplites_charging, others_charging;
    Factor alexander, morale;
};
BOOST_DESCRIBE_STRUCT(ArmyData, (),
                      (melee, defending, enemy_shieldless, enemy_disordered, hoplites_charging,
                       others_charging, alexander, morale))

/// CH-50
struct Nation : ArmyData {
    std::string name;
};
BOOST_DESCRIBE_STRUCT(Nation, (),
                      (name, melee, defending, enemy_shieldless, enemy_disordered,
                       hoplites_charging, others_charging, alexander, morale))

struct MeleeData {
    Figures ranks, rounds_to_disorder;

    /// CH-42: how many of so many troops fight.
    [[nodiscard]] int fighting(int figures, int front) const {
        return std::min(figures, front * ranks);
    }
    /// CH-17: whether so many rounds disorder those who have fought them.
    [[nodiscard]] bool is_long(int rounds) const { return rounds >= rounds_to_disorder; }
};
BOOST_DESCRIBE_STRUCT(MeleeData, (), (ranks, rounds_to_disorder))

struct MoraleData {
    static constexpr bool has_defaults = true;

    Bounded<1, 3> dice{2};
    Bounded<2, 20> die{6};
    Factor friends_charging, enemy_routing, commander, winning, losing, disordered, routed;
    Factor each_lost, each_rout;
    Figures shot_casualties;
    Bounded<0, 100> strength_percent;
    Inches rout_distance;

    /// CH-15: whether a fall in its figures calls for a unit's test at half strength.
    [[nodiscard]] bool is_halved(int strength, int before, int after) const {
        const int weak = strength * strength_percent;
        return 100 * before > weak && 100 * after <= weak;
    }
};
BOOST_DESCRIBE_STRUCT(MoraleData, (),
                      (dice, die, friends_charging, enemy_routing, commander, winning, losing,
                       disordered, routed, each_lost, each_rout, shot_casualties, strength_percent,
                       rout_distance))

struct Hazards {
    Score first_try, ladders_short, wreck, commander_killed;
};
BOOST_DESCRIBE_STRUCT(Hazards, (), (first_try, ladders_short, wreck, commander_killed))

struct Escalade {
    Figures figures, loose_figures;
    Inches fascine;
};
BOOST_DESCRIBE_STRUCT(Escalade, (), (figures, loose_figures, fascine))

struct EngineData {
    Figures crew;
    Bounded<0, 100> fv_tenths;
    Factor uv;
    Percent size_percent;
};
BOOST_DESCRIBE_STRUCT(EngineData, (), (crew, fv_tenths, uv, size_percent))

struct Engines {
    EngineData light, medium, heavy;
};
BOOST_DESCRIBE_STRUCT(Engines, (), (light, medium, heavy))

struct Thicknesses {
    Inches wall, tower, gate, boom, ditch, ramp, beach;
};
BOOST_DESCRIBE_STRUCT(Thicknesses, (), (wall, tower, gate, boom, ditch, ramp, beach))

struct Victory {
    Turns turns;
    Bounded<0, 20> breaches;
};
BOOST_DESCRIBE_STRUCT(Victory, (), (turns, breaches))

struct RuleData {
    /// CH-4: a roll of at most the chance divided by each causes one more casualty.
    std::vector<Bounded<1, 100>> divisors;
    MovementData movement;
    Weapons weapons;
    ShootingData shooting;
    ArmyData macedonian, persian;
    MeleeData melee;
    MoraleData morale;
    Hazards hazards;
    Escalade escalade;
    Engines engines;
    Thicknesses works;
    PointsData points;
    Victory victory;
    NamedList<Troop> troops;
    /// `macedonian` and `persian`, and then a club's own.
    NamedList<Nation> nations;
    Specials specials;

    /// Refuses bad data, listing its problems.
    static RuleData read(const Tree& tree);

    [[nodiscard]] const WeaponData& of(Weapon weapon) const;
    [[nodiscard]] const Nation& of(Army army) const { return nations[index_of(army)].second; }
    [[nodiscard]] const std::string& key_of(Army army) const {
        return nations[index_of(army)].first;
    }
    /// Refuses an unknown nation.
    [[nodiscard]] Army army_called(const Word& key) const;
    [[nodiscard]] const EngineData& of(Weight weight) const;
    [[nodiscard]] Inches move_in(Array order) const;
    /// CH-19: the score that destroys a hard target after `previous` tries.
    [[nodiscard]] int score_after(int previous) const {
        return std::max(hazards.first_try - previous, 1);
    }
};
BOOST_DESCRIBE_STRUCT(RuleData, (),
                      (divisors, movement, weapons, shooting, macedonian, persian, melee, morale,
                       hazards, escalade, engines, works, points, victory, troops))

}  // namespace astragal::classical_hack

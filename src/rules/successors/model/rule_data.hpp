#pragma once

#include <memory>

#include "base/codec.hpp"
#include "base/described.hpp"
#include "game/turns.hpp"
#include "geometry/inches.hpp"
#include "rules/successors/model/points.hpp"
#include "rules/successors/model/specials.hpp"

// Every number in the rules. data/successors/data.toml fills these in and explains each.

namespace astragal::successors {

constexpr RuleId su(int number) {
    return {{'S', 'U'}, static_cast<std::uint8_t>(number)};
}

inline constexpr int most_figures = 1000;
inline constexpr int most_wounds = most_figures * 20;

using Score = Bounded<1, 7>;  ///< Needed on a d6; 7 is never made.
using Kills = Bounded<0, 100>;
using Multiplier = Bounded<1, 10>;
using Percent = Bounded<1, 1000>;
using Slowing = Bounded<1, 100>;

enum class Card : std::uint8_t {
    phalanx,
    peltasts,
    psiloi,
    gauls,
    cavalry,
    elephant,
    chariot,
    engine
};
BOOST_DESCRIBE_ENUM(Card, phalanx, peltasts, psiloi, gauls, cavalry, elephant, chariot, engine)

enum class Trait : std::uint8_t { light, shock, romphaia };
BOOST_DESCRIBE_ENUM(Trait, light, shock, romphaia)

enum class Missile : std::uint8_t { none, javelin, bow, sling, ballista, catapult, siege_ballista };
BOOST_DESCRIBE_ENUM(Missile, none, javelin, bow, sling, ballista, catapult, siege_ballista)

struct Armour {
    Score front;
    Score rear;
};
BOOST_DESCRIBE_STRUCT(Armour, (), (front, rear))

/// One figure's base, in millimetres.
struct Basing {
    Bounded<5, 300> width;
    Bounded<5, 300> depth;
};
BOOST_DESCRIBE_STRUCT(Basing, (), (width, depth))

struct Weapon {
    Inches least;
    Inches range;
    Inches in_woods;
    Score kills_on;
};
BOOST_DESCRIBE_STRUCT(Weapon, (), (least, range, in_woods, kills_on))

/// Where a type's or a unit's weapon differs from the one in the list of missiles.
struct OwnWeapon {
    std::optional<Inches> range, least_range, woods_range;
    std::optional<Score> kills_on;
};

/// A troop type, or one unit's copy of it with values of its own.
struct Troop : OwnWeapon {
    static constexpr bool has_defaults = true;

    std::string name;
    Card card{};
    EnumSet<Trait> traits;
    Armour armour;
    Inches move;
    Inches limbered_move;
    Missile missile = Missile::none;
    Bounded<1, 20> shooting_ranks;
    Bounded<1, 20> wounds;
    Bounded<1, 100> crew;
    Bounded<1, 20> starting_ranks;
    Bounded<1, 20> column_front;
    Basing base;
    Bounded<1, 100> value;

    // These are worked out as the data is read.
    std::size_t type = 0;  ///< Its place among the troop types.
    SpecialSet rules;
    Weapon weapon;

    [[nodiscard]] bool is(Card other) const { return card == other; }
    [[nodiscard]] bool is_infantry() const { return card <= Card::gauls; }
    [[nodiscard]] bool is_light_cavalry() const {
        return is(Card::cavalry) && traits.has(Trait::light);
    }
    [[nodiscard]] bool is_light_infantry() const { return is(Card::peltasts) || is(Card::psiloi); }
    [[nodiscard]] bool is_light() const { return is_light_infantry() || is_light_cavalry(); }
    [[nodiscard]] bool is_skirmisher() const { return is(Card::psiloi) || is_light_cavalry(); }
    /// Its dice are rolled against an armour class.
    [[nodiscard]] bool fights_by_hand() const { return card <= Card::cavalry; }
    /// SU-31
    [[nodiscard]] bool is_spent_by_contact() const { return is(Card::chariot); }
    /// SU-23: the frontage at which so many stand in their usual ranks.
    [[nodiscard]] int front_for(int figures) const {
        return (figures + starting_ranks - 1) / starting_ranks;
    }
    [[nodiscard]] bool shoots() const { return missile != Missile::none; }

    /// Sets its weapon. Refuses one that could never be shot.
    void arm(const Weapon& usual, const OwnWeapon& own);
    void check_weapon() const;
};
BOOST_DESCRIBE_STRUCT(Troop, (),
                      (name, card, traits, armour, move, limbered_move, missile, range, least_range,
                       woods_range, kills_on, shooting_ranks, wounds, crew, starting_ranks,
                       column_front, base, value))

using TroopPtr = std::shared_ptr<const Troop>;

/// A pointer that owns nothing, so that a game's rolls count no references. `troop` must outlast
/// it.
inline TroopPtr borrowed(const Troop& troop) {
    return {TroopPtr(), &troop};
}

struct Missiles {
    Weapon javelin, bow, sling, ballista, catapult, siege_ballista;

    /// Not for Missile::none.
    const Weapon& operator[](Missile missile) const {
        const std::array all{&javelin, &bow, &sling, &ballista, &catapult, &siege_ballista};
        return *all.at(index_of(missile) - 1);
    }
};
BOOST_DESCRIBE_STRUCT(Missiles, (), (javelin, bow, sling, ballista, catapult, siege_ballista))

struct PhalanxMelee {
    Multiplier charge_multiplier;
    Kills deeper_kills;
    Kills light_troop_kills;
    Bounded<0, 100> least_strength_percent;
};
BOOST_DESCRIBE_STRUCT(PhalanxMelee, (),
                      (charge_multiplier, deeper_kills, light_troop_kills, least_strength_percent))

struct PeltastMelee {
    Multiplier charge_multiplier;
    Kills later_kills;
    Kills romphaia_kills;
};
BOOST_DESCRIBE_STRUCT(PeltastMelee, (), (charge_multiplier, later_kills, romphaia_kills))

struct GaulMelee {
    Multiplier charge_multiplier;
    Kills later_kills;
};
BOOST_DESCRIBE_STRUCT(GaulMelee, (), (charge_multiplier, later_kills))

struct CavalryMelee {
    Multiplier charge_multiplier;
    Kills infantry_kills;
};
BOOST_DESCRIBE_STRUCT(CavalryMelee, (), (charge_multiplier, infantry_kills))

struct MeleeData {
    PhalanxMelee phalanx;
    PeltastMelee peltasts;
    GaulMelee gauls;
    CavalryMelee cavalry;
    Kills elephant_kills;
    Bounded<1, 4> chariot_dice;
};
BOOST_DESCRIBE_STRUCT(MeleeData, (),
                      (phalanx, peltasts, gauls, cavalry, elephant_kills, chariot_dice))

struct MoraleRow {
    Bounded<0, 100> lost_percent;
    Score needs;
};
BOOST_DESCRIBE_STRUCT(MoraleRow, (), (lost_percent, needs))

struct MovementData {
    Percent charge_percent;
    Percent column_percent;
    Percent road_percent;
    Slowing rough_percent;
    Slowing cavalry_rough_percent;
    Slowing mountain_percent;
    Slowing sideways_percent;
    Bounded<0, 180> ahead_degrees;
    Inches keep_from_enemy;
    Inches keep_from_elephants;
    Bounded<100, 1000> widest_line_percent;
};
BOOST_DESCRIBE_STRUCT(MovementData, (),
                      (charge_percent, column_percent, road_percent, rough_percent,
                       cavalry_rough_percent, mountain_percent, sideways_percent, ahead_degrees,
                       keep_from_enemy, keep_from_elephants, widest_line_percent))

struct VictoryData {
    Bounded<1, 100> beaten_percent;
    Turns turns;
};
BOOST_DESCRIBE_STRUCT(VictoryData, (), (beaten_percent, turns))

struct CommanderData {
    Bounded<0, 20> dice;
    Bounded<0, 6> morale;
    Inches ride;
    Score survives_on;
    Bounded<0, 1000> points;
};
BOOST_DESCRIBE_STRUCT(CommanderData, (), (dice, morale, ride, survives_on, points))

struct RuleData {
    MovementData movement;
    Missiles missiles;
    MeleeData melee;
    std::vector<MoraleRow> morale;
    PointsData points;
    VictoryData victory;
    CommanderData commanders;
    NamedList<Troop> troops;
    Specials specials;

    /// Refuses bad data, listing its problems.
    static RuleData read(const Tree& tree);

    /// The key of its type, such as "phalangites-1".
    [[nodiscard]] const std::string& key_of(const Troop& troop) const {
        return troops[troop.type].first;
    }
    /// What troops of a type shoot with, if they are given that missile.
    [[nodiscard]] Weapon weapon_for(const Troop& type, Missile missile) const;
};
BOOST_DESCRIBE_STRUCT(RuleData, (),
                      (movement, missiles, melee, morale, points, victory, commanders, troops))

}  // namespace astragal::successors

#pragma once

#include "game/turns.hpp"
#include "rules/hail_caesar/model/break_table.hpp"
#include "rules/hail_caesar/model/profile.hpp"

// Every number in the rules. data/hail-caesar/data.toml fills these in and explains each.

namespace astragal::hail_caesar {

using Score = Bounded<2, 6>;
using Bonus = Bounded<-6, 6>;
using Few = Bounded<0, 10>;
using Change = Bounded<-10, 10>;

struct SizeChange {
    Change clash, sustained, short_range, stamina;
    Bounded<10, 300> width_percent;
};
BOOST_DESCRIBE_STRUCT(SizeChange, (), (clash, sustained, short_range, stamina, width_percent))

struct Sizes {
    SizeChange small, large;
};
BOOST_DESCRIBE_STRUCT(Sizes, (), (small, large))

// A fight is kept in arrays of these sizes. The data may allow fewer.
inline constexpr int room_for_supports = 3;
inline constexpr int room_for_attackers = 4;

using CommanderAttacks = Bounded<1, 10>;

struct MeleeData {
    Score hits_on;
    Bonus charging, winning, shaken_or_disordered, open_order, flank_or_rear, uphill, closed_ranks;
    DiceCount column_dice;
    Few wild_rerolls, tough_rerolls, stubborn_rerolls;  ///< Only special rules quote these.
    Few phalanx_margin;
    Bounded<0, 6> long_spear_disorders;
    Bounded<2, 4> shatter_multiple;
    Bounded<3, 20> commander_falls_on;
    CommanderAttacks most_commander_attacks;
    Bounded<0, room_for_supports> most_supports, most_wedge_supports;
    Bounded<1, room_for_attackers> most_attackers;
    Bounded<0, 6> raw_disordered, raw_falters, elephant_disorders, elephant_stampedes;
    Bounded<1, 7> raw_eager_on;
    Few raw_eager_dice;
    Inches stampede_range;
    Bonus against_elephant;  ///< Only a special rule quotes this.
    DiceCount square_dice;

    /// HC-12, HC-40
    [[nodiscard]] int most_supports_in(Formation formation) const {
        return formation == Formation::wedge
                   ? std::min(most_wedge_supports.value, most_supports.value)
                   : most_supports.value;
    }
};
BOOST_DESCRIBE_STRUCT(MeleeData, (),
                      (hits_on, charging, winning, shaken_or_disordered, open_order, flank_or_rear,
                       uphill, closed_ranks, column_dice, wild_rerolls, tough_rerolls,
                       stubborn_rerolls, phalanx_margin, long_spear_disorders, shatter_multiple,
                       commander_falls_on, most_commander_attacks, most_supports,
                       most_wedge_supports, most_attackers, raw_disordered, raw_falters,
                       elephant_disorders, elephant_stampedes, raw_eager_on, raw_eager_dice,
                       stampede_range, against_elephant, square_dice))

struct SaveData {
    Bonus pilum, lance, fanatic;  ///< Only special rules quote these.
    Bonus closed_ranks, column, wedge, testudo, square, cover;
    Bonus sling, light_artillery, medium_artillery, heavy_artillery;
    Score best_against_crossbow;
};
BOOST_DESCRIBE_STRUCT(SaveData, (),
                      (pilum, lance, closed_ranks, fanatic, column, wedge, testudo, square, cover,
                       sling, light_artillery, medium_artillery, heavy_artillery,
                       best_against_crossbow))

struct ShootingData {
    Score hits_on;
    Inches short_range, far_range, sling_range, bow_range, artillery_range;
    Bonus shaken_or_disordered, far, open_or_obscured, heavy_infantry, closing,
        each_excess_casualty;
    Inches medium_artillery_range, heavy_artillery_range, overhead_clearance;
    Few marksmen_rerolls;  ///< Only a special rule quotes this.
    DiceCount square_dice;
};
BOOST_DESCRIBE_STRUCT(ShootingData, (),
                      (hits_on, short_range, far_range, sling_range, bow_range, artillery_range,
                       shaken_or_disordered, far, open_or_obscured, heavy_infantry, closing,
                       each_excess_casualty, medium_artillery_range, heavy_artillery_range,
                       overhead_clearance, marksmen_rerolls, square_dice))

struct BreakColumns {
    BreakColumn infantry, cavalry, skirmishers;

    const BreakColumn& operator[](Arm arm) const {
        if (arm == Arm::infantry) return infantry;
        return arm == Arm::cavalry ? cavalry : skirmishers;
    }
};
BOOST_DESCRIBE_STRUCT(BreakColumns, (), (infantry, cavalry, skirmishers))

struct BreakTable {
    BreakColumns melee, shooting;
};
BOOST_DESCRIBE_STRUCT(BreakTable, (), (melee, shooting))

using Leadership = Bounded<2, 12>;

enum class Blunder : std::uint8_t { flee, back, left, right, forward, charge };
BOOST_DESCRIBE_ENUM(Blunder, flee, back, left, right, forward, charge)

/// An order gives one, two or three moves.
inline constexpr int most_moves = 3;

struct CommandData {
    static constexpr bool has_defaults = true;

    Leadership leadership;
    Bonus each_step{-1};
    Inches distance_step, initiative_range, ride, group_gap;
    Few under_for_two_moves, under_for_three_moves, follow_me_moves, flee_moves;
    Bonus deputy;
    Bounded<0, 6> passing_disorders;
    Bounded<2, 7> elite_recovers_on;
    Bounded<3, 13> blunder_on;
    std::vector<Blunder> blunders;
    Bounded<2, 7> levy_recovers_on, brave_rallies_on;
    Inches brave_distance;
    Bounded<1, most_moves> frenzied_moves;
};
BOOST_DESCRIBE_STRUCT(CommandData, (),
                      (leadership, each_step, distance_step, initiative_range, ride, group_gap,
                       under_for_two_moves, under_for_three_moves, follow_me_moves, flee_moves,
                       deputy, passing_disorders, elite_recovers_on, blunder_on, blunders,
                       levy_recovers_on, brave_rallies_on, brave_distance, frenzied_moves))

struct MovementData {
    Inches foot, mounted, light_cavalry, give_ground, support_gap, keep_from_enemy;
    Bounded<1, 100> rough_percent;
    Bounded<10, 500> column_width;
};
BOOST_DESCRIBE_STRUCT(MovementData, (),
                      (foot, mounted, light_cavalry, give_ground, support_gap, keep_from_enemy,
                       rough_percent, column_width))

struct VictoryData {
    Bounded<0, 99> units_lost_percent, divisions_broken_percent;
    Turns turns;
    bool shaken_count_as_lost = false;
};
BOOST_DESCRIBE_STRUCT(VictoryData, (),
                      (units_lost_percent, divisions_broken_percent, turns, shaken_count_as_lost))

using Points = Bounded<0, 1000>;

struct PointsData {
    Points each_die, each_stamina, each_step_of_save, mounted, small_mounted, cataphracts, elephant;
    Points light_artillery, medium_artillery, heavy_artillery, each_leadership;
    Leadership free_leadership;
    std::vector<Word> as_the_save;  ///< Special rules that cost what the unit's save does.
};
BOOST_DESCRIBE_STRUCT(PointsData, (),
                      (each_die, each_stamina, each_step_of_save, mounted, small_mounted,
                       cataphracts, elephant, light_artillery, medium_artillery, heavy_artillery,
                       each_leadership, free_leadership, as_the_save))

struct RuleData {
    Sizes sizes;
    MeleeData melee;
    SaveData saves;
    ShootingData shooting;
    BreakTable break_test;
    CommandData command;
    MovementData movement;
    VictoryData victory;
    PointsData points;
    NamedList<Profile> troops;
    Specials specials;

    /// Refuses bad data, listing its problems.
    static RuleData read(const Tree& tree);
};
BOOST_DESCRIBE_STRUCT(RuleData, (),
                      (sizes, melee, saves, shooting, break_test, command, movement, victory,
                       points, troops))

/// HC-2: a troop type at another size than its own.
Profile resized(Profile profile, Size size, const RuleData& rules);

}  // namespace astragal::hail_caesar

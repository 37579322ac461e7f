#pragma once

#include "dice/frozen.hpp"
#include "rules/hail_caesar/actions/circumstances.hpp"
#include "rules/hail_caesar/actions/saves.hpp"

namespace astragal::hail_caesar {

/// All of a fight that sways one group's attacks. Few differ, so each is solved once for the odds.
struct Posture {
    std::uint8_t group;
    std::uint8_t target;
    Round round;
    bool is_winning;
    bool is_flanked;
    bool has_commander;
    bool has_closed_ranks;
    bool has_target_closed_ranks;
    std::array<bool, 1 + room_for_supports> is_hampered;
    Nerve nerve;
    std::uint8_t sides_beset;  ///< HC-74: the enemies that a square fights. It is 0 for any other.
    std::int16_t saves_rerolled;
    /// For each unit of the group: what its rules ask about, and what the target's do.
    std::array<Circumstances, 1 + room_for_supports> of_striker, of_target;
};

/// Those of one side's groups that still fight.
struct Postures {
    std::array<Posture, room_for_attackers> groups;
    std::uint32_t count;
};

Postures postures_of(const Engagement& engagement, const AskedInFight& asked, const Fight& fight,
                     Side side);

/// HC-42: whether a group is charging the front of long spears or pikes.
bool charges_spears(const Engagement& engagement, std::size_t group, std::size_t target);

/// HC-73: whether it is mounted, and charging an elephant.
bool charges_elephant(const Engagement& engagement, std::size_t group, std::size_t target);
/// HC-75: whether it is formed infantry whose charge is met by a countercharge.
bool is_countercharged(const Engagement& engagement, std::size_t group, std::size_t target);

/// One side's attacks and the saves against them. Gives the casualties.
int attack(const Frozen<Engagement>& engagement, const Postures& postures, Dice& dice, Log& log);

/// HC-5: whether a fighting unit is engaged in flank or rear.
bool is_flanked(const Engagement& engagement, const Force& attackers, std::size_t group);

}  // namespace astragal::hail_caesar

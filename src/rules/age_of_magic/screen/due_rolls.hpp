#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/age_of_magic/model/battle.hpp"

// On screen each roll waits in a list until its leader has chosen his risk (AM-2, AM-3).

namespace astragal::age_of_magic {

// Each lists the rolls of a phase. Shots and blows go from the first side's left to its right.
void list_chases(Battle& battle);
void list_shots(Battle& battle);
void list_blows(Battle& battle, Log& log);
void list_rallies(Battle& battle);

/// AM-3: the most that its leader may risk without the game master's leave.
int cap_on(const Battle& battle, const DueRoll& roll);

/// What is settled for one leader before he rolls. With no risk, he takes the most that he may.
struct Terms {
    std::optional<int> risk{};
    UmpireModifier umpire{};
};

/// Makes the next roll that is due. `enemys` are for the other leader in a chase.
void make_next_roll(const Scene& scene, const Terms& terms, const Terms& enemys = {});

/// Takes its leader's choice for the next roll that is due.
void take_risk(const Scene& scene, int risk);
/// The same by his standing choice, or if it needs no dice. False if he has to be asked.
bool roll_unasked(const Scene& scene);

/// The odds of a roll that takes dice, at a risk.
Forecast forecast_at(const Battle& battle, const DueRoll& roll, int risk);
/// The same, with that risk left out of the call, for its leader to choose.
Forecast forecast_to_choose(const Battle& battle, const DueRoll& roll);

}  // namespace astragal::age_of_magic

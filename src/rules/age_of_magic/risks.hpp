#pragma once

#include "rules/age_of_magic/battle.hpp"

// The rolls that wait for a leader to choose his risk (AM-2, AM-3).

namespace astragal::age_of_magic {

/// AM-3: the most that its leader may risk without the game master's leave.
int cap_on(const Battle& battle, const DueRoll& roll);

/// Makes the next roll that is due.
void take_risk(Battle& battle, int risk, Dice& dice, Log& log);

/// The same by its leader's standing choice. False if he has none.
bool take_standing_risk(Battle& battle, Dice& dice, Log& log);

/// AM-3: says so if a risk is above its cap.
void note_leave(int risk, int cap, std::string_view who, Log& log);

/// The call of a roll, with its leader's risk left out, and the prefix of that parameter.
struct Wager {
    Forecast roll;
    const char* prefix = "";

    [[nodiscard]] Forecast at(int risk) const {
        return {roll.title, with_risk(roll.call, risk, prefix), roll.outcome};
    }
};
Wager wager_on(const Battle& battle, const DueRoll& roll);

}  // namespace astragal::age_of_magic

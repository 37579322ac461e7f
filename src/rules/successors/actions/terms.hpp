#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/successors/model/fighter.hpp"

// What special rules and the umpire do to the dice of one attack, in melee or by shooting.

namespace astragal::successors {

/// The conditions that hold for whoever faces these troops.
Circumstances against(const Troop& enemy);

/// Dice to kill: how many, and the score that each needs.
struct Throw {
    int count = 0;
    int needs = 0;
};

/// How a throw came out.
struct Scored {
    Throw last;       ///< The handful that the attack's own note shows.
    int kills = 0;    ///< Of that handful.
    int earlier = 0;  ///< Of the one before it, if misses were rolled again.

    [[nodiscard]] int total() const { return kills + earlier; }
};

struct Terms {
    Modifiers dice;
    Modifiers hit;
    Modifiers rerolls;
    Modifiers kills;

    void add_attackers(const Troop& troop, Circumstances now, const RuleData& rules);
    void add_victims(const Troop& troop, Circumstances now, const RuleData& rules);

    /// The number of dice. The log is told if it is not `usual`.
    int count(std::string_view who, int usual, Log& log) const;
    /// Rolls them, and then any misses that may be rolled again.
    Scored roll(std::string_view who, Throw usual, Harm harm, Dice& thrown, Log& log) const {
        if (!dice.empty() || !hit.empty() || !rerolls.empty())
            return roll_modified(who, usual, harm, thrown, log);
        return {usual, thrown.successes(usual.count, usual.needs, harm.rolled_by(who))};
    }
    /// How many more kills these terms are worth on average, before any multiplier.
    [[nodiscard]] double worth(Throw usual) const;

    /// Completes `modifiers`, so that with the last handful's kills they add up to the result. That
    /// is no less than none, and no more than the victim's `strength` if it is known.
    int settle(Scored scored, Modifiers& modifiers, std::optional<int> strength, Harm harm,
               RuleId rule) const {
        modifiers.add_if(true, {"from the first roll", scored.earlier, rule});
        for (const Modifier& modifier : kills) modifiers.push_back(modifier);
        const int sum = scored.kills + modifiers.total();
        if (sum < 0) {
            modifiers.push_back({"no fewer than none", -sum, su(50)});
            return 0;
        }
        const int spare = std::max(sum - strength.value_or(sum), 0);
        if (spare > 0) modifiers.push_back(harm.less(spare, rule));
        return sum - spare;
    }

private:
    Scored roll_modified(std::string_view who, Throw usual, Harm harm, Dice& thrown,
                         Log& log) const;
};

/// The score that a d6 needs once `modifiers` are added to it. 1 is always made, and 7 never.
inline int score_with(int usual, const Modifiers& modifiers) {
    return std::clamp(usual - modifiers.total(), Score::least, Score::most);
}

}  // namespace astragal::successors

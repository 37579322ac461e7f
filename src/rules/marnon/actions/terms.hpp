#pragma once

#include "game/log.hpp"
#include "game/umpire_modifier.hpp"
#include "rules/marnon/model/troops.hpp"

// MA-45, MA-46: what the umpire and special rules do to a roll.

namespace astragal::marnon {

/// A unit that rolls, the enemy if there is one, and what is going on as the first sees it.
struct Encounter {
    const Troops& roller;
    const Troops* enemy = nullptr;
    Circumstances occasion{};
};

/// The modifiers and re-rolls of one roll.
class Terms {
public:
    /// `umpire` must outlast this.
    Terms(On roll, const Encounter& encounter, const RuleData& rules, const UmpireModifier& umpire);
    Terms(On roll, const Encounter& encounter, const RuleData& rules);

    Modifiers modifiers;

    /// The score needed on a d6, where 7 is never made.
    [[nodiscard]] int needs(int usual) const { return std::clamp(usual - modifiers.total(), 1, 7); }

    /// For the drill. It takes re-rolls to be spent on the mean number of failures.
    [[nodiscard]] double mean_successes(int count, int usual) const;

    /// Gives the successes of `count` tries, and of any failures that may be rolled again, each
    /// once. `attempt(tries, made)` rolls and tells some tries, after `made` successes.
    template <class Attempt>
    int successes(int count, std::string_view who, Log& log, Attempt attempt) {
        const int made = attempt(count, 0);
        const int again = spend_rerolls(count - made, who, log);
        return again == 0 ? made : made + attempt(again, made);
    }

private:
    void add_rules(On roll, const SpecialSet& held, Circumstances now, const Specials& specials);
    int spend_rerolls(int failed, std::string_view who, Log& log);

    Modifiers rerolls_;
    int spent_ = 0;
};

/// The dice of a volley or a melee, where there would be `usual` but for special rules.
int dice_for(int usual, const Encounter& encounter, std::string_view who, const RuleData& rules,
             Log& log);

}  // namespace astragal::marnon

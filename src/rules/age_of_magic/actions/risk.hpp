#pragma once

#include "game/umpire_modifier.hpp"
#include "rules/age_of_magic/model/party.hpp"

// Every roll is a leader's, who chooses how many dice to risk on it (AM-2, AM-3).

namespace astragal::age_of_magic {

/// One leader's part in a roll.
struct Stake {
    std::string_view who{};
    int basic = 0;
    int risk = 0;

    /// AM-2: the result. `what` says what the dice are for.
    int roll(const char* what, const RuleData& rules, Dice& dice, Log& log) const;
};

/// All of a stake that sways its odds, and so the key of a stage.
struct Wager {
    int basic;
    int risk;
};

/// AM-3: the most that he may risk in a battle without the game master's leave. `extra` is what
/// special rules add to that.
int most_risk_on(int basic, const RuleData& rules, int extra = 0);
int most_risk_opposed(int basic, const RuleData& rules, int extra = 0);

/// AM-3: what he has chosen, or else his cap. The log is told of a choice that is above the cap,
/// and of the special rules in `extra` that have changed it.
int risk_taken(std::optional<int> chosen, int cap, const Modifiers& extra, std::string_view who,
               Log& log);

/// The same stake with those added to its basic value, as the log is told if there are any.
Stake modified(Stake stake, const Modifiers& modifiers, Log& log);

/// AM-28: lists the umpire's modifier.
void describe_modifier(const FactList& facts, UmpireModifier& umpire,
                       std::optional<std::string_view> also_under = std::nullopt);

/// Lists the risk of a calculation, which must be given.
void describe_risk(FactList& facts, int& risk, std::string_view help, const RuleData& rules);
/// Lists the risk of an action, which may be left out.
void describe_risk(FactList& facts, std::optional<int>& risk, const RuleData& rules);
void describe_basic_value(FactList& facts, int& basic, std::string_view help);

}  // namespace astragal::age_of_magic

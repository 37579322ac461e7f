#include "odds/match_ups.hpp"

#include "odds/outcomes.hpp"

namespace astragal {

Matchmaker::Matchmaker(const Rules& rules)
    : how_(rules.match_ups().value()), procedure_(rules.procedure(how_.procedure)) {}

MatchUp Matchmaker::solve(const Contender& attacker, const Contender& defender,
                          std::int64_t most_work) const {
    const Situation fight = fight_of(attacker, defender);
    const std::size_t ending = outcome_called(how_.outcome, fight);
    return result_of(fight.outcomes[ending], exact_odds_of(fight, ending, most_work));
}

MatchUp Matchmaker::estimate(const Contender& attacker, const Contender& defender,
                             const SamplePlan& plan) const {
    const Situation fight = fight_of(attacker, defender);
    const std::size_t ending = outcome_called(how_.outcome, fight);
    const auto [odds, rolls] = estimate_odds(fight, plan);
    MatchUp result = result_of(fight.outcomes[ending], odds[ending]);
    result.sampled = rolls;
    return result;
}

Situation Matchmaker::fight_of(const Contender& attacker, const Contender& defender) const {
    std::vector<std::string> words;
    words.reserve(attacker.arguments.size() + defender.arguments.size());
    for (const std::string& word : attacker.arguments) words.push_back("attacker" + word);
    for (const std::string& word : defender.arguments) words.push_back("defender" + word);
    return procedure_.with(words);
}

MatchUp Matchmaker::result_of(const Outcome& outcome, const Chances& chances) const {
    MatchUp result;
    for (const auto& [value, chance] : chances) {
        const std::string ending = outcome.spell(value);
        (ending == how_.attacker_wins   ? result.attacker_wins
         : ending == how_.defender_wins ? result.defender_wins
                                        : result.neither) += chance;
    }
    return result;
}

}  // namespace astragal

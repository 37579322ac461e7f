#include "odds/match_ups.hpp"

namespace astragal {
namespace {

MatchUp solve_one(const Procedure& procedure, const MatchUps& how,
                  std::span<const std::string> words) {
    const Situation situation = procedure.with(words);
    const auto outcome = std::ranges::find(situation.outcomes, how.outcome, &Outcome::name);
    const Odds odds = exact_odds(situation);
    MatchUp result;
    for (const auto& [value, chance] :
         odds.at(static_cast<std::size_t>(outcome - situation.outcomes.begin()))) {
        const std::string ending = outcome->spell(value);
        (ending == how.attacker_wins   ? result.attacker_wins
         : ending == how.defender_wins ? result.defender_wins
                                       : result.neither) += chance;
    }
    return result;
}

}  // namespace

std::vector<std::vector<MatchUp>> match_up(const Rules& rules, std::span<const Contender> attackers,
                                           std::span<const Contender> defenders,
                                           const std::function<void(std::int64_t)>& progress) {
    const MatchUps how = rules.match_ups().value();
    const std::vector<Procedure> procedures = rules.procedures();
    const Procedure& procedure = choose_named("procedure", how.procedure, procedures);
    std::map<std::vector<std::string>, MatchUp> known;
    std::vector<std::vector<MatchUp>> rows;
    for (const Contender& attacker : attackers) {
        std::vector<MatchUp>& row = rows.emplace_back();
        for (const Contender& defender : defenders) {
            std::vector<std::string> words;
            words.reserve(attacker.arguments.size() + defender.arguments.size());
            for (const std::string& word : attacker.arguments) words.push_back("attacker" + word);
            for (const std::string& word : defender.arguments) words.push_back("defender" + word);
            const auto [cell, is_new] = known.try_emplace(words);
            if (is_new) {
                cell->second =
                    refused_at(fmt::format("{} against {}", attacker.name, defender.name),
                               [&] { return solve_one(procedure, how, words); });
            }
            row.push_back(cell->second);
        }
        progress(std::ssize(rows));
    }
    return rows;
}

}  // namespace astragal

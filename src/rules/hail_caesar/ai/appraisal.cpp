#include "rules/hail_caesar/ai/appraisal.hpp"

#include "dice/seeded_dice.hpp"

namespace astragal::hail_caesar {
namespace {

constexpr std::uint32_t throws = 12;

/// Calls `visit` with the result of each throw.
template <class Facts, class Visit>
void try_out(const Facts& facts, const RuleData& rules, Visit visit) {
    Log unheard;
    for (std::uint32_t each = 0; each < throws; ++each) {
        SeededDice dice({.game = each});
        visit(facts.resolve(rules, dice, unheard));
    }
}

}  // namespace

double harm_of(const Forces& forces, const action::Shoot& shot) {
    const Volley volley{forces.fighter(shot.unit), forces.fighter(shot.target), shot.aim};
    double harm = 0;
    try_out(volley, forces.rules(), [&](const Volley::Result& result) {
        harm += result.casualties;
        if (result.effect == Effect::breaks) harm += 3;
        if (disorders(result.effect) || goes_back(result.effect)) harm += 0.5;
    });
    return harm / throws;
}

Prospects prospects_in(const Combat& round, Winner side) {
    const Ending ruin =
        side == Winner::attacker ? Ending::attacker_breaks : Ending::defender_breaks;
    Prospects sum;
    try_out(round, *round.engagement.rules, [&](const FightResult& result) {
        const Verdict& verdict = result.last.verdict;
        if (verdict.winner != Winner::draw) sum.edge += verdict.winner == side ? 1 : -1;
        if (verdict.ending == ruin || verdict.ending == Ending::both_break) ++sum.ruin;
    });
    return {sum.edge / throws, sum.ruin / throws};
}

double chance_of_escape(const Forces& forces, const action::Evade& evasion) {
    if (!evasion.needs) return 0;
    double escapes = 0;
    try_out(evasion.dice(forces), forces.rules(), [&](int moves) {
        if (moves >= *evasion.needs) ++escapes;
    });
    return escapes / throws;
}

}  // namespace astragal::hail_caesar

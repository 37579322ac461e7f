#include "dice/rounds/referee.hpp"

namespace astragal::rounds {
namespace {

constexpr std::array every_standing{Standing::holding, Standing::leaving, Standing::broken};

/// The best standing of a side that leads to the same as `own`, whatever the enemy's.
Standing best_alike(const Judgment& judgment, Side side, Standing own) {
    const auto result = [&](Standing ours, Standing theirs) {
        return (side == Side::first ? judgment.after(ours, theirs) : judgment.after(theirs, ours))
            .result;
    };
    return *std::ranges::find_if(every_standing, [&](Standing other) {
        return std::ranges::all_of(every_standing, [&](Standing theirs) {
            return result(other, theirs) == result(own, theirs);
        });
    });
}

}  // namespace

Referee::Referee(const PackedRules& rules, PerSide<SideTable>& sides, OddsContext& context)
    : rules_(&rules), sides_(&sides), context_(&context), arena_(context), by_blows_(context) {}

Id Referee::judge_anew(Hurt first, Hurt second) {
    context_->spend(work_of::a_rule);
    const SideTable& firsts = (*sides_)[Side::first];
    const SideTable& seconds = (*sides_)[Side::second];
    const Packed verdict = rules_->judge(seconds.harm(second), firsts.harm(first),
                                         firsts.seen(first.force), seconds.seen(second.force));
    const auto [known, is_new] = by_verdict_.try_emplace(verdict, static_cast<Id>(judgments()));
    if (is_new) judgments_.push_back(&arena_.keep(judgment_on(verdict)));
    by_blows_.set(first.blow, second.blow, known->second);
    return known->second;
}

Judgment Referee::judgment_on(Packed verdict) {
    context_->spend(work_of::a_pairing);
    Judgment judgment{};
    for (const Standing first : every_standing) {
        for (const Standing second : every_standing) {
            const Packed next = rules_->conclude(verdict, first, second);
            judgment.next[index_of(first)][index_of(second)] = {number({next}),
                                                                rules_->is_over(next)};
        }
    }
    for (const Side side : both_sides) {
        Trial trial{rules_->as_felt(side, verdict)};
        for (const Standing own : every_standing)
            trial.counts_as[index_of(own)] = best_alike(judgment, side, own);
        judgment.trials[side] = (*sides_)[side].number(trial);
    }
    return judgment;
}

}  // namespace astragal::rounds

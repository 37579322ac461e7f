#include "game/vocabulary.hpp"

namespace astragal {
namespace {

ConditionSet with_implications(ConditionSet set, std::span<const ConditionTerm> conditions) {
    for (ConditionSet before; std::exchange(before, set).bits != set.bits;) {
        for (const ConditionTerm& condition : conditions) {
            if (set.has(condition.term.place)) set.add(condition.implies);
        }
    }
    return set;
}

}  // namespace

bool Vocabulary::can_arise(const RollTerm& roll, ConditionSet required,
                           ConditionSet forbidden) const {
    return std::ranges::any_of(roll.occasions, [&](Occasion occasion) {
        occasion.maybe.add(occasion.always);
        occasion.always.add(required);
        const ConditionSet holding = with_implications(occasion.always, conditions);
        const auto is_at_odds = [&](const ConditionTerm& each) {
            return holding.has(each.term.place) && holding.has_any(each.excludes);
        };
        return occasion.maybe.has_all(holding) && !holding.has_any(forbidden) &&
               std::ranges::none_of(conditions, is_at_odds);
    });
}

}  // namespace astragal

#include "engine/wire/odds.hpp"

#include <numeric>

#include "dice/enumerated_dice.hpp"
#include "engine/limits.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/log.hpp"
#include "engine/wire/values.hpp"
#include "game/idle.hpp"
#include "odds/outcomes.hpp"

namespace astragal {
namespace {

std::vector<std::size_t> outcomes_wanted(const protocol::OddsRequest& request,
                                         const Situation& situation) {
    if (request.outcome && request.together) refuse("outcome cannot go with together");
    if (request.outcome) return {outcome_called(*request.outcome, situation)};
    if (request.together) {
        const auto [first, second] = refused_at(
            "together", [&] { return two_outcomes_called(*request.together, situation); });
        return {first, second};
    }
    std::vector<std::size_t> all(situation.outcomes.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return all;
}

protocol::Outcome wire_outcome(const Outcome& outcome, const Chances& chances,
                               std::optional<std::int64_t> rolls) {
    const auto wire_chance = [&](const auto& each) {
        return protocol::Chance{outcome.spell(each.first), each.second};
    };
    return {
        .name = outcome.name,
        .title = outcome.title(),
        .is_exact = !rolls,
        .kind = outcome.kind,
        .mean = outcome.kind == ValueKind::number ? std::optional(mean_of(chances)) : std::nullopt,
        .chances = list_of(chances, wire_chance),
        .sampled = rolls};
}

protocol::Prospect wire_prospect(const Prospect& each) {
    return {each.choice, each.mean, each.deviation, each.low, each.median, each.high, each.nothing};
}

}  // namespace

OddsQuestion::OddsQuestion(const protocol::OddsRequest& request, const Rulebook& book)
    : situation_(situation_in(request, book)),
      wanted_(outcomes_wanted(request, situation_)),
      is_together_(request.together.has_value()) {}

std::optional<protocol::Odds> OddsQuestion::solve(std::int64_t most_work) const try {
    if (is_together_) {
        const JointChances joint = joint_odds(situation_, wanted_[0], wanted_[1], most_work);
        if (joint.size() > limits::pairs_together) return std::nullopt;
        return answer(joint, std::nullopt);
    }
    if (wanted_.size() > 1) return answer(exact_odds(situation_, most_work), std::nullopt);
    return answer(Odds{exact_odds_of(situation_, wanted_[0], most_work)}, std::nullopt);
} catch (const TooManyWays&) {
    return std::nullopt;
}

protocol::Odds OddsQuestion::estimate(const SamplePlan& plan) const {
    if (is_together_) {
        const auto [joint, rolls] = estimate_joint_odds(situation_, wanted_[0], wanted_[1], plan);
        return answer(joint, rolls);
    }
    const auto [odds, rolls] = estimate_odds(situation_, plan);
    return answer(wanted_.size() > 1 ? odds : Odds{odds[wanted_[0]]}, rolls);
}

protocol::Odds OddsQuestion::answer(const Odds& odds, Rolls rolls) const {
    protocol::Odds told{.sampled = rolls,
                        .notes = list_of(idle_notes(situation_), wire_event),
                        .has_more = wanted_.size() < situation_.outcomes.size()};
    for (std::size_t i = 0; i < odds.size(); ++i)
        told.outcomes.push_back(wire_outcome(situation_.outcomes[wanted_[i]], odds[i], rolls));
    return told;
}

protocol::Odds OddsQuestion::answer(const JointChances& joint, Rolls rolls) const {
    const Outcome& first = situation_.outcomes[wanted_[0]];
    const Outcome& second = situation_.outcomes[wanted_[1]];
    protocol::Odds told = answer(margins_of(joint), rolls);
    told.together = list_of(joint, [&](const auto& each) {
        const auto& [values, chance] = each;
        return protocol::JointChance{first.spell(values.first), second.spell(values.second),
                                     chance};
    });
    return told;
}

protocol::Advice wire_advice(const Advice& advice) {
    return {.parameter = advice.parameter,
            .outcome = advice.outcome.name,
            .kind = advice.outcome.kind,
            .prospects = list_of(advice.prospects, wire_prospect),
            .sampled = advice.sampled};
}

}  // namespace astragal

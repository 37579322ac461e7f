#include "formats/results_json.hpp"

#include <boost/json/array.hpp>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/value.hpp>

namespace astragal {

namespace json = boost::json;

json::object step_json(const Event& step) {
    json::array rules;
    for (const RuleId rule : step.rules) rules.emplace_back(rule.text());
    json::object object{{"text", step.text}, {"rules", std::move(rules)}};
    if (step.dice) {
        object["dice"] = json::array(step.dice->faces.begin(), step.dice->faces.end());
        object["rolled"] = step.dice->value;
    }
    json::array modifiers;
    for (const NotedModifier& modifier : step.modifiers) {
        modifiers.push_back(json::object{
            {"why", modifier.why}, {"value", modifier.value}, {"rule", modifier.rule.text()}});
    }
    if (!modifiers.empty()) object["modifiers"] = std::move(modifiers);
    return object;
}

json::object odds_json(const Situation& situation, const Odds& odds) {
    const json::storage_ptr memory = json::make_shared_resource<json::monotonic_resource>();
    json::object all(odds.size(), memory);
    json::object means(odds.size(), memory);
    for (std::size_t i = 0; i < odds.size(); ++i) {
        const Outcome& outcome = situation.outcomes[i];
        json::object chances(odds[i].size(), memory);
        for (const auto& [value, chance] : odds[i]) chances.emplace(outcome.spell(value), chance);
        all.emplace(outcome.name, std::move(chances));
        if (outcome.kind == ValueKind::number) means.emplace(outcome.name, mean_of(odds[i]));
    }
    json::object both(memory);
    both.emplace("odds", std::move(all));
    both.emplace("means", std::move(means));
    return both;
}

json::object advice_json(const Advice& advice) {
    json::array prospects;
    for (const Prospect& each : advice.prospects) {
        prospects.push_back(json::object{{"choice", each.choice},
                                         {"mean", each.mean},
                                         {"deviation", each.deviation},
                                         {"low", each.low},
                                         {"median", each.median},
                                         {"high", each.high},
                                         {"nothing", each.nothing}});
    }
    return {{"parameter", advice.parameter},
            {"outcome", advice.outcome.name},
            {"kind", name_of(advice.outcome.kind)},
            {"prospects", std::move(prospects)}};
}

}  // namespace astragal

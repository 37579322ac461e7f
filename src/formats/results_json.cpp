#include "formats/results_json.hpp"

#include <boost/json/array.hpp>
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
    json::object all;
    json::object means;
    for (std::size_t i = 0; i < odds.size(); ++i) {
        const Outcome& outcome = situation.outcomes[i];
        json::object& chances = all[outcome.name].emplace_object();
        for (const auto& [value, chance] : odds[i]) chances[outcome.spell(value)] = chance;
        if (outcome.kind == ValueKind::number) means[outcome.name] = mean_of(odds[i]);
    }
    return {{"odds", std::move(all)}, {"means", std::move(means)}};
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

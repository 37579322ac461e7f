#include "engine/wire/reference.hpp"

#include "engine/wire/steps.hpp"
#include "formats/ledger.hpp"
#include "formats/scenario_file.hpp"
#include "game/idle.hpp"
#include "players/player.hpp"
#include "rules/registry/registry.hpp"
#include "session/loading.hpp"

namespace astragal {
namespace {

json::object rule_set_json(const RuleSet& set) {
    return {{"name", set.name}, {"title", ledger_of(Rulebook(set)).title}};
}

json::object shipped_json(const ShippedScenario& shipped) {
    const Opening opening = open_scenario(shipped_source(shipped.path));
    const Scenario& scenario = opening.game->scenario();
    PerSide<int> units{};
    for (const RosterEntry& entry : opening.game->picture(std::nullopt).entries) {
        if (!is_work(entry.emblem)) ++units[entry.side];
    }
    return {{"name", shipped.name},
            {"title", scenario.title},
            {"ruleSet", opening.book.set().name},
            {"briefing", scenario.briefing},
            {"sides", array_of(scenario.sides)},
            {"units", array_of(units)},
            {"turnLimit", scenario.turn_limit},
            {"hasGameMaster", scenario.has_game_master}};
}

json::object begun_json(const ShippedScenario& shipped) {
    const LoadedSave loaded = load_save(shipped_source(shipped.path));
    const Game& game = loaded.session.game();
    return {{"name", shipped.name},
            {"title", game.scenario().title},
            {"ruleSet", loaded.session.rulebook().set().name},
            {"sides", array_of(game.scenario().sides)},
            {"turn", game.progress().turn},
            {"hasGameMaster", game.scenario().has_game_master}};
}

json::object procedure_json(const Procedure& procedure) {
    return {{"name", procedure.name},
            {"summary", procedure.summary},
            {"example", array_of(split(procedure.example))},
            {"notes", procedure.notes},
            {"choices", array_of(procedure.choices,
                                 [](const Choice& each) { return json::string(each.parameter); })},
            {"parameters", array_of(procedure.parameters, parameter_json)}};
}

json::object reference_table_json(const Table& table) {
    return {{"title", table.title},
            {"headings", array_of(table.headings)},
            {"rows", array_of(table.rows, [](const auto& row) { return array_of(row); })}};
}

json::object outcome_json(const Outcome& outcome, const Chances& chances, bool is_exact) {
    const auto chance_json = [&](const auto& each) {
        return json::object{{"value", outcome.spell(each.first)}, {"chance", each.second}};
    };
    std::optional<double> mean;
    if (outcome.kind == ValueKind::number) mean = mean_of(chances);
    return {{"name", outcome.name},  {"title", outcome.title()},
            {"isExact", is_exact},   {"kind", name_of(outcome.kind)},
            {"mean", or_null(mean)}, {"chances", array_of(chances, chance_json)}};
}

}  // namespace

json::object catalogue_json() {
    std::vector<std::string> computers = names_of<PlayerKind>();
    std::erase(computers, name_of(PlayerKind::human));
    return {{"ruleSets", array_of(rule_sets(), rule_set_json)},
            {"scenarios", array_of(shipped_scenarios(), shipped_json)},
            {"saves", array_of(shipped_saves(), begun_json)},
            {"computers", array_of(computers)}};
}

json::object rule_json(const RuleText& rule) {
    const auto clause_json = [](const Clause& clause) {
        return json::object{{"origin", clause.origin}, {"text", clause.text}};
    };
    return {{"id", rule.id},
            {"origin", rule.origin},
            {"text", rule.text.text},
            {"clauses", array_of(clauses_of(rule), clause_json)},
            {"isAmended", rule.is_amended}};
}

json::object ledger_json(const Rulebook& book) {
    const Ledger ledger = ledger_of(book);
    return {{"name", book.set().name},
            {"title", ledger.title},
            {"credit", ledger.credit.text},
            {"origins", origins_explained},
            {"rules", array_of(ledger.rules, rule_json)},
            {"amendments", array_of(ledger.amendments, &Amendment::text)}};
}

json::object rulebook_json(const Rulebook& book) {
    json::object object = ledger_json(book);
    object["procedures"] = array_of(book.rules().procedures(), procedure_json);
    object["tables"] = array_of(book.rules().sheet().reference, reference_table_json);
    return object;
}

json::object parameter_json(const Parameter& parameter) {
    return {{"name", parameter.name},
            {"help", parameter.help},
            {"kind", name_of(parameter.kind)},
            {"least", parameter.least},
            {"most", parameter.most},
            {"choices", array_of(parameter.choices)},
            {"required", parameter.required},
            {"fallback", or_null(parameter.fallback)},
            {"mostItems", parameter.most_items},
            {"isListed", parameter.is_listed}};
}

json::object outcomes_json(const Situation& situation, const Odds& odds,
                           std::optional<std::int64_t> rolls) {
    json::array outcomes;
    for (std::size_t i = 0; i < odds.size(); ++i)
        outcomes.push_back(outcome_json(situation.outcomes[i], odds[i], !rolls));
    return {{"outcomes", std::move(outcomes)},
            {"sampled", or_null(rolls)},
            {"notes", array_of(idle_notes(situation), log_entry_json)}};
}

}  // namespace astragal

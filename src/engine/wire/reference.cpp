#include "engine/wire/reference.hpp"

#include "engine/wire/page_facts.hpp"
#include "engine/wire/parameters.hpp"
#include "engine/wire/special_rules.hpp"
#include "engine/wire/values.hpp"
#include "formats/scenario_file.hpp"
#include "lab/trial.hpp"
#include "rules/registry/registry.hpp"
#include "session/loading.hpp"

namespace astragal {
namespace {

protocol::ListedRuleSet wire_rule_set(const RuleSet& set) {
    return {.name = std::string(set.name),
            .title = ledger_of(Rulebook(set)).title,
            .short_title = page_facts_of(set).short_title};
}

protocol::ShippedScenario wire_scenario(const ShippedScenario& shipped) {
    const Opening opening = open_scenario(shipped_source(shipped.path));
    const Scenario& scenario = opening.game->scenario();
    PerSide<int> units{};
    for (const RosterEntry& entry : opening.game->picture(std::nullopt).entries) {
        if (!is_work(entry.emblem)) ++units[entry.side];
    }
    return {.name = shipped.name,
            .title = scenario.title,
            .rule_set = std::string(opening.book.set().name),
            .briefing = scenario.briefing,
            .sides = scenario.sides,
            .units = units,
            .turn_limit = scenario.turn_limit,
            .has_game_master = scenario.has_game_master};
}

protocol::ShippedSave wire_save(const ShippedScenario& shipped) {
    const LoadedSave loaded = load_save(shipped_source(shipped.path));
    const Game& game = loaded.session.game();
    return {.name = shipped.name,
            .title = game.scenario().title,
            .rule_set = std::string(loaded.session.rulebook().set().name),
            .sides = game.scenario().sides,
            .turn = game.progress().turn,
            .has_game_master = game.scenario().has_game_master};
}

protocol::Level wire_level(PlayerKind kind) {
    return {.name = name_of(kind),
            .looks_ahead = kind > PlayerKind::drill,
            .usual_games = Design::of({{kind, kind}}, std::nullopt, std::nullopt, 0).games};
}

protocol::RuleOrigin wire_origin(const std::string& origin) {
    return Codec<protocol::RuleOrigin>::read({origin});
}

protocol::Procedure wire_procedure(const Procedure& procedure) {
    return {.name = procedure.name,
            .summary = procedure.summary,
            .example = texts_of(split(procedure.example)),
            .notes = procedure.notes,
            .choices = list_of(procedure.choices, &Choice::parameter),
            .parameters = wire_parameters(procedure.parameters)};
}

/// A title may end with a key to its cells, in brackets. A few words there are part of its name.
protocol::ReferenceTable wire_reference_table(const Table& table) {
    constexpr std::size_t shortest_key = 22;
    const std::string& title = table.title;
    protocol::ReferenceTable told{
        .title = title, .name = title, .headings = table.headings, .rows = table.rows};
    const std::size_t space = title.find(" (");
    if (space != std::string::npos && title.ends_with(')') && title.size() - space > shortest_key) {
        told.name = title.substr(0, space);
        told.key = title.substr(space + 1);
    }
    return told;
}

}  // namespace

protocol::Catalogue wire_catalogue() {
    std::vector<PlayerKind> computers(every<PlayerKind>.begin(), every<PlayerKind>.end());
    std::erase(computers, PlayerKind::human);
    const Players usual = Design{}.players;
    return {.rule_sets = list_of(rule_sets(), wire_rule_set),
            .scenarios = list_of(shipped_scenarios(), wire_scenario),
            .saves = list_of(shipped_saves(), wire_save),
            .computers = list_of(computers, name_of<PlayerKind>),
            .levels = list_of(computers, wire_level),
            .usual_players = {{name_of(usual[Side::first]), name_of(usual[Side::second])}}};
}

protocol::Rule wire_rule(const RuleText& rule) {
    const auto wire_clause = [](const Clause& clause) {
        return protocol::Clause{wire_origin(clause.origin), clause.text};
    };
    return {.id = rule.id,
            .origin = wire_origin(rule.origin),
            .text = rule.text.text,
            .clauses = list_of(clauses_of(rule), wire_clause),
            .is_amended = rule.is_amended};
}

protocol::Ledger wire_ledger(const Rulebook& book) {
    const Ledger ledger = ledger_of(book);
    return {.name = std::string(book.set().name),
            .title = ledger.title,
            .credit = ledger.credit.text,
            .origins = std::string(origins_explained),
            .rules = list_of(ledger.rules, wire_rule),
            .amendments = list_of(ledger.amendments, &Amendment::text),
            .special_rules = wire_special_rules(book)};
}

protocol::Rulebook wire_rulebook(const Rulebook& book) {
    return {wire_ledger(book), list_of(book.rules().procedures(), wire_procedure),
            list_of(book.rules().sheet().reference, wire_reference_table), wire_types(book)};
}

}  // namespace astragal

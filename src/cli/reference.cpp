// The commands that look things up: rules, sheet and scenarios.

#include <boost/json/array.hpp>
#include <boost/json/value.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/cards.hpp"
#include "cli/commands.hpp"
#include "cli/print.hpp"
#include "formats/scenario_file.hpp"
#include "formats/sheet_html.hpp"
#include "formats/toml.hpp"
#include "platform/read_file.hpp"
#include "rules/registry/registry.hpp"

namespace astragal {
namespace {

namespace json = boost::json;

void list_rule_sets(const Invocation& call, Console& console) {
    if (call.has("--data") || call.has("--house"))
        refuse("name a rule set: astragal rules RULESET");
    json::array listed;
    for (const RuleSet& set : rule_sets()) {
        const Rulebook book(set);
        const Ledger ledger = ledger_of(book);
        Table table{fmt::format("{}: {}", set.name, ledger.title), {"", ""}};
        json::array names;
        for (const Procedure& procedure : book.rules().procedures()) {
            table.rows.push_back({procedure.name, procedure.summary});
            names.emplace_back(procedure.name);
        }
        listed.push_back(json::object{{"name", set.name},
                                      {"title", ledger.title},
                                      {"credit", ledger.credit.text},
                                      {"procedures", std::move(names)}});
        if (call.has("--json")) continue;
        print_table(console.out, table);
        print_wrapped(console.out, ledger.credit.text, "  ");
        *console.out.stream << '\n';
    }
    if (call.has("--json")) print_json(console.out, {{"rulesets", std::move(listed)}});
}

}  // namespace

void print_document(const Invocation& call, Console& console, std::string_view kind,
                    const std::string& text) {
    if (call.has("--json")) {
        print_json(console.out, {{kind, text}});
    } else {
        *console.out.stream << text;
    }
}

Rulebook rulebook_for(const Invocation& call) {
    std::vector<ArmyFile> armies;
    for (const char* option : {"--army", "--enemy"}) {
        if (const auto word = call.value(option)) armies.push_back(find_army(*word));
    }
    return rulebook_for(call, find_rule_set(call.words.front()), armies);
}

Rulebook rulebook_for(const Invocation& call, const RuleSet& set,
                      std::span<const ArmyFile> armies) {
    return rulebook_with(set, armies, call.house_rules());
}

void rules_command(const Invocation& call, Console& console) {
    if (call.words.empty()) {
        list_rule_sets(call, console);
        return;
    }
    const Rulebook book = rulebook_for(call);
    const bool is_one = call.words.size() == 2;
    if (call.has("--data")) {
        if (is_one)
            refuse("--data prints a whole rule set, so leave out {}", in_quotes(call.words[1]));
        print_document(call, console, "toml", book.data_as_toml());
        return;
    }
    const Ledger ledger = ledger_of(book);
    const auto rules = is_one ? std::span(&ledger.find(call.words[1]), 1) : std::span(ledger.rules);
    if (call.has("--json")) {
        json::array listed;
        for (const RuleText& rule : rules) {
            listed.push_back(
                json::object{{"id", rule.id}, {"origin", rule.origin}, {"text", rule.text.text}});
        }
        print_json(console.out, {{"rules", std::move(listed)}});
        return;
    }
    if (!is_one) {
        *console.out.stream << styled(console.out, Style::bold, ledger.title) << '\n';
        print_wrapped(console.out, ledger.credit.text);
        print_wrapped(console.out, origins_explained);
        if (!ledger.amendments.empty()) print_wrapped(console.out, ledger.house_rules());
        *console.out.stream << '\n';
    }
    for (const RuleText& rule : rules) {
        print_wrapped(console.out, rule.text.text,
                      fmt::format("{:<6} {:<7} ", marked_id(rule), rule.origin));
    }
    if (is_one && rules.front().is_amended) print_wrapped(console.out, ledger.house_rules());
}

Subject subject_for(const Invocation& call) {
    const std::string& word = call.words.front();
    std::vector<std::string> names;
    for (const RuleSet& set : rule_sets()) names.emplace_back(set.name);
    if (find_name(word, names)) return {rulebook_for(call)};
    const auto army_subject = [&](const ArmyFile& file) {
        std::vector files{file};
        if (call.words.size() > 1) files.push_back(find_army(call.words.back()));
        Subject subject{rulebook_for(call, *file.set, files)};
        subject.army = muster_army(file, subject.book);
        if (files.size() > 1) subject.enemy = muster_army(files.back(), subject.book);
        return subject;
    };
    if (side_named_in(word) || is_army_list(word)) return army_subject(find_army(word));
    if (!is_path(word)) {
        for (const ShippedScenario& scenario : shipped_scenarios()) names.push_back(scenario.name);
        for (const ShippedScenario& list : shipped_lists()) names.push_back(list.name);
        choose_name("rule set, scenario or file", word, names);
    }
    Source source = find_source(word);
    Tree file = parse_toml(source);
    if (is_army(file)) return army_subject(army_in(source));
    Opening opening = open_parsed(std::move(source), std::move(file), call.house_rules());
    return {opening.book, std::move(opening)};
}

void sheet_command(const Invocation& call, Console& console) {
    const auto [book, opening, army, enemy] = subject_for(call);
    print_document(call, console, "html",
                   army      ? cards_html(book, army_cards(*army, book))
                   : opening ? sheet_html(*opening, *opening->game)
                             : sheet_html(book));
}

void scenarios_command(const Invocation& call, Console& console) {
    const std::vector<ShippedScenario> shipped = shipped_scenarios();
    if (!call.words.empty()) {
        const Source file =
            shipped_source(choose_named("scenario", call.words.front(), shipped).path);
        print_document(call, console, "toml", file.text);
        return;
    }
    Table table{"", {"Name", "Rules", "Units", "Title", "Sides"}};
    json::array listed;
    for (const ShippedScenario& each : shipped) {
        const Opening opening = open_scenario(shipped_source(each.path));
        const Scenario& scenario = opening.game->scenario();
        const std::size_t units = opening.game->picture(std::nullopt).pieces.size();
        table.rows.push_back({each.name, std::string(opening.book.set().name),
                              std::to_string(units), scenario.title,
                              fmt::format("{}", fmt::join(scenario.sides, " v "))});
        listed.push_back(
            json::object{{"name", each.name},
                         {"ruleset", opening.book.set().name},
                         {"title", scenario.title},
                         {"sides", json::array(scenario.sides.begin(), scenario.sides.end())},
                         {"units", units}});
    }
    if (call.has("--json")) {
        print_json(console.out, {{"scenarios", std::move(listed)}});
    } else {
        print_table(console.out, table);
        for (const ShippedScenario& save : shipped_saves())
            *console.out.stream << fmt::format(
                "A game that is begun: astragal replay {0}, or play {0}\n", save.name);
    }
}

}  // namespace astragal

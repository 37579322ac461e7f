#include "engine/wire/workshop.hpp"

#include <set>

#include <sodium.h>

#include "armies/cards.hpp"
#include "armies/draft_sides.hpp"
#include "armies/options.hpp"
#include "armies/uses.hpp"
#include "engine/wire/army_lists.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/page_facts.hpp"
#include "engine/wire/reference.hpp"
#include "engine/wire/special_rules.hpp"
#include "engine/wire/unit_types.hpp"
#include "engine/wire/values.hpp"
#include "formats/scenario_file.hpp"
#include "formats/tree_json.hpp"

namespace astragal {
namespace {

std::size_t values_in(const protocol::Value& value) {
    std::size_t values = 1;
    if (const auto* object = value.if_object()) {
        for (const auto& entry : *object) values += values_in(entry.value());
    } else if (const auto* array = value.if_array()) {
        for (const protocol::Value& item : *array) values += values_in(item);
    }
    return values;
}

std::string bytes_in(const std::string& base64, std::string_view key) {
    std::vector<unsigned char> bytes(base64.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), base64.data(), base64.size(), nullptr, &size,
                          nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
        refuse("{}: this is not base64", key);
    bytes.resize(size);
    return {bytes.begin(), bytes.end()};
}

protocol::Form& part_at(protocol::Form& whole, std::string_view path) {
    protocol::Form* form = &whole;
    for (const std::string_view key : split(path, ".")) {
        const auto part = std::ranges::find(form->parts, key, &protocol::Form::key);
        if (part == form->parts.end()) throw std::logic_error(fmt::format("no form {}", path));
        form = &*part;
    }
    return *form;
}

protocol::Block wire_block(const Recruit& unit) {
    return {unit.name, unit.emblem, unit.width.value(), unit.depth.value()};
}

protocol::Skipped wire_skipped(const Skipped& entry) {
    return {entry.name, entry.why, entry.line > 0 ? std::optional(entry.line) : std::nullopt};
}

protocol::OptionSummary wire_summary(const UnitOption& option) {
    return {option.name, if_any(option.points, [](int points) { return points; }), option.effect(),
            option.is_taken()};
}

protocol::UnreadColumn wire_unread(const UnreadColumn& column) {
    return {column.heading, column.samples};
}

std::vector<protocol::ShippedArmy> shipped_armies(const Rulebook& book) {
    std::vector<protocol::ShippedArmy> armies;
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        if (!scenario.path.starts_with(fmt::format("{}/", book.set().name))) continue;
        for (const Side side : both_sides) {
            const ListedArmy army =
                muster_army(side_of_scenario(shipped_source(scenario.path), side), book);
            armies.push_back({.army = fmt::format("{}:{}", scenario.name, index_of(side) + 1),
                              .name = army.name,
                              .scenario = scenario.name,
                              .side = side,
                              .units = list_of(army.units, &Recruit::name)});
        }
    }
    return armies;
}

}  // namespace

Tree entry_in(const protocol::Entry& entry, std::string_view key) {
    constexpr std::size_t most_values = 50'000;
    const protocol::Value value(entry);
    if (values_in(value) > most_values)
        refuse("{}: it has more than the limit of {} values", key, most_values);
    return refused_at(key, [&] { return tree_in(value); });
}

ArmyList army_list_in(const protocol::ArmyList& list) {
    const auto file_in = [](const protocol::FileBytes& file) {
        return Source{file.name, bytes_in(file.bytes, "with")};
    };
    return {list.name,
            bytes_in(list.bytes, "bytes"),
            list.rule_set,
            list.encoding,
            house_in(list.house),
            list.enforce.value_or(false),
            list.columns.value_or(ColumnChoices{}),
            list_of(list.with.value_or(std::vector<protocol::FileBytes>()), file_in),
            list.sheet,
            list.columns.has_value()};
}

ArmyFile army_file_in(const protocol::Army& army, std::string_view key) {
    if (const auto* file = std::get_if<protocol::TextFile>(&army)) return army_in(source_of(*file));
    const auto& word = std::get<std::string>(army);
    const auto side = side_named_in(word);
    for (const ShippedScenario& list : shipped_lists()) {
        if (same_name(list.name, word)) return army_in(shipped_source(list.path));
    }
    if (!side) refuse("{}: expected a file, a shipped list, or a side such as raphia:1", key);
    return side_of_scenario(scenario_in(word.substr(0, word.rfind(':'))), *side);
}

protocol::Value wire_value(const Tree& tree) {
    return tree_json(tree, Decimals::as_numbers);
}

protocol::Entry wire_entry(const Tree& table) {
    return std::move(wire_value(table).as_object());
}

protocol::Entry entry_under(const RuleSet& set, Tree file) {
    file.set("rules", {std::string(set.name)});
    return wire_entry(file);
}

protocol::Form wire_form(const Form& form) {
    return {.key = form.key,
            .kind = form.kind,
            .required = form.required,
            .least = form.least,
            .most = form.most,
            .choices = form.choices,
            .parts = list_of(form.parts, wire_form)};
}

protocol::Problem wire_problem(const DraftProblem& problem) {
    protocol::Problem told{.text = problem.text};
    for (const Tree& step : problem.path) {
        if (const auto* index = step.as<std::int64_t>()) {
            told.path.emplace_back(*index);
        } else {
            told.path.emplace_back(step.text());
        }
    }
    // As TreeReader words it: "sides.units.troop is missing".
    constexpr std::string_view ending = " is missing";
    if (std::string_view keys = problem.text; keys.ends_with(ending)) {
        keys.remove_suffix(ending.size());
        told.missing.emplace(keys.substr(keys.find_last_of(" .") + 1));
    }
    return told;
}

protocol::ListedCommander wire_commander(const ListedCommander& commander, int points) {
    return {.name = commander.name,
            .leadership = if_any(commander.leadership, [](int leadership) { return leadership; }),
            .division = commander.division,
            .is_general = commander.general.value_or(false),
            .points = points};
}

protocol::Imported wire_imported(const Imported& imported) {
    const ListedArmy& army = imported.army;
    const Table table = army_table(army);
    std::vector<protocol::ListedUnit> units;
    for (std::size_t index = 0; index < army.units.size(); ++index) {
        const Recruit& unit = army.units[index];
        units.push_back({.name = unit.name,
                         .emblem = unit.emblem,
                         .values = texts_of(std::span(table.rows[index]).subspan(1)),
                         .points = points_of(unit),
                         .working = points_text(unit),
                         .unenforced = unit.listing.unenforced,
                         .inferred = imported.inferred[index],
                         .options = list_of(options_of(listed_entry(unit)), wire_summary)});
    }
    std::vector<protocol::ListedCommander> commanders;
    std::ranges::transform(army.commanders, imported.commanders_points,
                           std::back_inserter(commanders), wire_commander);
    return {.rule_set = std::string(imported.set->name),
            .name = army.name,
            .toml = imported.toml,
            .headings = texts_of(std::span(table.headings).subspan(1)),
            .sheets = imported.sheets.empty() ? std::nullopt : std::optional(imported.sheets),
            .joined = imported.joined.empty() ? std::nullopt : std::optional(imported.joined),
            .units = std::move(units),
            .commanders = std::move(commanders),
            .skipped = list_of(imported.skipped, wire_skipped),
            .notes = imported.notes,
            .points = imported.points,
            .offer = imported.offer.empty() ? std::nullopt : std::optional(imported.offer),
            .unread = list_of(imported.unread, wire_unread),
            .column_keys = imported.column_keys,
            .is_catalogue = imported.is_catalogue,
            .army = entry_under(*imported.set, army_entry(army)),
            .list = wire_entry(list_offering(army)),
            .limits = list_of(imported.limits, wire_limit)};
}

protocol::Form wire_scenario_form(const Rulebook& book) {
    const PageFacts& facts = page_facts_of(book.set());
    protocol::Form form = wire_form(book.rules().quartermaster()->scenario_form());
    for (const auto& [path, value] : *facts.usual.as<Tree::Table>())
        part_at(form, path).usual.emplace(wire_value(value));
    for (const auto& [path, offer] : facts.offers) part_at(form, path).offer = offer;
    for (const auto& [path, work] : facts.for_work) part_at(form, path).for_work = work;
    return form;
}

protocol::Workshop wire_workshop(const Rulebook& book) {
    const PageFacts& facts = page_facts_of(book.set());
    protocol::Workshop workshop{.form = wire_scenario_form(book),
                                .data = wire_entry(book.data()),
                                .starter = entry_under(book.set(), starter_scenario(book)),
                                .blank = entry_under(book.set(), blank_scenario(book)),
                                .armies = shipped_armies(book),
                                .has_match_ups = book.rules().match_ups().has_value(),
                                .carriers = facts.carriers,
                                .vocabulary = wire_vocabulary(book),
                                .type_tables = type_tables_of(book)};
    for (const RuleText& rule : ledger_of(book).rules) {
        for (const std::string& path : std::set(rule.uses.begin(), rule.uses.end()))
            workshop.cited_by[path].push_back(rule.id);
    }
    for (const auto& [path, legend] : facts.legends) {
        workshop.legends.push_back({texts_of(split(path, ".")), legend.headings,
                                    if_any(legend.codes, [](const Prose& it) { return it.text; })});
    }
    for (const auto& [name, work] : facts.works)
        workshop.works.push_back({name, work.emblem, work.thickness.value()});
    return workshop;
}

protocol::ScenarioCheck wire_check(const ScenarioCheck& check) {
    const auto side_blocks = [](const auto& units) {
        return list_of(units, [](const auto& unit) { return if_any(unit, wire_block); });
    };
    return {list_of(check.problems, wire_problem), check.toml, list_of(check.units, side_blocks)};
}

protocol::HouseCheck wire_check(const HouseCheck& check) {
    return {.problems = list_of(check.problems, wire_problem),
            .changes = wire_entry(check.changes),
            .toml = check.toml,
            .rules = list_of(check.amended, wire_rule)};
}

}  // namespace astragal

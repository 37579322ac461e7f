#include "engine/wire/workshop.hpp"

#include <set>

#include <sodium.h>

#include "armies/cards.hpp"
#include "armies/uses.hpp"
#include "engine/wire/forms.hpp"
#include "engine/wire/reference.hpp"
#include "engine/wire/values.hpp"
#include "formats/scenario_file.hpp"
#include "formats/tree_json.hpp"

namespace astragal {
namespace {

std::size_t values_in(const json::value& value) {
    std::size_t values = 1;
    if (const auto* object = value.if_object()) {
        for (const auto& entry : *object) values += values_in(entry.value());
    } else if (const auto* array = value.if_array()) {
        for (const json::value& item : *array) values += values_in(item);
    }
    return values;
}

json::object form_json(const Form& form) {
    return {{"key", form.key},
            {"kind", name_of(form.kind)},
            {"required", form.required},
            {"least", form.least},
            {"most", form.most},
            {"choices", array_of(form.choices)},
            {"parts", array_of(form.parts, form_json)}};
}

json::object problem_json(const DraftProblem& problem) {
    return {{"path", array_of(problem.path, entry_json)}, {"text", problem.text}};
}

json::object block_json(const Recruit& unit) {
    return {{"name", unit.name},
            {"emblem", name_of(unit.emblem)},
            {"width", unit.width.value()},
            {"depth", unit.depth.value()}};
}

json::object listed_commander_json(const ListedCommander& commander) {
    return {
        {"name", commander.name},
        {"leadership", or_null(commander.leadership, [](int leadership) { return leadership; })},
        {"division", or_null(commander.division)},
        {"isGeneral", commander.general.value_or(false)}};
}

json::object skipped_json(const Skipped& entry) {
    return {{"name", entry.name},
            {"why", entry.why},
            {"line", entry.line > 0 ? json::value(entry.line) : json::value()}};
}

json::array shipped_armies_json(const Rulebook& book) {
    json::array armies;
    for (const ShippedScenario& scenario : shipped_scenarios()) {
        if (!scenario.path.starts_with(fmt::format("{}/", book.set().name))) continue;
        for (const Side side : both_sides) {
            const ListedArmy army =
                muster_army(side_of_scenario(shipped_source(scenario.path), side), book);
            armies.push_back(
                json::object{{"army", fmt::format("{}:{}", scenario.name, index_of(side) + 1)},
                             {"name", army.name},
                             {"scenario", scenario.name},
                             {"units", array_of(army.units, &Recruit::name)}});
        }
    }
    return armies;
}

}  // namespace

Tree entry_in(const Fields& form, std::string_view key) {
    if (!form.at(key).is_object()) refuse("{}: expected an object", key);
    constexpr std::size_t most_values = 50'000;
    if (values_in(form.at(key)) > most_values)
        refuse("{}: it has more than the limit of {} values", key, most_values);
    return refused_at(key, [&] { return tree_in(form.at(key)); });
}

json::value entry_json(const Tree& tree) {
    return tree_json(tree, Decimals::as_numbers);
}

ArmyList army_list_in(const Fields& form) {
    const std::string base64 = form.text("bytes");
    std::vector<unsigned char> bytes(base64.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), base64.data(), base64.size(), nullptr, &size,
                          nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
        refuse("bytes: this is not base64");
    bytes.resize(size);
    const auto given = [&](std::string_view key) {
        return form.has(key) ? std::optional(form.text(key)) : std::nullopt;
    };
    return {form.text("name"), {bytes.begin(), bytes.end()}, given("ruleSet"), given("encoding")};
}

ArmyFile army_file_in(const Fields& form, std::string_view key) {
    if (!form.is_text(key)) return army_in(file_in(form, key));
    const std::string word = form.text(key);
    const auto side = side_named_in(word);
    if (!side) refuse("{}: expected a file, or a side such as raphia:1", key);
    const std::string name = word.substr(0, word.rfind(':'));
    return side_of_scenario(
        shipped_source(choose_named("scenario", name, shipped_scenarios()).path), *side);
}

json::object imported_json(const Imported& imported) {
    const ListedArmy& army = imported.army;
    const Table table = army_table(army);
    json::array units;
    for (std::size_t index = 0; index < army.units.size(); ++index) {
        const Recruit& unit = army.units[index];
        units.push_back(json::object{{"name", unit.name},
                                     {"emblem", name_of(unit.emblem)},
                                     {"values", array_of(std::span(table.rows[index]).subspan(1))},
                                     {"points", or_null(unit.listing.points)},
                                     {"unenforced", array_of(unit.listing.unenforced)},
                                     {"inferred", array_of(imported.inferred[index])}});
    }
    return {{"ruleSet", imported.set->name},
            {"name", army.name},
            {"toml", imported.toml},
            {"headings", array_of(std::span(table.headings).subspan(1))},
            {"units", std::move(units)},
            {"commanders", array_of(army.commanders, listed_commander_json)},
            {"skipped", array_of(imported.skipped, skipped_json)},
            {"notes", array_of(imported.notes)},
            {"points", or_null(points_of(army))}};
}

json::object workshop_json(const Rulebook& book) {
    json::object cited_by;
    for (const RuleText& rule : ledger_of(book).rules) {
        for (const std::string& path : std::set(rule.uses.begin(), rule.uses.end())) {
            json::value& ids = cited_by[path];
            (ids.is_array() ? ids.get_array() : ids.emplace_array()).emplace_back(rule.id);
        }
    }
    Tree starter = starter_scenario(book);
    starter.set("rules", {std::string(book.set().name)});
    return {{"form", form_json(book.rules().quartermaster()->scenario_form())},
            {"data", entry_json(book.data())},
            {"citedBy", std::move(cited_by)},
            {"starter", entry_json(starter)},
            {"armies", shipped_armies_json(book)},
            {"hasMatchUps", book.rules().match_ups().has_value()}};
}

json::object check_json(const ScenarioCheck& check) {
    const auto side_blocks = [](const auto& units) {
        return array_of(units, [](const auto& unit) { return or_null(unit, block_json); });
    };
    return {{"problems", array_of(check.problems, problem_json)},
            {"toml", check.toml},
            {"blocks", array_of(check.units, side_blocks)}};
}

json::object check_json(const HouseCheck& check) {
    return {{"problems", array_of(check.problems, problem_json)},
            {"changes", entry_json(check.changes)},
            {"toml", check.toml},
            {"rules", array_of(check.amended, rule_json)}};
}

}  // namespace astragal

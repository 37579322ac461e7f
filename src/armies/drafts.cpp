#include "armies/drafts.hpp"

#include "armies/signposts.hpp"
#include "formats/scenario_file.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

/// Under the scenario's own house rules, if those are sound.
Rulebook rulebook_of_draft(const RuleSet& set, const Tree& scenario) {
    try {
        if (const Tree* house = scenario.find("house")) return Rulebook(set, {*house});
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): opening the scenario tells of it
    }
    return Rulebook(set);
}

}  // namespace

const RuleSet& rules_of_draft(Tree& scenario) {
    const RuleSet* set = take_heading(scenario);
    if (set == nullptr) refuse("a scenario must name its rule set, as in rules = \"hail-caesar\"");
    return *set;
}

const Tree::List& items_at(const Tree& table, std::string_view key) {
    static const Tree::List none;
    const Tree* entry = table.find(key);
    return entry != nullptr && entry->as<Tree::List>() != nullptr ? *entry->as<Tree::List>() : none;
}

ScenarioCheck check_scenario(Tree scenario) {
    Tree body = scenario;
    const RuleSet& set = rules_of_draft(body);
    const auto quartermaster = rulebook_of_draft(set, body).rules().quartermaster();
    ScenarioCheck check{.toml = file_text(set, quartermaster->scenario_form().tidied(body))};
    const Signposts signposts(scenario);
    check.problems = signposts.problems_of([&] {
        open_parsed({"the scenario", check.toml}, scenario, std::nullopt);
        parse_toml({"the file", check.toml});
    });

    const Form form = quartermaster->unit_form();
    for (const Tree& side : items_at(body, "sides")) {
        auto& units = check.units.emplace_back();
        for (const Tree& entry : items_at(side, "units")) {
            try {
                units.emplace_back(quartermaster->inspect(form.kept_of(entry)));
            } catch (const InputError&) {
                units.emplace_back();
            }
        }
    }
    return check;
}

Tree scenario_to_edit(const Source& source) {
    Tree file = parse_toml(source);
    const RuleSet* set = refused_at(source.name, [&] { return &rules_of_draft(file); });
    if (file.find("sides") == nullptr && file.find("title") == nullptr)
        refuse("{}: this is not a scenario: it has no title and no sides", source.name);
    Tree scenario = Rulebook(*set).rules().quartermaster()->scenario_form().tidied(file);
    scenario.set("rules", {std::string(set->name)});
    return scenario;
}

HouseCheck check_house_rules(const Rulebook& published, Tree changes) {
    const RuleSet& set = published.set();
    if (const RuleSet* meant = take_heading(changes); meant != nullptr && meant != &set)
        refuse("these house rules are for {}, not {}", meant->name, set.name);
    HouseCheck check{.changes = departures(published.data(), changes).value_or(Tree{})};
    check.toml = file_text(set, check.changes);
    const Signposts signposts(check.changes);
    check.problems = signposts.problems_of([&] {
        const Rulebook book(set, {check.changes});
        parse_toml({"the file", check.toml});
        check.amended = ledger_of(book).rules;
        std::erase_if(check.amended, [](const RuleText& rule) { return !rule.is_amended; });
    });
    return check;
}

}  // namespace astragal

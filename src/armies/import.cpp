#include "armies/import.hpp"

#include "armies/battlescribe.hpp"
#include "armies/enforcing.hpp"
#include "armies/enrolment.hpp"
#include "armies/own_rules.hpp"
#include "armies/spreadsheet.hpp"
#include "armies/unpacking.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

/// The rules that the file is for, unless the user asked for others.
const RuleSet* agreed_rules(const RuleSet& own, const ArmyList& list) {
    if (list.rule_set && &find_rule_set(*list.rule_set) != &own) {
        refuse("{}: this file is for {}, not {}", list.name, own.name,
               find_rule_set(*list.rule_set).name);
    }
    return &own;
}

/// Prices the army, and gives it whatever it names of the house rules.
void complete(Imported& imported, const Rulebook& book, const ArmyList& list) {
    ListedArmy& army = imported.army;
    const auto quartermaster = book.rules().quartermaster();
    const Recruiter recruiter(book, unit_entries(army));
    for (Recruit& unit : army.units) unit = recruiter.recruit(listed_entry(unit));
    imported.points = points_of(army, *quartermaster);
    for (const ListedCommander& commander : army.commanders)
        imported.commanders_points.push_back(points_of(commander, *quartermaster));
    imported.limits = standings_of(army, book);
    if (list.house)
        copy_rules_used(army.house, table_of({{"units", unit_entries(army)}, {"list", army.list}}),
                        book);
}

Imported from_army_file(const Source& source, const ArmyList& list) {
    const ArmyFile file = army_in(source);
    const RuleSet* set = agreed_rules(*file.set, list);
    const Rulebook book = rulebook_with(*set, {&file, 1}, list.house);
    Imported imported{set, read_army_or_list(file, book)};
    imported.is_catalogue = imported.army.units.empty();
    imported.inferred.resize(imported.army.units.size());
    if (auto enforced = with_rules_enforced(imported.army, book); enforced && list.enforces) {
        for (const std::string& gain : enforced->gains)
            imported.notes.push_back(fmt::format("Enforced from here on, for {}.", gain));
        imported.army = std::move(enforced->army);
    } else if (enforced) {
        imported.offer = enforced->note();
    }
    complete(imported, book, list);
    return imported;
}

void require_units(const Imported& imported, const std::string& file) {
    if (!imported.army.units.empty()) return;
    Problems problems;
    problems.add({file}, "it gives no unit for {}", imported.set->name);
    for (const std::string& note : imported.notes) problems.add({file}, "{}", note);
    for (const Skipped& entry : imported.skipped)
        problems.add({file, entry.line}, "{}: {}", entry.name, entry.why);
    problems.raise();
}

Imported from_rows(const Source& source, const ArmyList& list) {
    const bool is_xml = trimmed(source.text).starts_with('<');
    if (!is_xml && is_army_list(list.name) && !canonical(list.name).ends_with("sv"))
        refuse("{}: this is not a BattleScribe file: it is not XML, packed or plain", list.name);
    if (!is_xml && !list.rule_set)
        refuse(
            "{}: a spreadsheet does not say which rules it is for; name them, as in --rules "
            "hail-caesar",
            list.name);
    const RuleSet& set = is_xml ? *agreed_rules(find_rule_set(battlescribe_rules), list)
                                : find_rule_set(*list.rule_set);
    const Rulebook book = rulebook_with(set, {}, list.house);
    const auto quartermaster = book.rules().quartermaster();
    const Rows rows =
        is_xml ? read_battlescribe(source) : read_spreadsheet(source, *quartermaster, list.columns);

    Imported imported{&set};
    for (const std::string& name : {rows.name, stem_of(list.name), std::string("Army")}) {
        if (imported.army.name.empty()) imported.army.name = one_line(name);
    }
    refused_at(list.name, [&] { enrol(rows, *quartermaster, imported); });
    require_units(imported, list.name);
    std::ranges::move(shed_excess_options(imported.army), std::back_inserter(imported.notes));
    complete(imported, book, list);
    return imported;
}

}  // namespace

Imported import_army(const ArmyList& list) {
    if (list.bytes.size() > most_list_megabytes << 20U)
        refuse("{}: the file is over the limit of {} MB", list.name, most_list_megabytes);
    Source source{list.name, list.bytes};
    if (is_zip(source)) source = unzipped(source);
    source = decoded(source, list.encoding.value_or("UTF-8"));
    if (trimmed(source.text).empty()) refuse("{}: the file is empty", list.name);
    if (trimmed(source.text).starts_with('{'))
        refuse("{}: this is JSON; export the list as a roster (.ros or .rosz) or as CSV",
               list.name);

    const bool is_toml =
        canonical(list.name).ends_with(".toml") || source.text.starts_with("format = ");
    Imported imported = is_toml ? from_army_file(source, list) : from_rows(source, list);
    imported.toml = army_toml(*imported.set, imported.army);
    // What is given must open again, within the limits of a TOML file.
    parse_toml({fmt::format("the army made from {}", list.name), imported.toml});
    return imported;
}

}  // namespace astragal

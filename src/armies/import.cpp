#include "armies/import.hpp"

#include "armies/battlescribe/reading.hpp"
#include "armies/enforcing.hpp"
#include "armies/enrolment.hpp"
#include "armies/given_files.hpp"
#include "armies/own_rules.hpp"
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
    const Recruiter recruiter(book, unit_entries(army), army.house);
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

const RuleSet& rules_of_lists(std::span<const ListFile> files, const ArmyList& list) {
    if (std::ranges::count(files, ListFile::Kind::battlescribe, &ListFile::kind) > 0)
        return *agreed_rules(find_rule_set(battlescribe::rule_set), list);
    if (!list.rule_set)
        refuse(
            "{}: a spreadsheet does not say which rules it is for; name them, as in --rules "
            "hail-caesar",
            list.name);
    return find_rule_set(*list.rule_set);
}

Imported enrolled(const PlacedRows& rows, const Rulebook& book) {
    Imported imported{&book.set()};
    imported.army.name = one_line(rows.list.name).empty() ? "Army" : one_line(rows.list.name);
    refused_at(rows.place, [&] { enrol(rows.list, *book.rules().quartermaster(), imported); });
    return imported;
}

/// Of several lists, each skipped entry says which it is in.
std::vector<Skipped> skipped_in_each(std::span<const PlacedRows> lists, const Rulebook& book) {
    std::vector<Skipped> skipped;
    for (const PlacedRows& each : lists) {
        for (const Skipped& entry : enrolled(each, book).skipped)
            skipped.push_back(
                {entry.name, fmt::format("{} (in {})", entry.why, each.place), entry.line});
    }
    return skipped;
}

Imported from_rows(std::span<const ListFile> files, const ArmyList& list) {
    const Rulebook book = rulebook_with(rules_of_lists(files, list), {}, list.house);
    const GivenLists given = read_lists(files, list, *book.rules().quartermaster());
    const PlacedRows all{given.files.front(), given.joined()};
    Imported imported = enrolled(all, book);
    if (given.lists.size() > 1) imported.skipped = skipped_in_each(given.lists, book);
    if (!list.can_explain || imported.unread.empty()) require_units(imported, all.place);
    imported.is_catalogue = all.list.is_catalogue;
    imported.sheets = given.sheets;
    if (given.files.size() > 1) imported.joined = given.files;
    std::ranges::move(shed_excess_options(imported.army), std::back_inserter(imported.notes));
    complete(imported, book, list);
    return imported;
}

}  // namespace

Imported import_army(const ArmyList& list) {
    const std::vector<ListFile> files = open_files(list);
    Imported imported = files.front().kind == ListFile::Kind::army
                            ? from_army_file(files.front().source, list)
                            : from_rows(files, list);
    imported.toml = army_toml(*imported.set, imported.army);
    // What is given must open again, within the limits of a TOML file.
    parse_toml({fmt::format("the army made from {}", list.name), imported.toml});
    return imported;
}

}  // namespace astragal

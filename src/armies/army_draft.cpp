#include "armies/army_draft.hpp"

#include "armies/own_rules.hpp"
#include "armies/signposts.hpp"
#include "formats/toml.hpp"

namespace astragal {
namespace {

/// With as many of its own and the house's rules as are sound.
Rulebook soundest_rulebook(const ArmyFile& file, const std::optional<Tree>& house, Faults& faults) {
    std::optional<Rulebook> book;
    faults.attempt(file.tree.place, [&] { book = rulebook_with(*file.set, {&file, 1}, house); });
    Faults told_already;
    if (!book) told_already.attempt({}, [&] { book = rulebook_with(*file.set, {&file, 1}); });
    if (!book) told_already.attempt({}, [&] { book = rulebook_with(*file.set, {}, house); });
    return book ? std::move(*book) : Rulebook(*file.set);
}

/// How many figures a unit of its kind usually has, under rules whose types do not say.
int usual_figures(Emblem emblem) {
    using enum Emblem;
    switch (emblem) {
        case pikes: return 24;
        case warband: return 16;
        case light_foot: return 12;
        case light_horse: return 6;
        case chariots:
        case elephants: return 2;
        default: return 8;
    }
}

Tree plain_unit(const std::string& troop, const Quartermaster& quartermaster) {
    Tree entry = table_of({{"troop", troop}});
    try {
        std::ignore = quartermaster.inspect(entry);
    } catch (const InputError&) {
        entry.set("figures", to_tree(1));
        entry.set("figures", to_tree(usual_figures(quartermaster.inspect(entry).emblem)));
    }
    return entry;
}

}  // namespace

ArmyCheck check_army(Tree army, const std::optional<Tree>& house) {
    const RuleSet* set = take_heading(army);
    if (set == nullptr) refuse("an army must name its rule set, as in rules = \"hail-caesar\"");
    Faults faults;
    Faults().attempt({}, [&] { spell_out_picks(army); });
    ArmyFile file{set, army};
    const Signposts signposts(file.tree);
    // Those that are left are refused again, where their paths are known.
    faults.attempt(file.tree.place, [&] { spell_out_picks(file.tree); });
    faults.attempt(file.tree.place, [&] { file.own_rules = take_own_rules(file.tree); });

    ArmyCheck check{soundest_rulebook(file, house, faults), std::move(army)};
    check.reading = read_what_is_sound(file, check.book, faults);
    if (faults.lines().empty() && check.reading.units.empty())
        check.problems.push_back({{}, "The army has no units yet."});
    if (house) {
        Faults().attempt({}, [&] {
            Tree rest = check.army;
            Tree own = take_own_rules(rest);
            copy_rules_used(own, rest, check.book);
            for (const auto& [kind, table] : *own.as<Tree::Table>()) rest.set(kind, table);
            check.army = std::move(rest);
        });
    }
    check.toml = file_text(*set, check.army);
    faults.attempt({}, [&] { parse_toml({"the army's file", check.toml}); });
    for (const std::string& line : faults.lines()) check.problems.push_back(signposts.read(line));
    return check;
}

Tree::List troop_type_entries(const Quartermaster& quartermaster) {
    const Form form = quartermaster.unit_form();
    const Form* troop = form.find("troop");
    if (troop == nullptr) return quartermaster.example();
    Tree::List entries;
    Faults passed_over;  // House rules may define a type of which no plain unit can be made.
    for (const std::string& key : troop->choices)
        passed_over.attempt({}, [&] { entries.push_back(plain_unit(key, quartermaster)); });
    return entries;
}

}  // namespace astragal

#include <fmt/format.h>

#include "rules/classical_hack/setup/entries.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

using Texts = std::vector<std::string>;

Texts take_texts(Tree& unit, std::string_view key) {
    const std::optional<Tree> list = unit.take(key);
    return list ? from_tree<Texts>(*list, std::string(key)) : Texts{};
}

void set_aside(Tree& unit, const Texts& names) {
    if (names.empty()) return;
    Texts all = take_texts(unit, "unenforced");
    for (const std::string& name : names) {
        if (!find_name(name, all)) all.push_back(name);
    }
    unit.set("unenforced", to_tree(all));
}

/// Takes out of `names` those that are special rules, by key or by name, and gives their keys.
Texts take_known(Texts& names, const Specials& specials) {
    Texts keys;
    std::erase_if(names, [&](const std::string& name) {
        const auto rule = std::ranges::find_if(specials.all(), [&](const SpecialRule& each) {
            return same_name(name, each.key) || same_name(name, each.name);
        });
        if (rule == specials.all().end()) return false;
        if (!find_name(rule->key, keys)) keys.push_back(rule->key);
        return true;
    });
    return keys;
}

/// Null if it names none that is known, which `inspect` then refuses.
const Troop* type_of(const Tree& unit, const RuleData& rules) {
    const Tree* troop = unit.find("troop");
    if (troop == nullptr) return nullptr;
    const auto at = find_name(troop->text(), names_in(rules.troops));
    return at ? &rules.troops[*at].second : nullptr;
}

void read_special_rules(Tree& unit, const Troop& type, const Specials& specials, Notes& notes) {
    Texts names = take_texts(unit, "rules");
    const Texts keys = take_known(names, specials);
    set_aside(unit, names);
    if (keys.empty()) return;
    unit.set("rules", to_tree(keys));
    for (const std::string& key : specials.keys_in(type.rules)) {
        if (!find_name(key, keys))
            notes.push_back(
                fmt::format("Its own special rules replace its type's, so it lacks {}.", key));
    }
}

/// They are added to its type's.
void read_traits(Tree& unit, const Troop& type) {
    Texts known;
    Texts others;
    for (std::string& name : take_texts(unit, "traits"))
        (find_name(name, names_of<Trait>()) ? known : others).push_back(std::move(name));
    if (!known.empty()) {
        auto traits = from_tree<EnumSet<Trait>>(to_tree(known));
        traits.add(type.traits);
        unit.set("traits", to_tree(traits));
    }
    set_aside(unit, others);
}

void read_nation(Tree& unit, const RuleData& rules) {
    const Tree* army = unit.find("army");
    if (army == nullptr) return;
    const std::string given = army->text();
    if (find_name(given, names_in(rules.nations))) return;
    const auto nation = std::ranges::find_if(
        rules.nations, [&](const auto& each) { return same_name(given, each.second.name); });
    if (nation != rules.nations.end()) unit.set("army", {nation->first});
}

/// Players head columns with these words for ends of their own, as in "Weapon: spear". So a value
/// that does not suit the unit's type is left out, and its row is kept.
void drop_unsuitable_values(Tree& unit, const Troop& type, const RuleData& rules, Notes& notes) {
    for (const char* key : {"army", "order", "weapon", "traits", "holds"}) {
        const Tree* value = unit.find(key);
        if (value == nullptr) continue;
        Tree alone;
        alone.set("troop", {unit.find("troop")->text()});
        alone.set(key, *value);
        try {
            const auto entry = from_tree<ListedUnit>(alone);
            // A dash may mean only that its archers have no sword or spear.
            if (type.weapon && entry.weapon == Missile::none)
                refuse("a list cannot take away its type's missile");
            muster_for(entry, Side::first, rules);
        } catch (const InputError& error) {
            notes.push_back(fmt::format("Its {} column is not read ({}).", key, error.what()));
            unit.take(key);
        }
    }
}

}  // namespace

Notes read_list_words(Tree& unit, const RuleData& rules) {
    Notes notes = settle_troop(unit, printed_names(rules.troops));
    const Troop* type = type_of(unit, rules);
    if (type == nullptr) return notes;
    read_special_rules(unit, *type, rules.specials, notes);
    read_traits(unit, *type);
    read_nation(unit, rules);
    drop_unsuitable_values(unit, *type, rules, notes);
    return notes;
}

}  // namespace astragal::classical_hack

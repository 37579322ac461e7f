#include <fmt/format.h>

#include "game/listed_types.hpp"
#include "rules/classical_hack/setup/entries.hpp"
#include "rules/classical_hack/setup/setup.hpp"

namespace astragal::classical_hack {
namespace {

/// They are added to its type's.
void read_traits(Tree& unit, const Troop& type) {
    EnumSet<Trait> traits;
    for (const std::string& name : names_at(unit, "traits")) {
        if (const auto known = find_name(name, names_of<Trait>())) {
            traits.add(static_cast<Trait>(*known));
        } else {
            set_aside(unit, name);
        }
    }
    unit.take("traits");
    if (!traits.empty()) unit.set("traits", to_tree(traits | type.traits));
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
    Notes notes;
    const Troop* type = settle_type_and_rules(unit, rules.troops, rules.specials, notes);
    if (type == nullptr) return notes;
    read_traits(unit, *type);
    read_nation(unit, rules);
    drop_unsuitable_values(unit, *type, rules, notes);
    return notes;
}

}  // namespace astragal::classical_hack

#include "rules/successors/setup/listed_rules.hpp"

#include "rules/successors/setup/entries.hpp"

namespace astragal::successors {
namespace {

using Names = std::vector<std::string>;

Names names_at(const Tree& unit, std::string_view key) {
    const Tree* list = unit.find(key);
    return list != nullptr ? from_tree<Names>(*list, std::string(key)) : Names{};
}

/// Null if it names none that is known.
const Troop* type_of(const Tree& unit, const RuleData& rules) {
    const Tree* troop = unit.find("troop");
    const auto type = find_name(troop != nullptr ? troop->text() : "", names_in(rules.troops));
    return type ? &rules.troops[*type].second : nullptr;
}

Names rules_of_its_type(const Tree& unit, const RuleData& rules) {
    const Troop* type = type_of(unit, rules);
    return type != nullptr ? rules.specials.keys_in(type->rules) : Names{};
}

/// Empty if a unit of that type may have the entry's values.
std::string fault_in(const Tree& unit, const Troop& type, const RuleData& rules) {
    try {
        const auto entry = from_tree<ListedUnit>(unit);
        // A dash in a list need not mean that its archers have no bows.
        if (type.shoots() && entry.missile == Missile::none)
            refuse("a list cannot take away its type's missile");
        enlistment_of(entry, Side::first, rules);
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

/// Gives the unit each of `values` that it may have, and leaves the others there.
void give_values(Tree& unit, Tree::Table& values, const Troop& type, const RuleData& rules) {
    Tree::Table left;
    for (const auto& [key, value] : values) {
        unit.set(key, value);
        if (fault_in(unit, type, rules).empty()) continue;
        unit.take(key);
        left.emplace_back(key, value);
    }
    values = std::move(left);
}

/// Null if no special rule has that key or name.
const SpecialRule* rule_called(std::string_view name, const RuleData& rules) {
    const auto all = rules.specials.all();
    const auto rule = std::ranges::find_if(all, [&](const SpecialRule& each) {
        return same_name(name, each.key) || same_name(name, each.name);
    });
    return rule != all.end() ? &*rule : nullptr;
}

/// Gives the unit each of `names` that the data has, and makes the others its `unenforced`.
Notes share_out(const Names& names, Tree& unit, const RuleData& rules) {
    Names held =
        unit.find("rules") != nullptr ? names_at(unit, "rules") : rules_of_its_type(unit, rules);
    Names unknown;
    Notes notes;
    for (const std::string& name : names) {
        const SpecialRule* rule = rule_called(name, rules);
        if (rule == nullptr) {
            if (!find_name(name, unknown)) unknown.push_back(name);
            continue;
        }
        if (!find_name(rule->key, held)) held.push_back(rule->key);
        notes.push_back(fmt::format("{} is enforced, as {}.", in_quotes(name), rule->key));
    }
    if (!notes.empty()) unit.set("rules", to_tree(held));
    if (unknown.empty()) {
        unit.take("unenforced");
    } else {
        unit.set("unenforced", to_tree(unknown));
    }
    return notes;
}

}  // namespace

Notes sort_listed_rules(Tree& unit, const RuleData& rules) {
    Names names = names_at(unit, "rules");
    unit.take("rules");
    std::erase_if(names, [](const std::string& name) { return same_name(name, "none"); });
    const bool replaces = std::ranges::any_of(
        names, [&](const std::string& name) { return rule_called(name, rules) != nullptr; });
    if (replaces) unit.set("rules", {Tree::List{}});
    std::ranges::move(names_at(unit, "unenforced"), std::back_inserter(names));
    share_out(names, unit, rules);

    Notes notes;
    for (const std::string& key : rules_of_its_type(unit, rules)) {
        if (replaces && !find_name(key, names_at(unit, "rules")))
            notes.push_back(
                fmt::format("Its own special rules replace its type's, so it lacks {}.", key));
    }
    return notes;
}

Notes take_up_known_rules(Tree& unit, const RuleData& rules) {
    const Names names = names_at(unit, "unenforced");
    return names.empty() ? Notes{} : share_out(names, unit, rules);
}

Notes sift_listed_values(Tree& unit, const RuleData& rules) {
    const Troop* type = type_of(unit, rules);
    if (type == nullptr) return {};
    Tree sifted = unit;
    Tree::Table values;
    for_each_member<OwnValues>([&](const char* name, auto /*member*/) {
        if (auto value = sifted.take(name)) values.emplace_back(canonical(name), std::move(*value));
    });
    if (values.empty()) return {};
    // One value may wait on another, as a short range does on a shorter least range.
    give_values(sifted, values, *type, rules);
    give_values(sifted, values, *type, rules);
    if (!fault_in(sifted, *type, rules).empty()) {
        // The row is at fault in some other column, which `inspect` will name.
        unit = std::move(sifted);
        return {};
    }

    Notes notes;
    for (const auto& [key, value] : values) {
        Tree refused = sifted;
        refused.set(key, value);
        notes.push_back(
            fmt::format("Its {} column is not read ({}).", key, fault_in(refused, *type, rules)));
    }
    unit = std::move(sifted);
    return notes;
}

}  // namespace astragal::successors

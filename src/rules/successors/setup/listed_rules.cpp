#include "rules/successors/setup/listed_rules.hpp"

namespace astragal::successors {
namespace {

using Names = std::vector<std::string>;

Names names_at(const Tree& unit, std::string_view key) {
    const Tree* list = unit.find(key);
    return list != nullptr ? from_tree<Names>(*list, std::string(key)) : Names{};
}

Names rules_of_its_type(const Tree& unit, const RuleData& rules) {
    const Tree* troop = unit.find("troop");
    const auto type = find_name(troop != nullptr ? troop->text() : "", names_in(rules.troops));
    return type ? rules.specials.keys_in(rules.troops[*type].second.rules) : Names{};
}

/// Gives the unit each of `names` that the data has, and makes the others its `unenforced`.
Notes share_out(const Names& names, Tree& unit, const RuleData& rules) {
    Names held =
        unit.find("rules") != nullptr ? names_at(unit, "rules") : rules_of_its_type(unit, rules);
    Names unknown;
    Notes notes;
    for (const std::string& name : names) {
        const auto all = rules.specials.all();
        const auto rule = std::ranges::find_if(all, [&](const SpecialRule& each) {
            return same_name(name, each.key) || same_name(name, each.name);
        });
        if (rule == all.end()) {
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

void sort_listed_rules(Tree& unit, const RuleData& rules) {
    Names names = names_at(unit, "rules");
    unit.take("rules");
    std::erase_if(names, [](const std::string& name) { return same_name(name, "none"); });
    std::ranges::move(names_at(unit, "unenforced"), std::back_inserter(names));
    share_out(names, unit, rules);
}

Notes take_up_known_rules(Tree& unit, const RuleData& rules) {
    const Names names = names_at(unit, "unenforced");
    return names.empty() ? Notes{} : share_out(names, unit, rules);
}

}  // namespace astragal::successors

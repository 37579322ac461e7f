#include "game/listed_rules.hpp"

#include <fmt/format.h>

namespace astragal {

std::vector<std::string> names_at(const Tree& unit, std::string_view key) {
    const Tree* list = unit.find(key);
    if (list == nullptr) return {};
    return from_tree<std::vector<std::string>>(*list, std::string(key));
}

const SpecialRule* rule_called(std::string_view name, const SpecialRules& specials) {
    const std::span<const SpecialRule> all = specials.all();
    const auto rule = std::ranges::find_if(all, [&](const SpecialRule& each) {
        return same_name(name, each.key) || same_name(name, each.name);
    });
    return rule != all.end() ? &*rule : nullptr;
}

void set_aside(Tree& unit, const std::string& name) {
    std::vector<std::string> names = names_at(unit, "unenforced");
    if (!find_name(name, names)) names.push_back(name);
    unit.set("unenforced", to_tree(names));
}

Notes sort_listed_rules(Tree& unit, const SpecialRules& specials, const SpecialSet& of_its_type) {
    SpecialSet held;
    for (const std::string& name : names_at(unit, "rules")) {
        if (const SpecialRule* rule = rule_called(name, specials)) {
            held.add(rule->itself);
        } else if (!same_name(name, "none")) {
            set_aside(unit, name);
        }
    }
    unit.take("rules");
    if (held.empty()) return {};
    unit.set("rules", to_tree(specials.keys_in(held)));
    Notes notes;
    for (const std::string& key : specials.keys_in(of_its_type)) {
        if (!held.has_any(specials.set_of(key)))
            notes.push_back(
                fmt::format("Its own special rules replace its type's, so it lacks {}.", key));
    }
    return notes;
}

}  // namespace astragal

#include "armies/enforcing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "armies/options.hpp"
#include "armies/recruiter.hpp"
#include "game/listed_rules.hpp"

namespace astragal {
namespace {

/// Takes up those that are called by their very key or name. `held` are the unit's present rules.
void take_up_by_name(Tree& entry, std::vector<std::string> held, const SpecialRules& specials) {
    std::vector<std::string> left;
    const std::vector<std::string> listed = names_at(entry, "unenforced");
    for (const std::string& name : listed) {
        const SpecialRule* rule = rule_called(name, specials);
        if (rule == nullptr) {
            left.push_back(name);
        } else if (!find_name(rule->key, held)) {
            held.push_back(rule->key);
        }
    }
    if (left.size() == listed.size()) return;
    entry.set("rules", to_tree(held));
    entry.set("unenforced", to_tree(left));
}

/// The unit as it was, if the rules would not have it so.
Recruit enforced(const Recruit& unit, const Rulebook& book, const Quartermaster& quartermaster) {
    try {
        Tree entry = base_of(listed_entry(unit));
        quartermaster.take_up_unenforced(entry);
        take_up_by_name(entry, names_at(quartermaster.inspect(entry).values, "rules"),
                        book.rules().special_rules());
        if (names_at(entry, "unenforced").empty()) entry.take("unenforced");
        for (const char* key : listing_keys) {
            if (const Tree* value = listed_entry(unit).find(key)) entry.set(key, *value);
        }
        Recruit result = recruit(entry, quartermaster);
        result.name = unit.name;
        return result;
    } catch (const InputError&) {
        return unit;
    }
}

}  // namespace

std::string Enforced::note() const {
    return fmt::format("Astragal can enforce special rules that {} lists as not enforced ({}).",
                       army.name, fmt::join(gains, "; "));
}

std::optional<Enforced> with_rules_enforced(const ListedArmy& army, const Rulebook& book) {
    const auto quartermaster = book.rules().quartermaster();
    Enforced result{army, {}};
    for (Recruit& unit : result.army.units) {
        std::vector<std::string> gained = unit.listing.unenforced;
        if (gained.empty()) continue;
        unit = enforced(unit, book, *quartermaster);
        std::erase_if(gained, [&](const std::string& name) {
            return find_name(name, unit.listing.unenforced).has_value();
        });
        if (gained.empty()) continue;
        std::string note = fmt::format("{}: {}", unit.name, fmt::join(gained, ", "));
        if (result.gains.empty() || result.gains.back() != note)
            result.gains.push_back(std::move(note));
    }
    return result.gains.empty() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace astragal

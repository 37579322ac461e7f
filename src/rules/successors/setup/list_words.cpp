#include "rules/successors/setup/list_words.hpp"

#include "game/listed_types.hpp"
#include "rules/successors/setup/entries.hpp"

namespace astragal::successors {
namespace {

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

/// Players head columns with our words for ends of their own, as in "Range: 12-36". So a value that
/// the unit cannot have is left out, and its row is kept. Says which.
Notes sift_listed_values(Tree& unit, const Troop& type, const RuleData& rules) {
    Tree sifted = unit;
    Tree::Table values;
    for_each_member<OwnValues>([&](const char* name, auto /*member*/) {
        if (auto value = sifted.take(name)) values.emplace_back(canonical(name), std::move(*value));
    });
    if (values.empty()) return {};
    // One value may wait on another, as a short range does on a shorter least range.
    give_values(sifted, values, type, rules);
    give_values(sifted, values, type, rules);
    if (!fault_in(sifted, type, rules).empty()) {
        // The row is at fault in some other column, which `inspect` will name.
        unit = std::move(sifted);
        return {};
    }

    Notes notes;
    for (const auto& [key, value] : values) {
        Tree refused = sifted;
        refused.set(key, value);
        notes.push_back(
            fmt::format("Its {} column is not read ({}).", key, fault_in(refused, type, rules)));
    }
    unit = std::move(sifted);
    return notes;
}

}  // namespace

Notes read_list_words(Tree& unit, const RuleData& rules) {
    Notes notes;
    const Troop* type = settle_type_and_rules(unit, rules.troops, rules.specials, notes);
    if (type == nullptr) return notes;
    std::ranges::move(sift_listed_values(unit, *type, rules), std::back_inserter(notes));
    return notes;
}

}  // namespace astragal::successors

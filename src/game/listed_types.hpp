#pragma once

#include "base/names.hpp"
#include "game/listed_rules.hpp"

// The troop type that an army list gives a unit.

namespace astragal {

/// Whether a list's text is just this key or printed name of a type, in the singular or plural.
bool is_name_of_type(std::string_view text, std::string_view key, std::string_view printed);

/// Takes from a unit whose type was guessed the rules that the type would bring, and says so.
Notes withhold_rules_of_type(Tree& unit, const SpecialRules& specials,
                             const SpecialSet& of_its_type);

/// Settles a unit's `troop` and `rules`, and adds to `notes` what it inferred. Gives the type, or
/// null if the unit names none that is known, which `inspect` then refuses.
template <class Troop>
const Troop* settle_type_and_rules(Tree& unit, const NamedList<Troop>& troops,
                                   const SpecialRules& specials, Notes& notes) {
    const Tree* source = unit.find(unit.find("troop") != nullptr ? "troop" : "name");
    const std::string written = source != nullptr ? source->text() : "";
    std::ranges::move(settle_troop(unit, printed_names(troops)), std::back_inserter(notes));
    const Tree* troop = unit.find("troop");
    const auto at = find_name(troop != nullptr ? troop->text() : "", names_in(troops));
    if (!at) return nullptr;

    const auto& [key, type] = troops[*at];
    std::ranges::move(is_name_of_type(written, key, type.name)
                          ? sort_listed_rules(unit, specials, type.rules)
                          : withhold_rules_of_type(unit, specials, type.rules),
                      std::back_inserter(notes));
    return &type;
}

}  // namespace astragal

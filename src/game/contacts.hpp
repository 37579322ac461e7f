#pragma once

#include <algorithm>
#include <vector>

#include "base/ids.hpp"

// Contact is a relation that the rules record. Each rule set's Contact has `involves(unit)` and
// `enemy_of(unit)`.

namespace astragal {

template <class Contacts>
bool is_in_contact(const Contacts& contacts, UnitId unit) {
    return std::ranges::any_of(contacts, [&](const auto& each) { return each.involves(unit); });
}

/// Null if the two are not fighting each other.
template <class Contacts>
auto* find_contact(Contacts& contacts, UnitId one, UnitId other) {
    const auto found = std::ranges::find_if(
        contacts, [&](const auto& each) { return each.involves(one) && each.involves(other); });
    return found == contacts.end() ? nullptr : &*found;
}

template <class Contacts>
void end_contacts(Contacts& contacts, UnitId unit) {
    std::erase_if(contacts, [&](const auto& each) { return each.involves(unit); });
}

/// A unit, and all who are joined to it by a chain of contacts.
template <class Contacts>
std::vector<UnitId> joined_to(const Contacts& contacts, UnitId unit) {
    std::vector<UnitId> joined{unit};
    for (std::size_t next = 0; next < joined.size(); ++next) {
        for (const auto& contact : contacts) {
            if (!contact.involves(joined[next])) continue;
            const UnitId enemy = contact.enemy_of(joined[next]);
            if (std::ranges::count(joined, enemy) == 0) joined.push_back(enemy);
        }
    }
    return joined;
}

}  // namespace astragal

#pragma once

#include "rules/hail_caesar/model/rule_data.hpp"

// What a list means by an entry in its column of special rules.

namespace astragal::hail_caesar {

struct NamedRules {
    std::vector<std::string> specials{};  ///< Their keys.
    std::optional<Missile> missile{};
};

/// "Pila", "Wild Fighters (2)", "Slings", "Extra to make unit Drilled and Elite". Nothing unless
/// the whole phrase is understood.
std::optional<NamedRules> rules_named(std::string_view phrase, const RuleData& rules);

}  // namespace astragal::hail_caesar

#pragma once

#include "formats/rulebook.hpp"
#include "protocol/workshop.hpp"

// Special rules and unit types, and the words in which a club writes its own.

namespace astragal {

std::vector<protocol::SpecialRule> wire_special_rules(const Rulebook& book);
protocol::Vocabulary wire_vocabulary(const Rulebook& book);
std::vector<protocol::UnitType> wire_types(const Rulebook& book);

}  // namespace astragal

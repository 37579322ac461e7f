#pragma once

#include "formats/ledger.hpp"
#include "formats/rulebook.hpp"
#include "protocol/reference.hpp"

namespace astragal {

protocol::Catalogue wire_catalogue();
protocol::Rule wire_rule(const RuleText& rule);
protocol::Ledger wire_ledger(const Rulebook& book);
protocol::Rulebook wire_rulebook(const Rulebook& book);

}  // namespace astragal

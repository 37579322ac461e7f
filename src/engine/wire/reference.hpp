#pragma once

#include "formats/ledger.hpp"
#include "formats/rulebook.hpp"
#include "odds/advice.hpp"
#include "protocol/reference.hpp"

namespace astragal {

protocol::Catalogue wire_catalogue();
protocol::Rule wire_rule(const RuleText& rule);
protocol::Ledger wire_ledger(const Rulebook& book);
protocol::Rulebook wire_rulebook(const Rulebook& book);

/// `rolls` is the size of the sample behind odds that are not exact.
protocol::Odds wire_odds(const Situation& situation, const Odds& odds,
                         std::optional<std::int64_t> rolls);
protocol::Advice wire_advice(const Advice& advice);

}  // namespace astragal

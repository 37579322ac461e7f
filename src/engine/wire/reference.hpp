#pragma once

#include "engine/wire/values.hpp"
#include "formats/ledger.hpp"
#include "formats/rulebook.hpp"
#include "odds/odds.hpp"

// Writes the types of web/src/protocol/reference.ts.

namespace astragal {

json::object catalogue_json();
json::object ledger_json(const Rulebook& book);
json::object rulebook_json(const Rulebook& book);
json::object parameter_json(const Parameter& parameter);

/// `rolls` is the size of the sample behind odds that are not exact.
json::object outcomes_json(const Situation& situation, const Odds& odds,
                           std::optional<std::int64_t> rolls);

boost::json::object rule_json(const RuleText& rule);

}  // namespace astragal

#pragma once

#include "game/fact_list.hpp"
#include "rules/age_of_magic/model/state.hpp"

// Facts that several forms ask for.

namespace astragal::age_of_magic {

void describe_leader(FactList& facts, Leader& leader, const Leader& usual);

/// For a unit that is on the field, and so is not routing.
void describe_morale(FactList& facts, Morale& morale);

/// Whether a fact is being read from an answer, and is not merely at its usual value.
bool is_given(const FactList& facts, std::string_view name);

}  // namespace astragal::age_of_magic

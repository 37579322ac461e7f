#pragma once

#include <memory>

#include "game/procedure.hpp"
#include "rules/age_of_magic/rolls.hpp"

namespace astragal::age_of_magic {

std::vector<Procedure> procedures_of(const std::shared_ptr<const RuleData>& rules);

/// AM-3: up to the most that a game master may allow.
Parameter risk_parameter(std::string name, std::string help, const RuleData& rules);

/// Those of a Leader, with his skills as their defaults.
std::vector<Parameter> leader_parameters(const Leader& leader);
Leader leader_in(const Arguments& arguments);

template <NamedEnum Enum>
Parameter choice_of(std::string name, std::string help, Enum usual) {
    return Parameter::choice(std::move(name), std::move(help), names_of<Enum>())
        .by_default(name_of(usual));
}

}  // namespace astragal::age_of_magic

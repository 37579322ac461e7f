#pragma once

#include "protocol/prompts.hpp"

namespace astragal {

/// Those of one procedure or task.
std::vector<protocol::Parameter> wire_parameters(std::span<const Parameter> parameters);

/// The pairs of lengths that are called `x` and `y`, or `NAME-x` and `NAME-y`.
std::vector<protocol::PointParameters> points_among(std::span<const Parameter> parameters);

}  // namespace astragal

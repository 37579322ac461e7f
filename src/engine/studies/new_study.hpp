#pragma once

#include "engine/errands/briefs.hpp"
#include "lab/studies.hpp"

namespace astragal {

/// Refuses a bad one.
Study study_in(const brief::Study& brief);
Draft draft_in(const protocol::Draft& form);

}  // namespace astragal

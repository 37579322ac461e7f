#pragma once

#include "lab/studies.hpp"
#include "protocol/lab.hpp"

namespace astragal {

/// Refuses a bad one.
Study study_in(const protocol::NewStudy& form);
Draft draft_in(const protocol::Draft& form);

}  // namespace astragal

#pragma once

#include "engine/wire/fields.hpp"
#include "lab/studies.hpp"

namespace astragal {

/// From the NewStudy of web/src/protocol/lab.ts. Refuses a bad one.
Study study_in(const Fields& form);

/// The scenario and house rules of such a form.
Draft draft_in(const Fields& form);

}  // namespace astragal

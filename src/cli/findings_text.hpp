#pragma once

#include "cli/console.hpp"
#include "lab/findings.hpp"

namespace astragal {

void print_findings(const Screen& screen, const Findings& findings);

}  // namespace astragal

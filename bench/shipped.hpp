#pragma once

#include "base/names.hpp"
#include "formats/scenario_file.hpp"

namespace astragal {

inline Opening open_shipped(std::string_view name) {
    return open_scenario(shipped_source(choose_named("scenario", name, shipped_scenarios()).path));
}

}  // namespace astragal

#pragma once

#include "game/game.hpp"

namespace astragal {

/// An SVG element, in inches, with north at the top.
std::string map_html(const Scenario& scenario, const Picture& picture);

}  // namespace astragal

#pragma once

#include "lab/findings.hpp"

// SVG, styled by data/report.css.

namespace astragal {

/// The mark of one row of a section, with its interval.
std::string bar_svg(const Section& section, std::size_t row);
/// Every mark, over the first cell of its row.
std::string curve_svg(const Section& section);
std::string map_svg(const FallMap& map);

/// The gain that fills a section's chart to either edge.
double widest_gain(const Section& section);

}  // namespace astragal

#pragma once

#include "lab/findings.hpp"

namespace astragal {

/// The findings, for a page that has data/report.css and shows the title and notable games itself.
std::string findings_html(const Findings& findings);

/// A page that needs no other file.
std::string report_html(const Findings& findings);

/// A row for each notable game.
Table notable_table(const Findings& findings);

boost::json::object findings_json(const Findings& findings);

}  // namespace astragal

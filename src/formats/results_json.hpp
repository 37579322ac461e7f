#pragma once

#include <boost/json/object.hpp>

#include "odds/odds.hpp"

// What the command line and the server both give as JSON.

namespace astragal {

boost::json::object step_json(const Event& step);

/// {"odds": {OUTCOME: {VALUE: CHANCE}}, "means": {OUTCOME: MEAN}}
boost::json::object odds_json(const Situation& situation, const Odds& odds);

}  // namespace astragal

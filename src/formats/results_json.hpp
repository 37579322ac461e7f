#pragma once

#include <boost/json/object.hpp>

#include "odds/advice.hpp"

// What the command line gives as JSON.

namespace astragal {

boost::json::object step_json(const Event& step);

/// {"odds": {OUTCOME: {VALUE: CHANCE}}, "means": {OUTCOME: MEAN}}
boost::json::object odds_json(const Situation& situation, const Odds& odds);

boost::json::object advice_json(const Advice& advice);

}  // namespace astragal

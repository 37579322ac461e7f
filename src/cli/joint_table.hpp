#pragma once

#include <boost/json/object.hpp>

#include "cli/console.hpp"
#include "odds/odds.hpp"

namespace astragal {

/// The chances of two outcomes together.
struct JointTable {
    Outcome first;
    Outcome second;
    JointChances chances;
    std::optional<std::int64_t> sampled{};  ///< The number of rolls, if it is an estimate.
};

/// With totals, in 80 columns. The first outcome runs down the side, unless the table is too wide
/// and would be narrower the other way round. What is still too wide is printed in parts.
void print_joint_table(const Screen& screen, const JointTable& table);

/// `together` names the two, `joint` is {VALUE: {VALUE: CHANCE}}, and `odds` and `means` are those
/// of each by itself. An estimate has `joint_intervals` too.
boost::json::object joint_json(const JointTable& table);

}  // namespace astragal

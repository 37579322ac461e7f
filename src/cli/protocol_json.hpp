#pragma once

#include <boost/json/parse.hpp>

#include "protocol/json_writer.hpp"

namespace astragal {

/// One of the protocol's structs as a page is told it, for a command to print or add to.
template <class Answer>
boost::json::object protocol_json(const Answer& answer) {
    return boost::json::parse(protocol::to_json(answer).text).as_object();
}

}  // namespace astragal

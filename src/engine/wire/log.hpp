#pragma once

#include "protocol/log.hpp"

namespace astragal {

protocol::LogEntry wire_event(const Event& event);
protocol::Json<protocol::LogEntry> event_json(const Event& event);

}  // namespace astragal

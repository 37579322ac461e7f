#pragma once

#include "server/pointing/orders.hpp"
#include "server/pointing/preview.hpp"
#include "server/wire/values.hpp"

// Writes the types of web/src/protocol/messages.ts that help a player to decide.

namespace astragal {

json::object prompt_json(const View& view);
json::object order_json(const OfferedOrder& order, const UnitNames& names);
json::object preview_json(const Preview& preview);
json::object task_json(const Task& task);
json::object roll_json(const Roll& roll);

}  // namespace astragal

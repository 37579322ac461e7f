#pragma once

#include "engine/pointing/orders.hpp"
#include "engine/pointing/preview.hpp"
#include "engine/wire/values.hpp"

// Writes the types of web/src/protocol/messages.ts that help a player to decide.

namespace astragal {

json::object prompt_json(const View& view);
json::object order_json(const OfferedOrder& order, const UnitNames& names);
json::object preview_json(const Preview& preview);
json::object task_json(const Task& task);
json::object roll_json(const Roll& roll);

}  // namespace astragal

#pragma once

#include "formats/rulebook.hpp"
#include "protocol/table.hpp"

namespace astragal {

/// All of a Table but its `id`, `role` and `roles`, which only a room knows.
protocol::Table wire_table(const Game& game, const Rulebook& book, Mode mode);

}  // namespace astragal

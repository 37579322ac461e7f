#pragma once

#include "engine/wire/page_facts.hpp"
#include "game/view.hpp"
#include "protocol/prompts.hpp"

namespace astragal {

/// `tasks` are all that are offered for so many `units`.
std::vector<protocol::Task> wire_tasks(std::span<const Task> tasks, std::size_t units,
                                       const View& view, const PageFacts& facts);

}  // namespace astragal

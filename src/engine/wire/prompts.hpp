#pragma once

#include "engine/pointing/orders.hpp"
#include "engine/pointing/preview.hpp"
#include "engine/wire/page_facts.hpp"
#include "protocol/prompts.hpp"

namespace astragal {

protocol::Prompt wire_prompt(const View& view, const PageFacts& facts);
protocol::Order wire_order(const OfferedOrder& order, const UnitNames& names);
protocol::Preview wire_preview(const Preview& preview);

}  // namespace astragal

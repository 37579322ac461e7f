#pragma once

#include "game/view.hpp"
#include "protocol/prompts.hpp"

namespace astragal {

using protocol::Need;

/// A button for the units that a player has selected.
struct OfferedOrder {
    std::string verb;
    std::string title;
    std::string help;
    std::string command;  ///< As far as it is known.
    Need needs = Need::nothing;
    std::vector<UnitId> targets{};
    std::optional<Slot> number{};
    std::optional<std::string> refusal{};
    bool takes_friends = false;
    std::optional<std::size_t> area{};  ///< Of the terrain, where it would take the unit.
};

/// Made from the prompt's usages alone, so a new rule set's commands appear by themselves.
std::vector<OfferedOrder> orders_for(const View& view, std::span<const UnitId> units);

}  // namespace astragal

#include "game/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "dice/typed_dice.hpp"

namespace astragal {

Table unenforced_table(const Scenario& scenario) {
    Table table{"Special rules that are not enforced", {"Unit", "Rules"}, {}};
    for (std::size_t index = 0; const auto& rules : scenario.unenforced) {
        const auto id = static_cast<UnitId>(index++);
        if (!rules.empty())
            table.rows.push_back(
                {scenario.names.label(id), fmt::to_string(fmt::join(rules, ", "))});
    }
    return table;
}

std::string extent_of(const Scenario& scenario) {
    const Count turns{scenario.turn_limit, "turn"};
    if (!scenario.is_measured) return fmt::format("The limit is {}.", turns);
    return fmt::format("The table is {} by {}, and the limit is {}.", scenario.terrain.width,
                       scenario.terrain.depth, turns);
}

std::unique_ptr<Game> Game::rehearse(Side side, const Command& command) const {
    std::unique_ptr<Game> copy = clone();
    Log unheard;
    const auto attempt = [&](Dice& dice) { copy->apply(side, command, dice, unheard); };
    const bool needs_dice = run_until_unanswered(attempt, {}).has_value();
    return needs_dice || secrecy(side, command).is_revealing ? nullptr : std::move(copy);
}

}  // namespace astragal

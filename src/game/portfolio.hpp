#pragma once

#include <span>

#include "base/enums.hpp"
#include "game/command.hpp"

// What a rule set offers a player that looks ahead.

namespace astragal {

/// A way for a unit to depart from its army's doctrine. Each drill says what it makes of one.
enum class Tactic : std::uint8_t {
    doctrine,
    press,     ///< Close at once, and fight at any odds.
    bide,      ///< Come up, but fight only with a clear advantage.
    hold,      ///< Stay where it is.
    withdraw,  ///< Keep away from the enemy.
    divert,    ///< Go for something other than what doctrine would.
};
BOOST_DESCRIBE_ENUM(Tactic, doctrine, press, bide, hold, withdraw, divert)

/// A tactic for each unit of a side.
class Tactics {
public:
    [[nodiscard]] Tactic of(UnitId unit) const {
        return index_of(unit) < given_.size() ? given_[unit] : Tactic::doctrine;
    }
    void give(std::span<const UnitId> units, Tactic tactic) {
        for (const UnitId unit : units) {
            given_.resize(std::max(given_.size(), index_of(unit) + 1), Tactic::doctrine);
            given_[unit] = tactic;
        }
    }

private:
    PerUnit<Tactic> given_;
};

using Detachment = std::vector<UnitId>;

/// What is worth weighing at one decision: a few commands, or tactics for a few groups.
struct Portfolio {
    /// Where the decision is a single question, its likely answers. There are then no groups.
    std::vector<Command> answers{};

    std::vector<Detachment> groups{};
    std::span<const Tactic> tactics{};
    /// What is to be done unless something is found to be better.
    Tactics start{};
    /// Tactics stand until this changes.
    int occasion = 0;

    /// The turns to look ahead, and those of them for which tactics are kept to.
    int horizon = 0;
    int term = 1;
    /// The share of a level's work to spend. It is less where commands are slow or choices many.
    double effort = 0;
    /// A side that only waits will draw, and not win.
    bool is_drawn_by_waiting = false;
};

template <class Order, class Orders>
std::vector<Command> commands_of(Orders orders) {
    std::vector<Command> commands;
    commands.reserve(orders.size());
    for (auto& order : orders) commands.push_back(Command::of<Order>(std::move(order)));
    return commands;
}

}  // namespace astragal

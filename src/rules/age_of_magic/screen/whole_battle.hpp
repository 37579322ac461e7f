#pragma once

#include "game/audience.hpp"
#include "rules/age_of_magic/model/battle.hpp"

namespace astragal::age_of_magic {

/// AM-14: one side's orders, which are its secret until both are ready.
using Plans = PerUnit<std::optional<Plan>>;

/// What a save holds.
struct State {
    Open open;
    PerSide<Plans> plans;

    bool operator==(const State&) const = default;
};
BOOST_DESCRIBE_STRUCT(State, (), (open, plans))

/// What one side knows. It has no way to the other's orders.
struct Outlook {
    const Battle& battle;
    Side side;
    const Plans& own;
};

/// A battle on screen, with both sides' secrets.
struct WholeBattle {
    Battle battle;
    PerSide<Plans> plans{{no_plans(battle), no_plans(battle)}};

    static Plans no_plans(const Battle& battle) {
        Plans none;
        none.resize(battle.record.units.size());
        return none;
    }

    [[nodiscard]] const Setup& setup() const { return *battle.setup; }
    [[nodiscard]] Progress progress() const { return battle.progress(); }
    [[nodiscard]] Outlook outlook(Side side) const { return {battle, side, plans[side]}; }
    [[nodiscard]] State state() const { return {battle.record, plans}; }
    [[nodiscard]] WholeBattle in_state(State changed) const {
        return {{battle.setup, std::move(changed.open)}, std::move(changed.plans)};
    }

    [[nodiscard]] std::optional<std::string> misfit() const {
        if (auto why = battle.misfit()) return why;
        const auto fits = [&](const std::optional<Plan>& plan) {
            return !plan || battle.is_sound(*plan);
        };
        for (const Plans& own : plans) {
            if (own.size() != battle.record.units.size() || !std::ranges::all_of(own, fits))
                return "an order does not add up";
        }
        return std::nullopt;
    }
};

/// The areas and their units, with the orders last revealed, and any that the audience may know.
Picture picture_of(const WholeBattle& whole, Audience audience);

}  // namespace astragal::age_of_magic

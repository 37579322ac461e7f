#pragma once

#include "base/described.hpp"
#include "field/line_up.hpp"
#include "game/log.hpp"

// Rearranging units within a side's zone. `Battle` is a FieldBattle, and `rule` its rule for this.

namespace astragal {

struct Deploy {
    static constexpr auto verb = "deploy";
    static constexpr auto help = "put the middle of a unit's front at a point in your zone";
    UnitId unit{};
    Point at;
    std::optional<Bearing> facing;

    template <class Battle>
    [[nodiscard]] Stance stance(const Battle& battle) const {
        return {at, facing.value_or(battle.stance(unit).facing)};
    }
};
BOOST_DESCRIBE_STRUCT(Deploy, (), (unit, at, facing))

template <class Battle>
Objection why_not_deploy(const Battle& battle, const Deploy& order, RuleId rule) {
    const auto& zone = battle.setup().zones[battle.side_of(order.unit)];
    if (!zone) return Refusal{"this scenario fixes where {unit} starts", rule};
    const Base base = battle.base(order.unit).in(order.stance(battle));
    if (!zone->contains(base)) return Refusal{"{unit} would be outside its zone", rule};
    return battle.field().why_no_room(order.unit, base);
}

template <class Battle>
void deploy(Battle& battle, const Deploy& order, RuleId rule, Log& log) {
    battle.require(order.unit, why_not_deploy(battle, order, rule));
    const Stance stance = order.stance(battle);
    battle.move_to(order.unit, stance);
    log.note({rule}, "{} deploys at {}, {}, facing {}.", battle.name(order.unit), stance.at.x,
             stance.at.y, stance.facing.compass_point());
}

/// Adds the legal short steps from where a unit stands.
template <class Battle, class Order>
void add_deployments(const Battle& battle, UnitId id, std::vector<Order>& orders) {
    constexpr Inches step = 3_in;
    for (const int degrees : {0, 90, 180, 270}) {
        const Deploy order{id,
                           shifted(battle.stance(id), Bearing::of(degrees).direction() * step).at};
        if (!why_not_deploy(battle, order, {})) orders.emplace_back(order);
    }
}

inline std::string deployment_question(bool has_zone) {
    return has_zone ? "Deploy within your zone, then type done."
                    : "The armies are drawn up. Type done to begin.";
}

}  // namespace astragal

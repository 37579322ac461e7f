#include <fmt/format.h>

#include "base/text.hpp"
#include "rules/age_of_magic/actions/chase.hpp"
#include "rules/age_of_magic/screen/choices.hpp"
#include "rules/age_of_magic/screen/due_rolls.hpp"
#include "rules/age_of_magic/screen/movement.hpp"
#include "rules/age_of_magic/screen/orders.hpp"
#include "rules/age_of_magic/screen/turn.hpp"

// A command is tried on a copy of the battle, as far as the rolls that it leads to.

namespace astragal::age_of_magic {
namespace {

int likeliest_risk(const Battle& battle, const DueRoll& roll) {
    const int cap = cap_on(battle, roll);
    return std::min(battle.unit(roll.unit).standing_risk.value_or(cap), cap);
}

/// The player has yet to choose the risk, so the title says which is assumed.
Forecast at_likeliest_risk(const Battle& battle, const DueRoll& roll) {
    const int risk = likeliest_risk(battle, roll);
    Forecast forecast = forecast_at(battle, roll, risk);
    forecast.title += fmt::format(", risking {}", Count{risk, "die", "dice"});
    return forecast;
}

std::vector<Forecast> provided(std::string_view proviso, std::vector<Forecast> rolls) {
    for (Forecast& roll : rolls) roll.title += fmt::format(", if {}", proviso);
    return rolls;
}

/// Every blow of the melees that a unit is in.
std::vector<Forecast> blows_about(const Battle& battle, UnitId id) {
    std::vector<Forecast> blows;
    for (const UnitId enemy : enemies_in(battle.record.contacts, id)) {
        if (battle.unit(id).errand() != Errand::disengage)
            blows.push_back(at_likeliest_risk(battle, {DueRoll::Kind::blow, id, enemy}));
        blows.push_back(at_likeliest_risk(battle, {DueRoll::Kind::blow, enemy, id}));
    }
    return blows;
}

/// As though nobody else had an order.
std::vector<Forecast> after_plan(const Battle& now, UnitId id, const Plan& plan) {
    const Battle battle = rehearsed(now, [&](const Scene& scene) {
        PerSide<Plans> plans = WholeBattle{now}.plans;
        plans[now.side_of(id)][id] = plan;
        begin_movement(scene, plans);
    });
    switch (plan.errand) {
        case Errand::shoot:
        case Errand::hit_and_run:
            return provided("the target stays as it is",
                            {at_likeliest_risk(battle, {DueRoll::Kind::shot, id, *plan.target})});
        case Errand::charge: return provided("the target stands", blows_about(battle, id));
        case Errand::rally: return {at_likeliest_risk(battle, {DueRoll::Kind::rally, id, id})};
        default: return blows_about(battle, id);
    }
}

/// An evader is taken to be caught by all who might catch it.
std::vector<Forecast> after_response(const Battle& now, UnitId id, Response response) {
    std::vector<Forecast> rolls;
    const Battle battle = rehearsed(now, [&](const Scene& scene) {
        respond(scene, id, response);
        if (response != Response::evade) return;
        for (const UnitId enemy : enemies_in(now.record.contacts, id)) {
            const action::Chase chase{enemy, id};
            if (chase.lead(now) == 0) {
                const int chasers_risk = likeliest_risk(now, {DueRoll::Kind::chase, enemy, id});
                rolls.push_back(at_likeliest_risk(
                    scene.battle, {DueRoll::Kind::evasion, id, enemy, chasers_risk}));
            }
            chase.settle(scene, chase.lead(now) >= 0);
        }
    });
    std::vector<Forecast> blows = blows_about(battle, id);
    if (!rolls.empty()) blows = provided("it is caught", std::move(blows));
    std::ranges::move(blows, std::back_inserter(rolls));
    return rolls;
}

}  // namespace

std::vector<Forecast> forecasts_for(const Battle& battle, Side side, const Order& order) {
    check_order(battle, side, order);
    const auto foresee = [&]<class Kind>(const Kind& kind) -> std::vector<Forecast> {
        if constexpr (Written<Kind>) {
            return after_plan(battle, kind.unit, plan_for(kind, side));
        } else if constexpr (Answer<Kind>) {
            return after_response(battle, kind.unit, Kind::response);
        } else if constexpr (std::is_same_v<Kind, Aim>) {
            return {at_likeliest_risk(battle, {DueRoll::Kind::shot, kind.unit, kind.target})};
        } else if constexpr (std::is_same_v<Kind, Risk> || std::is_same_v<Kind, Allow>) {
            return {forecast_at(battle, battle.record.rolls.front(), kind.dice.value)};
        }
        return {};
    };
    return std::visit(foresee, order);
}

}  // namespace astragal::age_of_magic

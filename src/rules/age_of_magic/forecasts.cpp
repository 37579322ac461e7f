#include "rules/age_of_magic/forecasts.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "rules/age_of_magic/movement.hpp"
#include "rules/age_of_magic/risks.hpp"

namespace astragal::age_of_magic {
namespace {

int likeliest_risk(const Battle& battle, UnitId id, int cap) {
    return std::min(battle.unit(id).standing_risk.value_or(cap), cap);
}

/// The player has yet to choose the risk, so the title says which is assumed.
Forecast risking(Forecast roll, int risk) {
    roll.title += fmt::format(", risking {}", Count{risk, "die", "dice"});
    return roll;
}

Forecast at_likeliest_risk(const Battle& battle, const DueRoll& roll) {
    const int risk = likeliest_risk(battle, roll.unit, cap_on(battle, roll));
    return risking(wager_on(battle, roll).at(risk), risk);
}

std::vector<Forecast> provided(std::string_view proviso, std::vector<Forecast> rolls) {
    for (Forecast& roll : rolls) roll.title += fmt::format(", if {}", proviso);
    return rolls;
}

Forecast losses_from(const Battle& battle, const Attack& attack, UnitId id, UnitId target) {
    const int cap = most_risk_on(basic_value(attack, battle.rules()), battle.rules());
    const int risk = likeliest_risk(battle, id, cap);
    return risking(
        {fmt::format("{} {} {}", battle.name(id),
                     attack.arm == Arm::missile ? "shoots at" : "strikes", battle.name(target)),
         with_risk(attack.call(), risk)},
        risk);
}

Forecast shot_at(const Battle& battle, UnitId id, UnitId target, bool is_moving) {
    Attack shot = plain_attack(battle, Arm::missile, id, target);
    shot.is_moving = is_moving;
    return losses_from(battle, shot, id, target);
}

/// Every blow of the melees that a unit is in.
std::vector<Forecast> blows_about(const Battle& battle, UnitId id, bool strikes) {
    std::vector<Forecast> blows;
    const auto add = [&](UnitId from, UnitId at) {
        blows.push_back(
            losses_from(battle, attack_of(battle, {DueRoll::Kind::blow, from, at}), from, at));
    };
    for (const UnitId enemy : enemies_in(battle.record.contacts, id)) {
        if (strikes) add(id, enemy);
        add(enemy, id);
    }
    return blows;
}

std::vector<Forecast> after_plan(const Battle& battle, UnitId id, const Plan& plan) {
    switch (plan.errand) {
        case Errand::shoot:
        case Errand::hit_and_run:
            return provided(
                "the target stays as it is",
                {shot_at(battle, id, *plan.target, plan.errand == Errand::hit_and_run)});
        case Errand::charge: {
            const Clash clash = clash_of(battle, id, *plan.target);
            return provided("the target stands",
                            {losses_from(battle, clash.given, id, *plan.target),
                             losses_from(battle, clash.taken, *plan.target, id)});
        }
        case Errand::stay:
        case Errand::disengage: return blows_about(battle, id, plan.errand == Errand::stay);
        case Errand::rally: return {at_likeliest_risk(battle, {DueRoll::Kind::rally, id, id})};
        default: return {};
    }
}

/// It is tried on a copy, in which an evader is caught by all who might catch it.
std::vector<Forecast> after_response(Battle battle, UnitId id, Response response) {
    Log unheard;
    respond(battle, id, response, unheard);
    std::vector<Forecast> rolls;
    for (const UnitId enemy : enemies_in(battle.record.contacts, id)) {
        if (response != Response::evade) break;
        if (battle.speed_of(enemy) == battle.speed_of(id)) {
            const int chasers_cap = cap_on(battle, {DueRoll::Kind::chase, enemy, id});
            const DueRoll roll{DueRoll::Kind::evasion, id, enemy,
                               likeliest_risk(battle, enemy, chasers_cap)};
            rolls.push_back(at_likeliest_risk(battle, roll));
        }
        settle_chase(battle, enemy, id, battle.speed_of(enemy) >= battle.speed_of(id), unheard);
    }
    std::vector<Forecast> blows = blows_about(battle, id, true);
    if (!rolls.empty()) blows = provided("it is caught", std::move(blows));
    std::ranges::move(blows, std::back_inserter(rolls));
    return rolls;
}

}  // namespace

Clash clash_of(const Battle& battle, UnitId charger, UnitId target) {
    Clash clash{plain_attack(battle, Arm::melee, charger, target),
                plain_attack(battle, Arm::melee, target, charger)};
    const Unit& defender = battle.unit(target);
    const int others = battle.enemies_of(target);
    clash.given.is_charging = true;
    if (const Unit& unit = battle.unit(charger); unit.area != defender.area)
        clash.given.position = unit.position_on(Position::normal);
    clash.given.facing =
        facing_struck(battle.unit(charger).area, defender.area, battle.side_of(target));
    clash.taken.size /= others + 1;
    clash.taken.is_braced = others == 0 && !defender.is_mounted && clash.given.is_mounted &&
                            clash.given.facing == Facing::front;
    return clash;
}

std::vector<Forecast> forecasts_for(const Battle& battle, const Order& order) {
    const auto foresee = [&]<class Kind>(const Kind& kind) -> std::vector<Forecast> {
        if constexpr (Written<Kind>) {
            return after_plan(battle, kind.unit, plan_for(kind, battle.side_of(kind.unit)));
        } else if constexpr (Answer<Kind>) {
            return after_response(battle, kind.unit, Kind::response);
        } else if constexpr (std::is_same_v<Kind, Aim>) {
            return {shot_at(battle, kind.unit, kind.target,
                            shoots_on_the_move(battle.unit(kind.unit)))};
        } else if constexpr (std::is_same_v<Kind, Risk> || std::is_same_v<Kind, Allow>) {
            return {wager_on(battle, battle.record.rolls.front()).at(kind.dice.value)};
        }
        return {};
    };
    return std::visit(foresee, order);
}

}  // namespace astragal::age_of_magic

#include "rules/age_of_magic/invariants.hpp"

#include <algorithm>

namespace astragal::age_of_magic {
namespace {

bool exists(const Battle& battle, std::optional<UnitId> id) {
    return !id || index_of(*id) < battle.record.units.size();
}

bool is_sound(const Battle& battle, const Plan& plan) {
    const bool needs_target = plan.errand >= Errand::shoot && plan.errand <= Errand::hit_and_run;
    return plan.target.has_value() == needs_target && exists(battle, plan.target) &&
           plan.to.has_value() == (plan.errand == Errand::move);
}

bool is_sound(const Battle& battle, const Unit& unit) {
    const int risk = unit.standing_risk.value_or(1);
    return unit.size >= 1 && unit.size <= most_in_a_unit && unit.men <= unit.size &&
           unit.conduct.falling <= unit.men && risk >= 1 && risk <= battle.rules().risk.most &&
           is_sound(battle, unit.conduct.plan) && exists(battle, unit.conduct.aim);
}

bool are_enemies(const Battle& battle, UnitId one, UnitId other) {
    const auto is_present = [&](UnitId id) {
        return exists(battle, id) && battle.unit(id).is_present();
    };
    return is_present(one) && is_present(other) && battle.side_of(one) != battle.side_of(other);
}

bool is_sound(const Battle& battle, const DueRoll& roll) {
    if (roll.kind == DueRoll::Kind::rally)
        return roll.unit == roll.enemy && exists(battle, roll.unit);
    return are_enemies(battle, roll.unit, roll.enemy) && roll.chasers_risk >= 1 &&
           roll.chasers_risk <= battle.rules().risk.most &&
           (roll.kind == DueRoll::Kind::shot ||
            std::ranges::count(enemies_in(battle.record.contacts, roll.unit), roll.enemy) == 1);
}

}  // namespace

std::optional<std::string> misfit(const Battle& battle) {
    const Open& now = battle.record;
    if (now.units.size() != battle.setup->side_of.size())
        return "the number of units is not the scenario's";
    if (now.turn < 1 || now.turn > battle.setup->turn_limit)
        return "the turn is not one of the scenario's";
    const auto are_sound = [&](const auto& items) {
        return std::ranges::all_of(items, [&](const auto& item) { return is_sound(battle, item); });
    };
    if (!are_sound(now.units)) return "a unit does not add up";
    for (const Contact& contact : now.contacts) {
        if (!are_enemies(battle, contact.attacker, contact.defender))
            return "a melee holds a unit that cannot fight";
    }
    if (!are_sound(now.rolls)) return "a roll is due that cannot be made";
    return std::nullopt;
}

std::optional<std::string> misfit(const Battle& battle, const PerSide<Plans>& plans) {
    if (auto why = misfit(battle)) return why;
    const auto fits = [&](const std::optional<Plan>& plan) {
        return !plan || is_sound(battle, *plan);
    };
    for (const Plans& own : plans) {
        if (own.size() != battle.record.units.size() || !std::ranges::all_of(own, fits))
            return "an order does not add up";
    }
    return std::nullopt;
}

}  // namespace astragal::age_of_magic

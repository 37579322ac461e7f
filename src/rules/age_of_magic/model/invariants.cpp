#include <algorithm>

#include "rules/age_of_magic/model/battle.hpp"

namespace astragal::age_of_magic {
namespace {

bool exists(const Battle& battle, std::optional<UnitId> id) {
    return !id || index_of(*id) < battle.record.units.size();
}

bool adds_up(const Battle& battle, const Unit& unit) {
    const int risk = unit.standing_risk.value_or(1);
    return unit.size >= 1 && unit.size <= most_in_a_unit && unit.men <= unit.size &&
           unit.conduct.falling <= unit.men && risk >= 1 && risk <= battle.rules().risk.most &&
           battle.is_sound(unit.conduct.plan) && exists(battle, unit.conduct.aim);
}

bool are_enemies(const Battle& battle, UnitId one, UnitId other) {
    return exists(battle, one) && exists(battle, other) && !battle.why_not_enemies(one, other);
}

bool adds_up(const Battle& battle, const DueRoll& roll) {
    if (roll.kind == DueRoll::Kind::rally)
        return roll.unit == roll.enemy && exists(battle, roll.unit);
    return are_enemies(battle, roll.unit, roll.enemy) && roll.chasers_risk >= 1 &&
           roll.chasers_risk <= battle.rules().risk.most &&
           (roll.kind == DueRoll::Kind::shot ||
            std::ranges::count(enemies_in(battle.record.contacts, roll.unit), roll.enemy) == 1);
}

}  // namespace

bool Battle::is_sound(const Plan& plan) const {
    const bool needs_target = plan.errand >= Errand::shoot && plan.errand <= Errand::hit_and_run;
    return plan.target.has_value() == needs_target && exists(*this, plan.target) &&
           plan.to.has_value() == (plan.errand == Errand::move);
}

std::optional<std::string> Battle::misfit() const {
    if (record.units.size() != setup->side_of.size())
        return "the number of units is not the scenario's";
    if (record.turn < 1 || record.turn > setup->turn_limit)
        return "the turn is not one of the scenario's";
    const auto add_up = [&](const auto& items) {
        return std::ranges::all_of(items, [&](const auto& item) { return adds_up(*this, item); });
    };
    if (!add_up(record.units)) return "a unit does not add up";
    for (const Contact& contact : record.contacts) {
        if (!are_enemies(*this, contact.attacker, contact.defender))
            return "a melee holds a unit that cannot fight";
    }
    if (!add_up(record.rolls)) return "a roll is due that cannot be made";
    return std::nullopt;
}

}  // namespace astragal::age_of_magic

#include "rules/classical_hack/melee.hpp"

#include "rules/classical_hack/calls.hpp"

namespace astragal::classical_hack {
namespace {

RuleId factors_of(Army army) {
    return army == Army::macedonian ? ch(11) : ch(10);
}

}  // namespace

Weighing weigh(const Fighter& unit, const Fighter& enemy, const RuleData& rules) {
    const ArmyData& army = rules.of(unit.army);
    const RuleId rule = factors_of(unit.army);
    Weighing blow{army.melee, {}, unit.figures};
    blow.modifiers.add_if(unit.defending, {"defending", army.defending, rule});
    blow.modifiers.add_if(enemy.shieldless, {"a shieldless enemy", army.enemy_shieldless, rule});
    blow.modifiers.add_if(enemy.disordered, {"a disordered enemy", army.enemy_disordered, rule});
    blow.modifiers.add_if(unit.charging && unit.hoplite,
                          {"hoplites or pikes charging", army.hoplites_charging, rule});
    blow.modifiers.add_if(unit.charging && !unit.hoplite, {"charging", army.others_charging, rule});
    blow.modifiers.add_if(unit.alexander, {"Alexander", army.alexander, ch(33)});
    // CH-26
    if (unit.ladder) {
        const int most = unit.loose ? rules.escalade.loose_figures : rules.escalade.figures;
        blow.figures = std::min(unit.figures, most);
    }
    return blow;
}

int strike(const Fighter& unit, std::string_view who, const Fighter& enemy, std::string_view target,
           const RuleData& rules, Dice& dice, Log& log, int most) {
    const Weighing blow = weigh(unit, enemy, rules);
    const int kills = roll_casualties(who, blow.chance(), rules, dice);
    log.note(RuleIds{ch(4), factors_of(unit.army)}.add_if(unit.ladder, ch(26)),
             "{} fights {}: factor {} times {}{} is {}%, for {}.", who, target, blow.factor(),
             Count{blow.figures, "figure"}, unit.ladder ? " on ladders" : "", blow.chance(),
             Toll{{kills, "kill"}, most})
        .with(dice.last())
        .with(blow.modifiers)
        .cite(kills, [&] { return call_for("strike", unit, enemy); });
    return kills;
}

}  // namespace astragal::classical_hack

#include "rules/hail_caesar/actions/disorder.hpp"

namespace astragal::hail_caesar {

namespace action {

bool Pass::applies(const Forces& forces) const {
    return !forces.unit(unit).broken && forces.unit(unit).formation != Formation::open &&
           !forces.roster.is_engaged(unit);
}

void Pass::resolve(const Scene& scene) const {
    const PassingRoll die{scene.name(unit)};
    if (roll(die.name, die, scene.rules(), scene.dice, scene.log))
        scene.roster.units[unit].disorder();
}

}  // namespace action

bool PassingRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const int needs = rules.command.passing_disorders + 1;
    const bool is_disordered = dice.successes(1, needs, {name, "keeps its order"}) == 0;
    log.note({hc(29)}, "{} passes through friends{}.", name,
             is_disordered ? ", and is disordered" : " in good order")
        .with(dice.last());
    return is_disordered;
}

bool RecoveryRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool recovers =
        dice.successes(1, rules.command.elite_recovers_on, {name, "recovers"}) > 0;
    log.note({hc(41)}, "{} is elite, {}.", name,
             recovers ? "and recovers its order" : "but stays disordered")
        .with(dice.last());
    return recovers;
}

}  // namespace astragal::hail_caesar

#include "rules/hail_caesar/actions/disorder.hpp"

namespace astragal::hail_caesar {
namespace {

bool scores(int needs, const Modifiers& modifiers, Label label, Dice& dice) {
    return dice.successes(1, std::clamp(needs - modifiers.total(), 1, 7), label) > 0;
}

}  // namespace

namespace action {

bool Pass::applies(const Forces& forces) const {
    return !forces.unit(unit).broken && forces.unit(unit).formation != Formation::open &&
           !forces.roster.is_engaged(unit);
}

void Pass::resolve(const Scene& scene) const {
    const PassingRoll die{scene.name(unit), umpire};
    if (roll(die.name, die, scene.rules(), scene.dice, scene.log))
        scene.roster.units[unit].disorder();
}

}  // namespace action

bool PassingRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    Modifiers modifiers;
    umpire.add_to(modifiers, hc(54));
    const bool is_disordered =
        !scores(rules.command.passing_disorders + 1, modifiers, {name, "keeps its order"}, dice);
    log.note({hc(29)}, "{} passes through friends{}.", name,
             is_disordered ? ", and is disordered" : " in good order")
        .with(dice.last())
        .with(modifiers);
    return is_disordered;
}

bool RecoveryRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    struct Case {
        RuleId rule;
        int needs;
        const char* if_passed;
        const char* if_failed;
    };
    const CommandData& command = rules.command;
    const std::array cases{
        Case{hc(41), command.elite_recovers_on, "elite, and recovers its order",
             "elite, but stays disordered"},
        Case{hc(65), command.levy_recovers_on, "a levy, but recovers its order",
             "a levy, and stays disordered"},
        Case{hc(69), command.brave_rallies_on, "brave, and rallies", "brave, but does not rally"}};
    const Case& own = cases.at(index_of(temper));

    Modifiers modifiers;
    umpire.add_to(modifiers, hc(54));
    const bool recovers = scores(own.needs, modifiers, {name, "recovers"}, dice);
    log.note({own.rule}, "{} is {}.", name, recovers ? own.if_passed : own.if_failed)
        .with(dice.last())
        .with(modifiers);
    return recovers;
}

}  // namespace astragal::hail_caesar

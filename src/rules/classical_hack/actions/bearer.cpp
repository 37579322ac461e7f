#include "rules/classical_hack/actions/bearer.hpp"

namespace astragal::classical_hack {

Arm arm_of(const Muster& muster) {
    if (muster.work) return Arm::work;
    if (muster.is_vessel()) return Arm::vessel;
    if (muster.is_engine()) return Arm::engine;
    return muster.is_foot() ? Arm::infantry : Arm::cavalry;
}

void Bearer::describe(FactList facts, const RuleData& data, std::string also) {
    facts.special_rules(rules, data.specials)
        .also(std::move(also))
        .choice("arm", arm, "what it is, for the enemy's special rules")
        .flag("on-wall", on_wall, "it is on a wall, for special rules")
        .flag("commander", commander, "a commander is with it, for special rules");
}

void Bearer::describe_with_disorder(FactList facts, const RuleData& data, std::string also) {
    describe(facts, data, std::move(also));
    facts.flag("disordered", disordered, "it is disordered, for special rules");
}

Circumstances Bearer::circumstances() const {
    Circumstances now;
    now.set(When::disordered, disordered);
    now.set(When::on_wall, on_wall);
    now.set(When::with_commander, commander);
    return now;
}

RulesInPlay Bearer::against(const Bearer& enemy, Arm usual, Circumstances more) const {
    using enum When;
    constexpr std::array arms{against_infantry, against_cavalry, against_engines, against_vessels,
                              against_works};
    more.add(arms.at(index_of(enemy.arm.value_or(usual))));
    more.set(against_disordered, enemy.disordered);
    return {rules, circumstances() | more};
}

Bearer bearer_of(const Forces& forces, UnitId id) {
    const Muster& muster = forces.muster(id);
    return {.rules = muster.rules(),
            .arm = arm_of(muster),
            .disordered = forces.unit(id).disordered,
            .on_wall = !muster.work && forces.is_wall(forces.footing(id)),
            .commander = !forces.commanders(id).empty()};
}

}  // namespace astragal::classical_hack

#include "rules/age_of_magic/actions/shoot.hpp"

namespace astragal::age_of_magic {

Objection why_no_shot(const Battle& battle, UnitId id) {
    if (battle.unit(id).missile == 0) return Refusal{"{unit} has no missiles", am(1)};
    if (battle.so_far(id).response == Response::counter_charge)
        return Refusal{"{unit} is counter-charging, and cannot shoot", am(25)};
    if (battle.is_in_old_melee(id)) return Refusal{"{unit} cannot shoot out of its melee", am(25)};
    return std::nullopt;
}

bool shoots_on_the_move(const Unit& unit) {
    const Errand errand = unit.errand();
    return unit.has(Deed::charged) || errand == Errand::hit_and_run || errand == Errand::move ||
           errand == Errand::retreat || unit.conduct.response == Response::evade;
}

namespace action {

Objection Shoot::check_units(const Battle& battle) const {
    if (const Objection objection = battle.why_not_enemies(unit, target)) return objection;
    if (const Objection objection = why_no_shot(battle, unit)) return objection;
    if (battle.is_in_old_melee(target))
        return Refusal{"nobody shoots into the melee of {other}", am(25), target};
    return std::nullopt;
}

Objection Shoot::check_turn(const Battle& battle) const {
    if (battle.record.phase > Phase::shooting)
        return Refusal{"all shooting comes before the melee", am(13)};
    if (battle.so_far(unit).deeds.has(Deed::shot))
        return Refusal{"{unit} has shot in this turn", am(13)};
    return std::nullopt;
}

void Shoot::describe(FactList& facts, const Battle& battle) {
    describe_risk(facts, risk, battle.rules());
    facts.flag("moving", is_moving, "it shoots on the move", shoots_on_the_move(battle.unit(unit)));
    describe_modifier(facts, umpire, "shooter");
}

Attack Shoot::attack(const Battle& battle) const {
    Attack shot = Attack::between(battle, Arm::missile, unit, target);
    shot.is_moving = is_moving;
    if (battle.setup->has_special_rules || umpire.value != 0)
        shot.extras =
            std::make_shared<const Extras>(Extras{Parties::of(battle, unit, target), umpire});
    return shot;
}

void Shoot::resolve(const Scene& scene) const {
    make_attack(scene, attack(scene.battle), risk, target);
    scene.battle.unit(unit).conduct.deeds.add(Deed::shot);
}

}  // namespace action

}  // namespace astragal::age_of_magic

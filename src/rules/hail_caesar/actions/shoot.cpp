#include "rules/hail_caesar/actions/shoot.hpp"

#include "rules/hail_caesar/actions/response.hpp"

namespace astragal::hail_caesar {

Objection why_no_shot(const Forces& forces, UnitId id) {
    if (forces.unit(id).broken) return forces.why_not_free(id);
    if (forces.roster.is_engaged(id)) return Refusal{"{unit} is fighting", hc(48)};
    if (forces.has(id, Deed::shot)) return already_shot;
    return std::nullopt;
}

int moves_hauled(const Forces& forces, UnitId id) {
    if (forces.has(id, Deed::hauled_far)) return 2;
    return forces.has(id, Deed::hauled) ? 1 : 0;
}

namespace action {

// An umpire may enter closing shots before the charge, or after it.
bool Shoot::applies(const Forces& forces) const {
    return find_contact(forces.roster.contacts, unit, target) == nullptr ||
           unanswered_charge(forces.roster, unit, target) != nullptr;
}

Objection Shoot::check_units(const Forces& forces) const {
    if (const Contact* charge = unanswered_charge(forces.roster, unit, target))
        return why_not_respond(forces, Response::closing_shots, *charge);
    if (const Objection objection = why_no_shot(forces, unit)) return objection;
    if (const Objection objection = forces.why_no_target(unit, target)) return objection;
    if (forces.roster.is_engaged(target)) return Refusal{"{other} is fighting", hc(48), target};
    // Troops that cannot shoot at their longest range cannot shoot at all.
    const Profile& profile = forces.profile(unit);
    return why_cannot_shoot(profile, forces.unit(unit).formation, range_of(profile, forces.rules()),
                            forces.rules());
}

Objection Shoot::check_turn(const Forces& forces) const {
    const bool may_be_charged =
        forces.clock.phase == Phase::command && forces.clock.acting != forces.side_of(unit);
    return may_be_charged ? std::nullopt : check_shooting_phase(forces);
}

Objection Shoot::check_shooting_phase(const Forces& forces) const {
    if (forces.clock.phase == Phase::shooting && forces.clock.acting == forces.side_of(unit))
        return std::nullopt;
    return Refusal{"{unit} shoots in its own side's shooting phase, or as it is charged", hc(31)};
}

void Shoot::describe(FactList& facts, const Forces& forces) {
    aim.describe(facts, forces.roster.is_engaged(unit));
    facts.flag("holds", holds, "if the target wavers, it holds in disorder", true);
    if (!forces.profile(unit).is_artillery()) return;
    facts.number("moves", moves, "those that the engine has made this turn", {0, most_moves},
                 moves_hauled(forces, unit));
}

Objection Shoot::check_range(const Forces& forces) const {
    if (moves > 1) return Refusal{"{unit} has made more than one move, and cannot shoot", hc(59)};
    if (moves > 0 && forces.profile(unit).missile != Missile::artillery)
        return Refusal{"{unit} has moved, and only a light engine can shoot after that", hc(59)};
    Objection objection = why_cannot_shoot(forces.profile(unit), forces.unit(unit).formation,
                                           aim.range, forces.rules());
    if (objection) objection->other = target;
    return objection;
}

Objection Shoot::check_facts(const Forces& forces) const {
    if (const Objection objection = check_range(forces)) return objection;
    if (aim.closing) return why_not_respond(forces, Response::closing_shots, {target, unit});
    if (const Objection objection = why_no_shot(forces, unit)) return objection;
    if (forces.is_supporting(unit)) return Refusal{"{unit} is supporting a fight", hc(48)};
    if (forces.is_supporting(target))
        return Refusal{"{other} is supporting a fight", hc(48), target};
    return std::nullopt;
}

Effect Shoot::resolve(const Scene& scene) const {
    const Volley volley{scene.fighter(unit), scene.fighter(target), aim,
                        scene.has(target, Deed::steadied)};
    const auto call = [&] { return call_for(volley, scene.rules()); };
    scene.log.foresee([&] { return Forecast{scene.name(unit), call()}; });
    scene.log.foresee([&] { return Forecast{scene.name(target), call(), "test"}; });
    const auto [casualties, effect, spends_valiant, ignores_a_six] =
        roll(volley, scene.rules(), scene.dice, scene.log);
    scene.deeds(unit).add(Deed::shot);

    Unit& victim = scene.roster.units[target];
    victim.casualties =
        std::min<int>(victim.casualties + casualties, scene.profile(target).stamina);
    if (spends_valiant) victim.valiant_spent = true;
    if (ignores_a_six) victim.deeds.add(Deed::steadied);
    if (!volley.target.is_shaken()) {
        if (aim.closing) victim.deeds.add(Deed::closing);  // HC-49
        if (scene.is_shaken(target)) scene.log.note({hc(7)}, "{} is shaken.", scene.name(target));
    }
    // A charger that wavers presses on, so it has no choice to make.
    const bool goes_in_good_order = effect == Effect::wavers && !holds && !aim.closing;
    if (disorders(effect) && !goes_in_good_order) victim.disordered = true;
    if (aim.closing && stops_a_charge(effect)) scene.roster.disengage(target);
    if (effect == Effect::breaks) scene.remove(target);
    return effect;
}

}  // namespace action

}  // namespace astragal::hail_caesar

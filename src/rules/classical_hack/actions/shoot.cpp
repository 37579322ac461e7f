#include "rules/classical_hack/actions/shoot.hpp"

namespace astragal::classical_hack {
namespace {

/// CH-21, CH-44
Objection why_no_shot(const Forces& forces, const action::Shot& shot, bool is_ball) {
    const UnitId target = shot.target;
    const Muster& shooter = forces.muster(shot.unit);
    const Muster& mark = forces.muster(target);
    if (auto objection = forces.why_not_free(shot.unit)) return objection;
    if (!shooter.weapon()) return Refusal{"{unit} has no missiles", ch(5)};
    if (is_ball && !shooter.is(Kind::ballista))
        return Refusal{"only a ballista shoots ball", ch(21)};
    if (auto objection = forces.why_no_target(shot.unit, target)) return objection;
    if (is_ball && !mark.is_breachable() && !mark.is_vessel() && !mark.is_engine())
        return Refusal{"ball is for a wall, vessel or engine, and {other} is none", ch(21), target};
    if (!is_ball && mark.work)
        return Refusal{"arrows and bolts cannot harm {other}", ch(21), target};
    if (mark.is(Kind::fugitives))
        return Refusal{"{other} can be stopped only by a charge", ch(45), target};
    if (forces.is_caught_up(target)) return Refusal{"{other} is in a melee", ch(44), target};
    return std::nullopt;
}

/// CH-21: ball leaves the last of a crew, since only the d10 can destroy its vessel or engine.
int figures_exposed(const Forces& forces, UnitId id, bool is_ball) {
    const bool spares_one = is_ball && !forces.muster(id).is(Kind::troops);
    return forces.unit(id).figures - (spares_one ? 1 : 0);
}

/// Rolls the shot and takes off its casualties. True if it hits, even with nobody there to fall.
bool loose(const Scene& scene, const action::Shot& shot, Volley volley) {
    const UnitId target = shot.target;
    Unit& shooter = scene.amend(shot.unit);
    shooter.deeds.add(Deed::shot);
    // CH-19. An archer's count is for his stones, which his arrows do not interrupt.
    if (is_ballista(volley.weapon) && shooter.mark != target) shooter.mark.reset();
    if (volley.has_fenders)
        scene.log.note({ch(27)}, "Fenders hang on {}.", scene.name(scene.footing(target)));

    const auto victim = scene.muster(target).work ? scene.holder(target) : target;
    volley.most = victim ? figures_exposed(scene, *victim, volley.is_ball) : 0;
    scene.foresee(volley, "This shot");
    const int casualties = scene.roll(volley).number;
    if (casualties == 0 || volley.most == 0) return casualties > 0;

    if (victim != target) scene.log.note({ch(44)}, "That falls on {}.", scene.name(*victim));
    const int taken = scene.hurt(*victim, std::min(casualties, volley.most));
    Unit& unit = scene.amend(*victim);
    unit.shot_down += taken;
    if (unit.is_present() && unit.shot_down >= scene.rules().morale.shot_casualties)
        unit.owe(Test::under_fire);  // CH-15
    return true;
}

}  // namespace

Inches range_of(const Forces& forces, UnitId id) {
    const Muster& shooter = forces.muster(id);
    return shooter.has(Trait::battery) ? forces.rules().shooting.battery_range
                                       : forces.rules().of(*shooter.weapon()).range;
}

bool has_stood_still(const Forces& forces, UnitId id) {
    return !forces.has(id, Deed::moved) && !forces.has(forces.footing(id), Deed::moved);
}

Cover cover_of(const Forces& forces, UnitId id) {
    const Muster& footing = forces.muster(forces.footing(id));
    if (footing.is_masonry() || footing.is(Kind::tower) || footing.is(Kind::shed))
        return Cover::hard;
    const bool is_screened =
        footing.is_vessel() || footing.is(Kind::mantlet) || forces.unit(id).barricaded;
    return is_screened ? Cover::soft : Cover::none;
}

namespace action {

Volley Shot::volley(const Forces& forces, bool is_ball) const {
    const Muster& mark = forces.muster(target);
    Volley made{.weapon = *forces.muster(unit).weapon(),
                .cover = cover,
                .is_stationary = is_stationary,
                .has_fenders = forces.unit(forces.footing(target)).fenders,
                .is_ball = is_ball,
                .is_at_shieldless = mark.has(Trait::shieldless),
                .is_at_missile_men = mark.is(Kind::troops) && mark.weapon(),
                .who = forces.name(unit),
                .target = forces.name(target),
                .umpire = umpire};
    if (is_ballista(made.weapon)) {
        made.hits = forces.rules().shooting.ballista_figures - forces.unit(unit).figures;
    } else {
        made.figures = forces.unit(unit).figures;
    }
    if (either_has_rules(forces, unit, target)) {
        made.shooter = bearer_of(forces, unit);
        made.mark = bearer_of(forces, target);
    }
    return made;
}

Objection Shot::check_turn(const Forces& forces) const {
    if (forces.has(unit, Deed::shot)) return Refusal{"{unit} has shot this turn", ch(44)};
    if (forces.has(unit, Deed::declared) || forces.has(unit, Deed::charged))
        return Refusal{"{unit} is charging", ch(44)};
    return forces.why_not_in(phase);
}

void Shot::describe(FactList& facts, const Forces& forces) {
    facts
        .flag("stationary", is_stationary, "it has not moved since its last shot",
              has_stood_still(forces, unit))
        .choice("cover", cover, "the target's cover", cover_of(forces, target));
    umpire.describe(facts, "to the shot's factor", "shooter");
}

bool Shoot::applies(const Forces& forces) const {
    return forces.muster(unit).weapon() && !forces.muster(target).work &&
           !forces.are_friends(unit, target);
}

Objection Shoot::check_units(const Forces& forces) const {
    return why_no_shot(forces, *this, false);
}

void Shoot::resolve(const Scene& scene) const {
    loose(scene, *this, volley(scene, false));
}

bool Bombard::applies(const Forces& forces) const {
    return forces.muster(unit).is(Kind::ballista) && !forces.muster(target).is(Kind::troops) &&
           !forces.are_friends(unit, target);
}

Objection Bombard::check_units(const Forces& forces) const {
    return why_no_shot(forces, *this, true);
}

void Bombard::describe(FactList& facts, const Forces& forces) {
    Shot::describe(facts, forces);
    on_try.describe(facts.under("try"), to_tries);
}

void Bombard::resolve(const Scene& scene) const {
    const Volley ball = volley(scene, true);
    const Battering attack = next_try(scene, unit, target, on_try);
    foresee_destruction(scene, Bombardment{{1, attack.previous}, ball, on_try}, target);
    const bool hits = loose(scene, *this, ball);
    scene.foresee(attack, "The try, if it hits");
    if (hits) try_against(scene, unit, target, attack);
}

}  // namespace action

}  // namespace astragal::classical_hack

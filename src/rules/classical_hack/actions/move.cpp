#include "rules/classical_hack/actions/move.hpp"

#include "rules/classical_hack/actions/distance.hpp"
#include "rules/classical_hack/actions/hazards.hpp"
#include "rules/classical_hack/actions/tries.hpp"
#include "rules/classical_hack/actions/turn.hpp"

namespace astragal::classical_hack {

Objection why_not_its_move(const Forces& forces, UnitId id, RuleId rule) {
    if (auto objection = forces.why_not_in(Phase::movement)) return objection;
    if (forces.has(id, Deed::moved)) return Refusal{"{unit} has moved this turn", rule};
    return std::nullopt;
}

Objection why_it_is_cargo(const Forces& forces, UnitId id) {
    const std::optional<UnitId> carrier = forces.unit(id).on;
    if (!carrier) return std::nullopt;
    if (forces.muster(id).is_engine())
        return Refusal{"{unit} is mounted on {other}", ch(41), *carrier};
    if (!forces.is_afloat(id)) return std::nullopt;
    return Refusal{"{unit} lands only when {other} charges a beach, breach or wall", ch(29),
                   *carrier};
}

Objection why_no_move(const Forces& forces, UnitId id) {
    if (auto objection = forces.why_not_free(id)) return objection;
    if (forces.muster(id).is(Kind::commander))
        return Refusal{"{unit} moves by joining another unit", ch(41)};
    if (auto objection = why_not_its_move(forces, id, ch(3))) return objection;
    return why_it_is_cargo(forces, id);
}

namespace action {

bool Reach::applies(const Forces& forces) const {
    const Muster& muster = forces.muster(unit);
    return (muster.is(Kind::troops) || muster.is_vessel()) && !forces.why_not_free(unit);
}

void Reach::describe(FactList& facts, const Forces& forces) {
    if (can_dash(forces, unit)) {
        facts.flag("charging", is_charging, "it is charging, and not only moving", true)
            .flag("breach", dashes, "it is making for a breach");
    }
    umpire.describe(facts, to_inches);
}

Inches Reach::resolve(const Scene& scene) const {
    Inches far = scene.tell_move(unit, is_charging);
    if (is_charging) far = far + roll_inches(scene, Stride::charge, unit, umpire);
    if (dashes)
        far = far + roll_inches(scene, Stride::dash, unit, is_charging ? UmpireModifier{} : umpire);
    return far;
}

bool Run::applies(const Forces& forces) const {
    if (forces.muster(unit).is(Kind::fugitives))
        return forces.unit(unit).is_present() && forces.roster.is_alarmed;
    return forces.unit(unit).status == Status::routing;
}

void Run::describe(FactList& facts, const Forces& /*forces*/) {
    umpire.describe(facts, to_inches);
}

Inches Run::resolve(const Scene& scene) const {
    const Stride stride = scene.muster(unit).is(Kind::fugitives) ? Stride::flight : Stride::rout;
    const Inches move = scene.tell_move(unit);
    return move + roll_inches(scene, stride, unit, umpire);
}

bool Flee::applies(const Forces& forces) const {
    return forces.muster(unit).is(Kind::fugitives) && forces.unit(unit).is_present() &&
           forces.clock.phase != Phase::over;
}

Objection Flee::check_units(const Forces& forces) const {
    if (forces.roster.is_alarmed) return std::nullopt;
    return Refusal{"{unit} has not set out", ch(37)};
}

Objection Flee::check_turn(const Forces& forces) const {
    return why_not_its_move(forces, unit, ch(35));
}

void Flee::describe(FactList& facts, const Forces& /*forces*/) {
    facts.length("clear", clear, "how far the route is clear, if an enemy stands on it")
        .length("goes", goes, "how far it goes, if its run has been rolled already");
    umpire.describe(facts, to_inches);
}

void Flee::resolve(const Scene& scene) const {
    Inches far = goes ? *goes : Run{unit, umpire}.resolve(scene);
    if (clear) far = std::min(far, *clear);
    const Inches whole = scene.setup.race.route.length();
    Unit& fugitive = scene.amend(unit);
    fugitive.deeds.add(Deed::moved);
    fugitive.progress = std::min(fugitive.progress + far, whole);
    if (fugitive.progress < whole) {
        scene.log.note({ch(35)}, "{} flees {}, and has {} to go.", scene.name(unit), far,
                       whole - fugitive.progress);
        return;
    }
    scene.remove(unit, Status::safe);
    scene.log.note({ch(35)}, "{} reaches the temple.", scene.name(unit));
    claim_sanctuary(scene);
}

void Push::describe(FactList& facts, const Forces& forces) {
    const bool is_tower = forces.muster(unit).is(Kind::tower);
    if (is_tower) facts.flag("ramp", is_on_ramp, "it is on a ramp", true);
    umpire.describe(facts, to_inches);
    if (is_tower) on_sway.describe(facts.under("topple"), to_mishaps);
}

Inches Push::resolve(const Scene& scene) const {
    scene.amend(unit).deeds.add(Deed::moved);
    scene.foresee(Distance{.stride = Stride::push, .umpire = umpire}, "The push");
    Inches far = roll_inches(scene, Stride::push, unit, umpire);
    if (const Modifiers modifiers = scene.move_modifiers(unit); !modifiers.empty()) {
        far = lengthened(far, modifiers);
        scene.log.note({}, "{} has a move of {}.", scene.name(unit), far).with(modifiers);
    }
    if (is_on_ramp) Sway{unit, on_sway}.resolve(scene);
    return far;
}

void Sway::describe(FactList& facts, const Forces& /*forces*/) {
    umpire.describe(facts, to_mishaps);
}

void Sway::resolve(const Scene& scene) const {
    Unit& tower = scene.amend(unit);
    const Toppling toppling{
        {1, tower.lurches}, scene.name(unit), scene.muster(unit).rules(), umpire};
    tower.deeds.add(Deed::swayed);
    tower.lurches = std::min(tower.lurches + 1, most_tries);
    scene.foresee(toppling, "A fall");
    if (scene.roll(toppling).is_destroyed) scene.remove(unit, Status::destroyed);
}

void EnterShoals::describe(FactList& facts, const Forces& /*forces*/) {
    umpire.describe(facts, to_mishaps);
}

void EnterShoals::resolve(const Scene& scene) const {
    scene.amend(unit).deeds.remove(Deed::entered_shoals);
    if (befalls(scene, Hazard::Kind::rocks, unit, umpire)) scene.remove(unit, Status::destroyed);
}

}  // namespace action

}  // namespace astragal::classical_hack

#include "rules/classical_hack/actions/works.hpp"

#include "rules/classical_hack/actions/distance.hpp"
#include "rules/classical_hack/actions/move.hpp"

namespace astragal::classical_hack {
namespace {

/// Rounded up.
int fascines_for(Inches length, const RuleData& rules) {
    const int each = std::max(rules.escalade.fascine, tolerance).ticks;
    return ((length - tolerance).ticks + each - 1) / each;
}

Objection why_no_fascines(const Forces& forces, UnitId id) {
    if (auto objection = forces.why_not_free(id)) return objection;
    if (forces.unit(id).fascines == 0) return Refusal{"{unit} has no fascines", ch(27)};
    if (forces.unit(id).on) return Refusal{"{unit} is not on the ground", ch(27)};
    return std::nullopt;
}

}  // namespace

bool is_unfinished_ramp(const Forces& forces, UnitId id) {
    return forces.muster(id).work == Work::ramp &&
           forces.unit(id).progress < forces.muster(id).depth;
}

namespace action {

Objection Build::check_turn(const Forces& forces) const {
    if (auto objection = forces.why_not_in(Phase::movement)) return objection;
    if (forces.has(unit, Deed::moved)) return Refusal{"{unit} has grown this turn", ch(24)};
    return std::nullopt;
}

void Build::describe(FactList& facts, const Forces& /*forces*/) {
    facts.length("clear", clear, "how far it can grow, if a vessel lies in its way");
    umpire.describe(facts, to_inches);
}

void Build::resolve(const Scene& scene) const {
    const Inches whole = scene.muster(unit).depth;
    Inches work = roll_inches(scene, Stride::ramp, unit, umpire);
    if (clear) work = std::min(work, *clear);
    Unit& ramp = scene.amend(unit);
    ramp.deeds.add(Deed::moved);
    ramp.progress = std::min(ramp.progress + work, whole);
    if (ramp.progress < whole) {
        scene.log.note({ch(24)}, "{} has {} still to go.", scene.name(unit), whole - ramp.progress);
    } else {
        scene.log.note({ch(24)}, "{} is finished.", scene.name(unit));
    }
}

Objection Fill::check_units(const Forces& forces) const {
    if (auto objection = why_no_fascines(forces, unit)) return objection;
    if (forces.muster(target).work != Work::ditch)
        return Refusal{"{other} is not a ditch", ch(27), target};
    if (!forces.unit(target).is_present())
        return Refusal{"{other} is filled already", ch(27), target};
    return std::nullopt;
}

Objection Fill::check_turn(const Forces& forces) const {
    return why_not_its_move(forces, unit, ch(27));
}

void Fill::resolve(const Scene& scene) const {
    Inches& filled = scene.amend(target).progress;
    const Inches across = scene.muster(target).depth;
    const int wanted = fascines_for(across - filled, scene.rules());
    const int thrown = std::min(wanted, scene.unit(unit).fascines);
    scene.amend(unit).deeds.add(Deed::moved);
    scene.amend(unit).fascines -= thrown;
    filled = thrown == wanted ? across : filled + scene.rules().escalade.fascine * thrown;
    scene.log.note({ch(27)}, "{} throws {} into {}, and fills {} of its {}.", scene.name(unit),
                   Count{thrown, "fascine"}, scene.name(target), filled, across);
    if (thrown == wanted) scene.remove(target, Status::destroyed);
}

Objection Barricade::check_units(const Forces& forces) const {
    if (auto objection = why_no_fascines(forces, unit)) return objection;
    const Unit& troops = forces.unit(unit);
    if (troops.barricaded) return Refusal{"{unit} has a barricade already", ch(27)};
    const Inches front = forces.muster(unit).width;
    if (troops.fascines >= fascines_for(front, forces.rules())) return std::nullopt;
    const Inches made = forces.rules().escalade.fascine * troops.fascines;
    return Refusal{"the fascines of {unit} make {measured}, and its front is {limit}", ch(27), unit,
                   made, front};
}

Objection Barricade::check_turn(const Forces& forces) const {
    return why_not_its_move(forces, unit, ch(27));
}

void Barricade::resolve(const Scene& scene) const {
    const int used = fascines_for(scene.muster(unit).width, scene.rules());
    Unit& troops = scene.amend(unit);
    troops.deeds.add(Deed::moved);
    troops.fascines -= used;
    troops.barricaded = true;
    scene.log.note({ch(27)}, "{} piles {} into a barricade.", scene.name(unit),
                   Count{used, "fascine"});
}

Objection Pad::check_units(const Forces& forces) const {
    if (!forces.is_wall(unit))
        return Refusal{"{unit} is not a standing wall, tower or gate", ch(27)};
    if (forces.unit(unit).fenders) return Refusal{"{unit} is padded already", ch(27)};
    if (forces.roster.fenders[forces.muster(unit).side] == 0)
        return Refusal{"there are no fenders left", ch(27)};
    const auto holder = forces.holder(unit);
    if (holder && !forces.are_friends(unit, *holder))
        return Refusal{"{other} holds {unit}", ch(27), *holder};
    return std::nullopt;
}

Objection Pad::check_turn(const Forces& forces) {
    return forces.is_deploying() ? std::nullopt : forces.why_not_in(Phase::movement);
}

void Pad::resolve(const Scene& scene) const {
    const int left = --scene.roster.fenders[scene.muster(unit).side];
    scene.amend(unit).fenders = true;
    scene.log.note({ch(27)}, "{} is padded with fenders, which leaves {} in store.",
                   scene.name(unit), left);
}

}  // namespace action

}  // namespace astragal::classical_hack

#include "rules/classical_hack/labour.hpp"

#include "rules/classical_hack/hazards.hpp"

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
    if (forces.unit(id).deeds.has(Deed::moved))
        return Refusal{"{unit} has moved this turn", ch(27)};
    return std::nullopt;
}

/// CH-32: those aboard fight with their vessel.
bool is_fighting(const Forces& forces, UnitId id) {
    return forces.is_engaged(id) || forces.is_engaged(forces.footing(id));
}

}  // namespace

void extend_ramp(const Scene& scene, UnitId ramp, Inches most) {
    Inches& built = scene.amend(ramp).progress;
    const Inches work =
        roll_inches(Stride::ramp, scene.name(ramp), scene.rules(), scene.dice, scene.log);
    built = std::min(built + work, most);
    const Inches left = scene.muster(ramp).depth - built;
    if (left > 0_in) {
        scene.log.note({ch(24)}, "{} has {} still to go.", scene.name(ramp), left);
    } else {
        scene.log.note({ch(24)}, "{} is finished.", scene.name(ramp));
    }
}

bool is_unfinished_ramp(const Forces& forces, UnitId id) {
    return forces.muster(id).work == Work::ramp &&
           forces.unit(id).progress < forces.muster(id).depth;
}

void sway(const Scene& scene, UnitId tower) {
    scene.amend(tower).deeds.add(Deed::swayed);
    int& lurches = scene.amend(tower).lurches;
    const int previous = std::exchange(lurches, std::min(lurches + 1, most_tries));
    if (topples(scene.name(tower), previous, scene.rules(), scene.dice, scene.log))
        scene.remove(tower, Status::destroyed);
}

void sound_channel(const Scene& scene, UnitId vessel) {
    scene.amend(vessel).deeds.remove(Deed::entered_shoals);
    if (runs_aground(scene.name(vessel), scene.rules(), scene.dice, scene.log))
        scene.remove(vessel, Status::destroyed);
}

Objection why_no_fill(const Forces& forces, UnitId id, UnitId ditch) {
    if (auto objection = why_no_fascines(forces, id)) return objection;
    if (forces.muster(ditch).work != Work::ditch)
        return Refusal{"{other} is not a ditch", ch(27), ditch};
    if (!forces.unit(ditch).is_present())
        return Refusal{"{other} is filled already", ch(27), ditch};
    return std::nullopt;
}

void fill(const Scene& scene, UnitId id, UnitId ditch) {
    Inches& filled = scene.amend(ditch).progress;
    const Inches across = scene.muster(ditch).depth;
    const int wanted = fascines_for(across - filled, scene.rules());
    const int thrown = std::min(wanted, scene.unit(id).fascines);
    scene.amend(id).fascines -= thrown;
    filled = thrown == wanted ? across : filled + scene.rules().escalade.fascine * thrown;
    scene.log.note({ch(27)}, "{} throws {} into {}, and fills {} of its {}.", scene.name(id),
                   Count{thrown, "fascine"}, scene.name(ditch), filled, across);
    if (thrown == wanted) scene.remove(ditch, Status::destroyed);
}

Objection why_no_barricade(const Forces& forces, UnitId id) {
    if (auto objection = why_no_fascines(forces, id)) return objection;
    if (forces.unit(id).barricaded) return Refusal{"{unit} has a barricade already", ch(27)};
    const Inches front = forces.muster(id).width;
    if (forces.unit(id).fascines >= fascines_for(front, forces.rules())) return std::nullopt;
    return Refusal{"the fascines of {unit} make {measured}, and its front is {limit}",
                   ch(27),
                   {},
                   forces.rules().escalade.fascine * forces.unit(id).fascines,
                   front};
}

void barricade(const Scene& scene, UnitId id) {
    const int used = fascines_for(scene.muster(id).width, scene.rules());
    scene.amend(id).fascines -= used;
    scene.amend(id).barricaded = true;
    scene.log.note({ch(27)}, "{} piles {} into a barricade.", scene.name(id),
                   Count{used, "fascine"});
}

Objection why_no_fenders(const Forces& forces, UnitId wall) {
    if (!forces.muster(wall).is_masonry() || !forces.unit(wall).is_present())
        return Refusal{"{unit} is not a standing wall, tower or gate", ch(27)};
    if (forces.unit(wall).fenders) return Refusal{"{unit} is padded already", ch(27)};
    if (forces.roster.fenders[forces.muster(wall).side] == 0)
        return Refusal{"there are no fenders left", ch(27)};
    const auto holder = forces.holder(wall);
    if (holder && !forces.are_friends(wall, *holder))
        return Refusal{"{other} holds {unit}", ch(27), *holder};
    return std::nullopt;
}

void pad(const Scene& scene, UnitId wall) {
    const int left = --scene.changing.fenders[scene.muster(wall).side];
    scene.amend(wall).fenders = true;
    scene.log.note({ch(27)}, "{} is padded with fenders, which leaves {} in store.",
                   scene.name(wall), left);
}

Objection why_no_attachment(const Forces& forces, UnitId commander, UnitId host) {
    if (!forces.muster(commander).is(Kind::commander))
        return Refusal{"{unit} is not a commander", ch(2)};
    if (!forces.unit(commander).is_present()) return forces.why_not_free(commander);
    if (forces.unit(commander).on == host)
        return Refusal{"{unit} is with {other} already", ch(2), host};
    if (forces.is_caught_up(commander)) return Refusal{"{unit} is in a melee", ch(12)};
    if (auto objection = forces.why_no_place(commander, host)) return objection;
    if (is_fighting(forces, host) && !forces.muster(commander).has(Trait::alexander))
        return Refusal{"only Alexander can join a melee in progress", ch(33)};
    return std::nullopt;
}

void attach(const Scene& scene, UnitId commander, UnitId host) {
    scene.put_on(commander, host);
    if (!is_fighting(scene, host)) {
        scene.log.note({ch(2)}, "{} joins {}.", scene.name(commander), scene.name(host));
        return;
    }
    scene.log.note({ch(2), ch(33)}, "{} joins the melee, in the front rank of {}.",
                   scene.name(commander), scene.name(host));
    if (is_killed(scene.name(commander), scene.rules(), scene.dice, scene.log))
        scene.remove(commander, Status::destroyed);
}

}  // namespace astragal::classical_hack

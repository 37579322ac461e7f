#include "rules/marnon/actions/walls.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/casualties.hpp"
#include "rules/marnon/actions/gear.hpp"

namespace astragal::marnon {

Objection why_not_hoist(const Siege& siege, Machine machine, UnitId work) {
    if (weapon_of(machine) && siege.work(work).is_tower()) return std::nullopt;
    return Refusal{"of engines, only artillery goes on the walls, and only on a tower", ma(39)};
}

namespace action {

bool Man::applies(const Siege& siege) const {
    return siege.is_in_play(unit) && siege.is_work(target) && siege.work(target).has_walk() &&
           siege.unit(unit).on != target;
}

Objection Man::check_units(const Siege& siege) const {
    if (!siege.is_work(target) || !siege.work(target).has_walk())
        return Refusal{"nobody can stand on {other}", ma(40), target};
    if (siege.muster(unit).arms == Arms::horse)
        return Refusal{"{unit} is mounted, and cannot go on the walls", ma(4)};
    if (siege.unit(unit).on == target)
        return Refusal{"{unit} is on {other} already", ma(40), target};
    if (siege.has_fallen(target)) return Refusal{"{other} has fallen", ma(40), target};
    if (siege.calendar().turn > 0) return std::nullopt;
    if (!siege.is_garrison(unit)) return Refusal{"{unit} would be outside its zone", ma(37)};
    const auto machine = siege.machine_with(unit);
    return machine ? why_not_hoist(siege, *machine, target) : std::nullopt;
}

void Man::resolve(Scene& scene) const {
    if (scene.calendar().turn > 0) Leave{unit}.resolve(scene);
    scene.unit(unit).on = target;
    if (const auto engine = scene.unit(unit).engine) scene.engine(*engine).on = target;
}

void ComeDown::resolve(Scene& scene) const {
    if (scene.calendar().turn > 0) Leave{unit}.resolve(scene);
    scene.unit(unit).on.reset();
    if (const auto engine = scene.unit(unit).engine) scene.engine(*engine).on.reset();
}

bool Fall::applies(const Siege& siege) const {
    if (!siege.is_engine(unit)) return siege.is_present(unit) && siege.unit(unit).is_undermined;
    const auto on = siege.engine(unit).on;
    return on && siege.open_spots_of(*on) > 0;
}

// Unless the umpire counts otherwise, the men are spread evenly along the wall.
void Fall::describe(FactList& facts, const Siege& siege) {
    if (!siege.is_unit(unit)) return;
    const Unit& men = siege.unit(unit);
    const int share =
        men.on ? men.figures * siege.open_spots_of(*men.on) / siege.spots_of(*men.on) : 0;
    facts.number("figures", figures, "that stood on the spots that fell", {0, men.figures}, share);
    on_test.describe(facts, "to any morale test that follows", "morale");
}

void Fall::resolve(Scene& scene) const {
    if (scene.is_engine(unit)) {
        scene.log.note({ma(40)}, "{} falls with the wall.", scene.name(unit));
        scene.wreck(unit);
        return;
    }
    scene.unit(unit).is_undermined = false;
    if (figures == 0) {
        scene.log.note({}, "No man of {} falls with the wall.", scene.name(unit));
        return;
    }
    const MoraleRoll test = MoraleRoll::after_mishap(scene, unit, on_test);
    foresee_test(scene, test);
    scene.log.note({ma(40)}, "The falling wall kills {} of {}.", Count{figures, "man", "men"},
                   scene.name(unit));
    suffer(scene, unit, figures, test);
}

}  // namespace action

}  // namespace astragal::marnon

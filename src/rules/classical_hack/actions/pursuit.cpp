#include "rules/classical_hack/actions/pursuit.hpp"

namespace astragal::classical_hack {

bool cannot_stand(const Forces& forces, UnitId id) {
    const Status status = forces.unit(id).status;
    return forces.muster(id).is(Kind::fugitives) || status == Status::routing ||
           status == Status::evading;
}

namespace action {

bool Pursue::applies(const Forces& forces) const {
    const Unit& victor = forces.unit(unit);
    return forces.muster(unit).is(Kind::troops) && victor.is_steady() && !victor.on &&
           !victor.barricaded && !forces.is_engaged(unit) && !forces.are_friends(unit, target) &&
           forces.unit(target).status == Status::routing;
}

void Pursue::resolve(const Scene& scene) const {
    scene.disorder(unit, "by its pursuit");
    scene.amend(unit).status = Status::pursuing;
    scene.amend(unit).foe = target;
}

bool Catch::applies(const Forces& forces) const {
    return forces.muster(unit).is(Kind::troops) && forces.unit(unit).is_present() &&
           !forces.why_no_target(unit, target) && cannot_stand(forces, target);
}

void Catch::resolve(const Scene& scene) const {
    if (scene.muster(target).is(Kind::fugitives)) {
        scene.log.note({ch(45)}, "{} takes {}.", scene.name(unit), scene.name(target));
        scene.remove(target, Status::captured);
    } else {
        scene.log.note({ch(43)}, "{} catches {}, which is destroyed.", scene.name(unit),
                       scene.name(target));
        scene.remove(target, Status::destroyed);
    }
}

}  // namespace action

}  // namespace astragal::classical_hack

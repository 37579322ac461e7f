#include "rules/successors/screen/ride.hpp"

namespace astragal::successors {

Checked<action::Join> plan_ride(const Battle& battle, UnitId id, UnitId target) {
    action::Join join{id, target};
    if (const Objection objection = check(join, battle.forces())) return *objection;
    join.distance = battle.gap_between(id, target);
    if (const Objection objection = join.check_facts(battle.forces())) return *objection;
    return join;
}

std::vector<UnitId> rides_from(const Battle& battle, UnitId id) {
    std::vector<UnitId> friends;
    if (why_no_ride(battle.forces(), id)) return friends;
    for (const UnitId other : battle.army(battle.side_of(id))) {
        if (plan_ride(battle, id, other)) friends.push_back(other);
    }
    return friends;
}

}  // namespace astragal::successors

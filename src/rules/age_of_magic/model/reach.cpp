#include "rules/age_of_magic/model/reach.hpp"

namespace astragal::age_of_magic {

int speed_of(const Battle& battle, UnitId id, When doing) {
    const Speeds& speed = battle.rules().speed;
    const Unit& unit = battle.unit(id);
    const int on_foot = unit.order == Formation::close ? speed.close_foot : speed.skirmish_foot;
    return (unit.is_mounted ? speed.cavalry.value : on_foot) +
           bonus_of(battle, id, On::speed, {doing});
}

Modifiers added_to_reach(const Battle& battle, UnitId id, Errand errand) {
    const auto added = [&](On value, Circumstances doing) {
        return Party::of(battle, id, doing).added(value, battle.rules());
    };
    switch (errand) {
        case Errand::charge: return added(On::move, {When::charging});
        case Errand::move: return added(On::move, {When::moving});
        case Errand::shoot: return added(On::range, {When::shooting});
        case Errand::hit_and_run: return added(On::range, {When::shooting, When::moving});
        default: return {};
    }
}

}  // namespace astragal::age_of_magic

#include "rules/age_of_magic/model/reach.hpp"

namespace astragal::age_of_magic {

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

int reach_with_rules(const Battle& battle, UnitId id, Errand errand, int areas) {
    // A unit that could not leave its area might never meet the enemy.
    const int least = errand == Errand::charge || errand == Errand::move ? 1 : 0;
    return std::max(areas + added_to_reach(battle, id, errand).total(), least);
}

}  // namespace astragal::age_of_magic

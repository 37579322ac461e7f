#include "rules/successors/ai/commander.hpp"

#include "rules/successors/actions/morale.hpp"
#include "rules/successors/screen/ride.hpp"

namespace astragal::successors {
namespace {

/// The value of a unit (SU-37), by how soon it is likely to want his dice or his steadying.
double need_of(const Battle& battle, UnitId id) {
    constexpr Inches near = 12_in;
    const Fighter unit = battle.fighter(id);
    const Troop& troop = *unit.troop;
    const double value = unit.figures * troop.value;
    // SU-17, SU-31: he would be lost with them.
    if (troop.is(Card::engine) || troop.is(Card::chariot)) return 0;
    if (!battle.unit(id).is_steady()) {
        // SU-33: if they fail to rally he is lost too, so he goes only where that is unlikely.
        const int needs =
            morale_needs(unit.strength(), unit.strength_lost(), battle.rules()).value_or(1);
        return needs - battle.rules().commanders.morale <= 2 ? value : 0;
    }
    if (battle.is_engaged(id)) return value;
    return battle.is_enemy_within(id, near) && !troop.is_skirmisher() ? value / 2 : value / 8;
}

}  // namespace

std::optional<UnitId> better_post(const Battle& battle, UnitId id) {
    constexpr double for_staying = 1.5;
    std::optional<UnitId> best;
    double most = need_of(battle, id) * for_staying;
    for (const UnitId other : rides_from(battle, id)) {
        const double need = need_of(battle, other);
        if (need <= most) continue;
        best = other;
        most = need;
    }
    return best;
}

}  // namespace astragal::successors

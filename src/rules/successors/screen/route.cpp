#include "rules/successors/screen/route.hpp"

#include "field/line_up.hpp"

namespace astragal::successors {

Journey journey_of(const Battle& battle, UnitId id, Vec from, Vec to) {
    Grounds grounds;
    double factor = 0;
    for (const Stretch& stretch : battle.terrain().stretches(from, to)) {
        grounds.add(stretch.grounds);
        factor += stretch.share / speed_on(battle.troop(id), stretch.grounds, battle.rules());
    }
    return {grounds, Inches::of(norm(to - from) * factor)};
}

void name_move_rules(const Battle& battle, UnitId id, Purpose purpose, Log& log) {
    const Troop& troop = battle.troop(id);
    if (!troop.rules.empty())
        log.with(move_modifiers(troop, battle.unit(id).formation, purpose, battle.rules()));
}

Vec travel_for(const Battle& battle, UnitId id, Vec direction, Inches allowance) {
    const Vec from = battle.base(id).centre;
    const Vec travel = direction * allowance;
    double left = 1;
    double gone = 0;
    for (const Stretch& stretch : battle.terrain().stretches(from, from + travel)) {
        const double speed = speed_on(battle.troop(id), stretch.grounds, battle.rules());
        const double covered = std::min(stretch.share, left * speed);
        gone += covered;
        if (covered < stretch.share) break;
        left -= covered / speed;
    }
    return travel * gone;
}

Stance last_on_table(const Battle& battle, UnitId id, Vec run) {
    const double share = battle.terrain().fraction_on_table(battle.base(id), run);
    return shifted(battle.stance(id), run * share);
}

}  // namespace astragal::successors

#include "field/line_up.hpp"
#include "rules/successors/actions/berserk.hpp"
#include "rules/successors/screen/charge.hpp"
#include "rules/successors/screen/flight.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/route.hpp"

namespace astragal::successors {

void go_berserk(Battle& battle, UnitId id, Dice& dice, Log& log) {
    const action::Berserk berserk{id};
    if (check(berserk, battle.forces())) return;
    const int degrees = perform(berserk, battle.scene(dice, log), log);
    const Bearing way = battle.stance(id).facing.turned(degrees);
    const Stance turned = pivoted(battle.base(id), way);
    if (!battle.field().why_no_room(id, battle.base(id).in(turned))) battle.move_to(id, turned);
    battle.put_off({.kind = Step::Kind::stampede, .unit = id, .way = way});
}

void stampede(Battle& battle, Step step, Dice& dice, Log& log) {
    const UnitId id = step.unit;
    const Vec travel = travel_for(battle, id, step.way.direction(), charge_reach(battle, id));
    const Halt halt =
        battle.field().first_obstacle(id, battle.base(id), travel, [](UnitId) { return true; });
    const std::optional<UnitId> victim =
        halt.why && halt.why->other != id ? std::optional(halt.why->other) : std::nullopt;

    // 1. Whoever flees from elephants gets one chance to.
    if (victim && std::ranges::count(step.scattered, *victim) == 0 &&
        why_it_flees(battle, *victim, id)) {
        step.scattered.push_back(*victim);
        battle.put_off(std::move(step));
        battle.put_off({Step::Kind::flight, *victim, id});
        return;
    }

    // 2. Go until something is hit.
    const Vec run = travel * halt.fraction;
    if (is_halted(battle, step, last_on_table(battle, id, run), log)) return;
    if (!battle.terrain().is_on_table(battle.base(id).shifted(run))) {
        battle.set_status(id, Status::fled);
        log.note({su(29), su(45)}, "{} stampedes off the table.", battle.name(id));
        return;
    }
    battle.move_to(id, shifted(battle.stance(id), run));
    log.note({su(29)}, "{} stampedes {} {}{}{}.", battle.name(id), length(run),
             step.way.compass_point(), victim ? " into " : "",
             victim ? std::string_view(battle.name(*victim)) : "");
    if (victim) battle.act(charge_between(battle, id, *victim), dice, log);
}

}  // namespace astragal::successors

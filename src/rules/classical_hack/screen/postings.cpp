#include "rules/classical_hack/screen/postings.hpp"

#include "rules/classical_hack/screen/movement.hpp"

namespace astragal::classical_hack {
namespace {

/// For `man` and `board`, however near the carrier is.
Objection why_no_posting(const Battle& battle, const action::Place& posting) {
    const Forces forces = battle.forces();
    if (auto objection = why_not_placed_alone(forces, posting.unit)) return objection;
    if (forces.is_deploying() && !battle.setup().zones[battle.side_of(posting.unit)])
        return Refusal{"this scenario fixes where {unit} starts", ch(46)};
    return check(posting, forces);
}

std::optional<UnitId> wall_between(const Battle& battle, UnitId a, UnitId b) {
    // One who is on a wall can be reached from it or from inside.
    return battle.masonry_across(
        starting_point(battle, a), starting_point(battle, b), [&](UnitId wall) {
            return battle.muster(wall).work == Work::gate && battle.are_friends(a, wall);
        });
}

}  // namespace

Checked<Allowed> plan(const Battle& battle, const Deploy& order) {
    const UnitId id = order.unit;
    if (auto objection = battle.forces().why_not_free(id)) return *objection;
    if (auto objection = why_not_placed_alone(battle.forces(), id)) return *objection;
    if (auto objection = why_it_stays_aboard(battle.forces(), id)) return *objection;
    if (auto objection = why_not_deploy(battle, order, ch(46))) return *objection;
    return allowed_unless(battle.why_no_room(id, battle.base(id).in(order.stance(battle))));
}

void carry_out(Battle& battle, const Deploy& order, Allowed /*plan*/, Dice& /*dice*/, Log& log) {
    deploy(battle, order, ch(46), log);
    battle.set_down(order.unit, battle.stance(order.unit));
}

Checked<action::Place> plan(const Battle& battle, const Man& order) {
    const auto [id, wall] = order;
    const action::Place posting{id, wall};
    if (!battle.muster(wall).is_masonry())
        return Refusal{"{other} is not a wall, tower or gate", ch(40), wall};
    if (auto objection = why_no_posting(battle, posting)) return *objection;
    if (battle.forces().is_deploying()) return posting;
    if (battle.muster(battle.footing(id)).is_masonry() && battle.are_in_touch(id, wall))
        return posting;
    const Vec start = starting_point(battle, id);
    const Vec steps = foot_of_steps(battle, wall, start);
    const Inches move = battle.forces().move_of(id);
    if (is_within(length(steps - start), move) && battle.obstacles(id).way(start, steps, move))
        return posting;
    return Refusal{
        "{unit} cannot reach the steps inside {other} within its {limit}", ch(40), wall, {}, move};
}

Checked<action::Place> plan(const Battle& battle, const Board& order) {
    const auto [id, carrier] = order;
    const action::Place posting{id, carrier};
    if (battle.muster(carrier).work)
        return Refusal{"{other} is not a vessel or siege tower", ch(41), carrier};
    if (auto objection = why_no_posting(battle, posting)) return *objection;
    if (battle.forces().is_deploying()) return posting;
    if (battle.are_in_touch(id, carrier) && !wall_between(battle, id, carrier)) return posting;
    return Refusal{"{unit} is not beside {other}", ch(41), carrier};
}

Checked<action::Place> plan(const Battle& battle, const Attach& order) {
    const auto [id, host] = order;
    const action::Place posting{id, host};
    const Forces forces = battle.forces();
    if (!forces.muster(id).is(Kind::commander)) return Refusal{"{unit} is not a commander", ch(2)};
    if (auto objection = check(posting, forces)) return *objection;
    if (forces.is_deploying()) return posting;
    if ((forces.is_afloat(id) || forces.is_afloat(host)) && !battle.are_in_touch(id, host))
        return Refusal{"there is open water between {unit} and {other}", ch(41), host};
    const Inches move = forces.move_of(id);
    if (!battle.are_within(id, host, move))
        return Refusal{"{other} is {measured} away, and {unit} moves {limit}", ch(41), host,
                       battle.distance(id, host), move};
    if (const auto wall = wall_between(battle, id, host))
        return Refusal{"{other} is in the way of {unit}", ch(41), *wall};
    return posting;
}

}  // namespace astragal::classical_hack

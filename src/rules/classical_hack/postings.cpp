#include "rules/classical_hack/postings.hpp"

#include "rules/classical_hack/labour.hpp"
#include "rules/classical_hack/movement.hpp"

namespace astragal::classical_hack {
namespace {

bool is_deploying(const Battle& battle) {
    return battle.clock().phase == Phase::deployment;
}

Objection why_not_placed_alone(const Battle& battle, UnitId id) {
    if (battle.muster(id).has(Trait::battery))
        return Refusal{"{unit} is fixed to its tower", ch(28)};
    if (battle.muster(id).is(Kind::commander))
        return Refusal{"{unit} moves by joining another unit", ch(41)};
    return std::nullopt;
}

/// CH-33, at deployment.
Objection why_it_stays_aboard(const Battle& battle, UnitId id) {
    if (!battle.unit(id).on || !battle.forces().is_afloat(id)) return std::nullopt;
    if (!battle.muster(id).has(Trait::alexander) && !battle.forces().has_alexander(id))
        return std::nullopt;
    return Refusal{"Alexander starts aboard ship", ch(33)};
}

Objection why_no_posting(const Battle& battle, UnitId id, UnitId carrier) {
    if (battle.unit(id).on == carrier)
        return Refusal{"{unit} is on {other} already", ch(41), carrier};
    if (!is_deploying(battle)) {
        // Troops afloat cannot move, but they can step to another deck.
        const Objection objection = why_no_move(battle, id);
        if (objection && (objection->rule != ch(29) || !battle.muster(carrier).is_vessel()))
            return objection;
    } else if (auto objection = battle.forces().why_not_free(id)) {
        return objection;
    } else if (!battle.setup().zones[battle.side_of(id)]) {
        return Refusal{"this scenario fixes where {unit} starts", ch(46)};
    } else if (!battle.are_friends(id, carrier)) {
        return Refusal{"{other} is the enemy's", ch(46), carrier};
    } else if (auto aboard = why_it_stays_aboard(battle, id);
               aboard && !battle.muster(carrier).is_vessel()) {
        return aboard;
    }
    if (auto objection = why_not_placed_alone(battle, id)) return objection;
    return battle.forces().why_no_place(id, carrier);
}

std::optional<UnitId> wall_between(const Battle& battle, UnitId a, UnitId b) {
    // One who is on a wall can be reached from it or from inside.
    return battle.masonry_across(
        starting_point(battle, a), starting_point(battle, b), [&](UnitId wall) {
            return battle.muster(wall).work == Work::gate && battle.are_friends(a, wall);
        });
}

void post(Battle& battle, UnitId id, UnitId carrier, RuleId rule, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    scene.put_on(id, carrier);
    if (!is_deploying(battle)) scene.amend(id).deeds.add(Deed::moved);
    log.note({is_deploying(battle) ? ch(46) : rule}, "{} {} {}.", battle.name(id),
             battle.muster(carrier).work ? "mans" : "boards", battle.name(carrier));
}

}  // namespace

Checked<Allowed> plan(const Battle& battle, const Deploy& order) {
    const UnitId id = order.unit;
    if (auto objection = battle.forces().why_not_free(id)) return *objection;
    if (auto objection = why_not_placed_alone(battle, id)) return *objection;
    if (auto objection = why_it_stays_aboard(battle, id)) return *objection;
    if (auto objection = why_not_deploy(battle, order, ch(46))) return *objection;
    return allowed_unless(battle.why_no_room(id, battle.base(id).in(order.stance(battle))));
}

void carry_out(Battle& battle, const Deploy& order, Allowed /*plan*/, Dice& /*dice*/, Log& log) {
    deploy(battle, order, ch(46), log);
    battle.set_down(order.unit, battle.stance(order.unit));
}

Checked<Allowed> plan(const Battle& battle, const Man& order) {
    const auto [id, wall] = order;
    if (!battle.muster(wall).is_masonry())
        return Refusal{"{other} is not a wall, tower or gate", ch(40), wall};
    if (auto objection = why_no_posting(battle, id, wall)) return *objection;
    if (is_deploying(battle)) return Allowed{};
    if (battle.muster(battle.footing(id)).is_masonry() && battle.are_in_touch(id, wall))
        return Allowed{};
    const Vec start = starting_point(battle, id);
    const Vec steps = foot_of_steps(battle, wall, start);
    const Inches move = battle.forces().move_of(id);
    if (is_within(length(steps - start), move) && battle.obstacles(id).way(start, steps, move))
        return Allowed{};
    return Refusal{
        "{unit} cannot reach the steps inside {other} within its {limit}", ch(40), wall, {}, move};
}

void carry_out(Battle& battle, const Man& order, Allowed /*plan*/, Dice& dice, Log& log) {
    post(battle, order.unit, order.target, ch(40), dice, log);
}

Checked<Allowed> plan(const Battle& battle, const Board& order) {
    const auto [id, carrier] = order;
    if (battle.muster(carrier).work)
        return Refusal{"{other} is not a vessel or siege tower", ch(41), carrier};
    if (auto objection = why_no_posting(battle, id, carrier)) return *objection;
    if (is_deploying(battle)) return Allowed{};
    if (battle.muster(id).is_engine())
        return Refusal{"engines are loaded only before the battle", ch(41)};
    if (battle.forces().why_not_free(carrier))
        return Refusal{"{other} is not free to take them", ch(41), carrier};
    if (battle.are_in_touch(id, carrier) && !wall_between(battle, id, carrier)) return Allowed{};
    return Refusal{"{unit} is not beside {other}", ch(41), carrier};
}

void carry_out(Battle& battle, const Board& order, Allowed /*plan*/, Dice& dice, Log& log) {
    post(battle, order.unit, order.target, ch(41), dice, log);
}

Checked<Allowed> plan(const Battle& battle, const Attach& order) {
    const auto [id, host] = order;
    if (auto objection = why_no_attachment(battle.forces(), id, host)) return *objection;
    const Forces forces = battle.forces();
    if (is_deploying(battle))
        return allowed_unless(forces.is_afloat(host) ? std::nullopt
                                                     : why_it_stays_aboard(battle, id));
    if ((forces.is_afloat(id) || forces.is_afloat(host)) && !battle.are_in_touch(id, host))
        return Refusal{"there is open water between {unit} and {other}", ch(41), host};
    if (battle.unit(id).deeds.has(Deed::moved)) return Refusal{"{unit} has moved this turn", ch(2)};
    const Inches move = battle.forces().move_of(id);
    if (!battle.are_within(id, host, move))
        return Refusal{"{other} is {measured} away, and {unit} moves {limit}", ch(41), host,
                       battle.distance(id, host), move};
    if (const auto wall = wall_between(battle, id, host))
        return Refusal{"{other} is in the way of {unit}", ch(41), *wall};
    return Allowed{};
}

void carry_out(Battle& battle, const Attach& order, Allowed /*plan*/, Dice& dice, Log& log) {
    const Scene scene = battle.scene(dice, log);
    if (!is_deploying(battle)) scene.amend(order.unit).deeds.add(Deed::moved);
    attach(scene, order.unit, order.target);
}

}  // namespace astragal::classical_hack

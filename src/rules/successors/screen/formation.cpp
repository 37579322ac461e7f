#include "rules/successors/screen/formation.hpp"

#include "field/line_up.hpp"
#include "rules/successors/screen/route.hpp"

namespace astragal::successors {
namespace {

Unit after(const Battle& battle, const Form& order) {
    Unit unit = battle.unit(order.unit);
    unit.formation = order.formation;
    if (order.front) unit.front = *order.front;
    return unit;
}

}  // namespace

Objection why_no_change(const Battle& battle, UnitId id) {
    if (battle.has(id, Deed::reformed))
        return Refusal{"{unit} has already changed formation", su(10)};
    if (battle.has(id, Deed::committed)) {
        return Refusal{"{unit} charged, fled or went on hold this turn", su(42)};
    }
    return battle.why_not_free(id);
}

// SU-41
Objection why_not(const Battle& battle, const Form& order) {
    const UnitId id = order.unit;
    if (auto objection = why_no_change(battle, id)) return objection;
    if (auto objection = why_not_formation(battle.troop(id), order.formation)) return objection;
    if (order.front) {
        if (order.formation != Formation::line || battle.troop(id).is(Card::engine)) {
            return Refusal{"only troops in line have a choice of frontage", su(41)};
        }
        const int widest =
            battle.setup().musters[id].front * battle.rules().movement.widest_line_percent / 100;
        if (*order.front > std::min(widest, battle.unit(id).figures)) {
            return Refusal{"{unit} cannot stretch so wide", su(41)};
        }
    }
    const Unit changed = after(battle, order);
    if (changed == battle.unit(id)) return Refusal{"{unit} is in that formation already", su(10)};
    const Base base = base_of(fighter_of(battle.setup(), id, changed), battle.stance(id));
    if (auto objection = battle.field().why_no_room(id, base)) return objection;
    return route_of(battle, id).why_too_near(base);
}

void carry_out(Battle& battle, const Form& order, Log& log) {
    const UnitId id = order.unit;
    battle.set_formation(id, order.formation, after(battle, order).front);
    battle.record(id, Deed::reformed);
    if (battle.troop(id).is(Card::engine)) {
        log.note({su(10), su(17)}, "{} {}.", battle.name(id),
                 order.formation == Formation::limbered ? "limbers up" : "unlimbers");
    } else {
        log.note({su(10), su(41)}, "{} forms {}, {} wide.", battle.name(id),
                 name_of(order.formation), battle.fighter(id).front_rank());
    }
}

Objection why_not(const Battle& battle, const About& order) {
    if (auto objection = why_no_change(battle, order.unit)) return objection;
    const Troop& troop = battle.troop(order.unit);
    if (troop.move == 0_in && battle.unit(order.unit).formation != Formation::limbered) {
        return Refusal{"{unit} cannot move as it stands", su(17)};
    }
    return std::nullopt;
}

void turn_about(Battle& battle, UnitId id) {
    battle.move_to(id, turned_about(battle.field(), id, battle.stance(id).facing));
}

}  // namespace astragal::successors

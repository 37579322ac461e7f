#include "rules/age_of_magic/screen/movement.hpp"

#include <algorithm>

#include "rules/age_of_magic/actions/charge.hpp"
#include "rules/age_of_magic/actions/shoot.hpp"
#include "rules/age_of_magic/model/reach.hpp"

namespace astragal::age_of_magic {
namespace {

/// The fastest first, and then the best led.
std::vector<UnitId> chargers_in_order(const Battle& battle) {
    std::vector<UnitId> chargers;
    for (const UnitId id : battle.present()) {
        if (battle.unit(id).errand() == Errand::charge) chargers.push_back(id);
    }
    const Side first = battle.record.turn % 2 == 1 ? Side::first : Side::second;
    std::ranges::sort(chargers, {}, [&](UnitId id) {
        return std::tuple(-speed_of(battle, id, When::charging), -battle.unit(id).leader.tactics,
                          battle.side_of(id) != first, id);
    });
    return chargers;
}

std::optional<UnitId> defender_of(const Battle& battle, UnitId target) {
    for (const UnitId id : battle.present(battle.side_of(target))) {
        const Unit& unit = battle.unit(id);
        if (unit.conduct.plan == Plan{Errand::defend, target} &&
            unit.area == battle.unit(target).area && !battle.is_engaged(id))
            return id;
    }
    return std::nullopt;
}

bool is_about_to_go(const Unit& unit) {
    const Errand errand = unit.errand();
    return (errand == Errand::charge && !unit.has(Deed::charged)) || errand == Errand::move ||
           errand == Errand::retreat;
}

void make_charge(const Scene& scene, UnitId id, UnitId target) {
    const auto& [battle, dice, log] = scene;
    Unit& charger = battle.unit(id);
    const Unit& quarry = battle.unit(target);
    if (steps_between(charger.area, quarry.area) > reach_of(battle, id, Errand::charge)) {
        charger.conduct.deeds.add(Deed::halted);
        log.note({am(24)}, "{} has gone out of the reach of {}, which stands.", battle.name(target),
                 battle.name(id));
        return;
    }
    const bool is_mutual =
        is_about_to_go(quarry) && quarry.conduct.plan == Plan{Errand::charge, id};
    const std::optional<UnitId> between = is_mutual ? std::nullopt : defender_of(battle, target);
    const UnitId struck = between.value_or(target);
    Unit& defender = battle.unit(struck);
    const Facing facing = is_mutual
                              ? Facing::front
                              : facing_struck(charger.area, defender.area, battle.side_of(struck));

    battle.put(id, defender.area);
    if (between) {
        defender.conduct.deeds.add(Deed::interposed);
        log.note({am(16)}, "{} comes between {} and {}.", battle.name(struck), battle.name(id),
                 battle.name(target));
    }
    perform(action::Charge{id, struck, facing, is_mutual}, scene, log);
    if (!is_about_to_go(defender)) return;
    defender.conduct.deeds.add(Deed::halted);
    log.note({am(24)}, "{} is reached before it can set off.", battle.name(struck));
}

// AM-26
action::CounterCharge counter_charge_by(const Battle& battle, UnitId id) {
    const Contact& met = charge_to_meet(battle, id);
    action::CounterCharge answer{{id}};
    if (met.facing == Facing::front) return answer;
    const Area from = battle.unit(met.attacker).conduct.from;
    for (const UnitId other : enemies_in(battle.record.contacts, id)) {
        if (other != met.attacker && battle.unit(other).conduct.from == from)
            answer.alongside.push_back(other);
    }
    return answer;
}

/// It goes an area toward its reserve.
void fall_back(Battle& battle, UnitId id, RuleId rule, const char* how, Log& log) {
    Unit& unit = battle.unit(id);
    const Area behind = area_behind(unit.area, battle.side_of(id));
    log.note({rule}, "{} {} {} {}.", battle.name(id), how, behind == unit.area ? "within" : "to",
             battle.name(behind));
    battle.put(id, behind);
    unit.conduct.deeds.add(Deed::moved);
}

}  // namespace

void make_charges(const Scene& scene) {
    for (const UnitId id : chargers_in_order(scene.battle)) {
        const Unit& unit = scene.battle.unit(id);
        if (is_about_to_go(unit)) make_charge(scene, id, *unit.conduct.plan.target);
    }
}

Objection why_not_respond(const Battle& battle, UnitId id, Response response) {
    if (response == Response::brace) return check(action::Brace{{id}}, battle);
    if (response == Response::evade) return check(action::Evade{{id}}, battle);
    return check(action::CounterCharge{{id}}, battle);
}

void respond(const Scene& scene, UnitId id, Response response) {
    if (response == Response::brace) {
        perform(action::Brace{{id}}, scene, scene.log);
    } else if (response == Response::evade) {
        perform(action::Evade{{id}}, scene, scene.log);
    } else {
        perform(counter_charge_by(scene.battle, id), scene, scene.log);
    }
}

Units marks_of(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    Units marks;
    if (why_no_shot(battle, id)) return marks;
    const auto add = [&](UnitId mark) {
        if (std::ranges::count(marks, mark) == 0 && !action::Shoot{id, mark}.check_units(battle))
            marks.push_back(mark);
    };
    const Errand errand = unit.errand();
    if (errand == Errand::rally && !battle.is_engaged(id)) return marks;
    if (errand == Errand::shoot || errand == Errand::hit_and_run || errand == Errand::charge)
        add(*unit.conduct.plan.target);
    for (const Contact& contact : battle.record.contacts) {
        const bool comes_at_it =
            contact.defender == id || battle.unit(contact.attacker).conduct.plan.target == id;
        if (contact.attacker == id) add(contact.defender);
        if (contact.is_new && comes_at_it && errand != Errand::charge) add(contact.attacker);
    }
    return marks;
}

bool may_aim(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    return unit.missile > 0 && !unit.conduct.aim && marks_of(battle, id).size() > 1;
}

void answer_for_the_rest(const Scene& scene) {
    Battle& battle = scene.battle;
    // An evader may shoot at a charger that never reaches it.
    for (const UnitId id : battle.present()) {
        const Units marks = marks_of(battle, id);
        std::optional<UnitId>& aim = battle.unit(id).conduct.aim;
        aim = marks.empty() ? std::nullopt : std::optional(aim.value_or(marks.front()));
        if (battle.is_engaged(id) && braces_unbidden(battle, id))
            respond(scene, id, Response::brace);
    }
}

void finish_movement(Battle& battle, Log& log) {
    for (const UnitId id : battle.present()) {
        Unit& unit = battle.unit(id);
        if (unit.errand() == Errand::hit_and_run) unit.conduct.deeds.add(Deed::moved);
        if (battle.is_engaged(id)) continue;
        if (unit.conduct.response == Response::evade) {
            fall_back(battle, id, am(26), "falls back", log);
        } else if (unit.errand() == Errand::retreat) {
            fall_back(battle, id, am(23), "retreats", log);
        } else if (unit.errand() == Errand::move) {
            battle.put(id, *unit.conduct.plan.to);
            unit.conduct.deeds.add(Deed::moved);
            log.note({am(23)}, "{} moves to {}.", battle.name(id), battle.name(unit.area));
        }
    }
}

void finish_disengaging(Battle& battle, Log& log) {
    for (const UnitId id : battle.present()) {
        if (battle.unit(id).errand() == Errand::disengage)
            fall_back(battle, id, am(26), "disengages", log);
    }
}

}  // namespace astragal::age_of_magic

#include "rules/age_of_magic/combat.hpp"

#include <algorithm>

namespace astragal::age_of_magic {

Attack plain_attack(const Battle& battle, Arm arm, UnitId id, UnitId target) {
    const Unit& unit = battle.unit(id);
    const Unit& enemy = battle.unit(target);
    return {.arm = arm,
            .leader = unit.leader,
            .value = arm == Arm::missile ? unit.missile : unit.melee,
            .size = unit.men,
            .morale = unit.morale,
            .position = unit.position_on(unit.ground),
            .tiredness = unit.tiredness,
            .visibility = battle.record.visibility,
            .defence = enemy.defence,
            .target_size = enemy.men_left(),
            .target_order = enemy.order,
            .wind = battle.record.wind,
            .is_mounted = unit.is_mounted,
            .weapon = unit.weapon,
            .target_quality = enemy.quality};
}

bool shoots_on_the_move(const Unit& unit) {
    const Errand errand = unit.errand();
    return unit.has(Deed::charged) || errand == Errand::hit_and_run || errand == Errand::move ||
           errand == Errand::retreat || unit.conduct.response == Response::evade;
}

Attack attack_of(const Battle& battle, const DueRoll& roll) {
    const Unit& unit = battle.unit(roll.unit);
    if (roll.kind == DueRoll::Kind::shot) {
        Attack shot = plain_attack(battle, Arm::missile, roll.unit, roll.enemy);
        shot.is_moving = shoots_on_the_move(unit);
        return shot;
    }
    Attack blow = plain_attack(battle, Arm::melee, roll.unit, roll.enemy);
    blow.size /= battle.enemies_of(roll.unit);  // AM-19
    const Contact& contact = *std::ranges::find_if(
        battle.record.contacts,
        [&](const Contact& each) { return each.involves(roll.unit) && each.involves(roll.enemy); });
    if (!contact.is_new) return blow;
    if (contact.attacker == roll.unit) {
        blow.is_charging = true;
        blow.facing = contact.facing;
        return blow;
    }
    blow.is_charging = unit.has(Deed::charged) && unit.conduct.plan.target == roll.enemy;
    if (contact.facing != Facing::front) return blow;  // AM-26
    blow.is_counter_charging = unit.conduct.response == Response::counter_charge && unit.is_mounted;
    blow.is_braced = unit.conduct.response == Response::brace && battle.unit(roll.enemy).is_mounted;
    return blow;
}

void carry_out(Battle& battle, const Attack& attack, int risk, UnitId id, UnitId target, Dice& dice,
               Log& log) {
    const Toll toll =
        make_attack(attack, risk, battle.parties(id, target), battle.rules(), dice, log);
    Unit& enemy = battle.unit(target);
    enemy.conduct.falling += toll.casualties;
    Conduct& conduct = battle.unit(id).conduct;
    if (attack.arm == Arm::missile) {
        conduct.deeds.add(Deed::shot);
        return;
    }
    // AM-26: blows land at once, so the order of their rolls must not decide who has won.
    const int credit = casualties_at(toll.percent, attack.size, enemy.men);
    conduct.killed_in_melee = std::min(conduct.killed_in_melee + credit, most_men);
    conduct.deeds.add(Deed::fought);
    enemy.conduct.deeds.add(Deed::fought);
}

void begin_shooting(Battle& battle) {
    std::vector<DueRoll>& rolls = battle.record.rolls;
    for (const UnitId id : battle.present()) {
        const std::optional<UnitId> aim = battle.unit(id).conduct.aim;
        if (aim && battle.unit(*aim).is_present() && battle.unit(id).missile > 0)
            rolls.push_back({DueRoll::Kind::shot, id, *aim});
    }
    std::ranges::sort(rolls, {}, [&](const DueRoll& roll) {
        return std::pair(battle.unit(roll.unit).conduct.from.column(), roll.unit);
    });
}

void begin_melee(Battle& battle, Log& log) {
    std::ranges::sort(battle.record.contacts, {}, [&](const Contact& contact) {
        return std::tuple(battle.unit(contact.defender).area.column(), contact.defender,
                          contact.attacker);
    });
    for (const UnitId id : battle.present()) {
        const int enemies = battle.enemies_of(id);
        if (enemies > 0 && battle.unit(id).errand() == Errand::disengage) {
            log.note({am(19)}, "{} is disengaging, and strikes no blow.", battle.name(id));
        } else if (enemies > 1) {
            log.note({am(19)}, "{} divides its men among {} enemies.", battle.name(id), enemies);
        }
    }
    for (const Contact& contact : battle.record.contacts) {
        for (const UnitId id : {contact.attacker, contact.defender}) {
            if (battle.unit(id).errand() != Errand::disengage)
                battle.record.rolls.push_back({DueRoll::Kind::blow, id, contact.enemy_of(id)});
        }
    }
}

void take_losses(Battle& battle, Log& log) {
    for (const UnitId id : battle.present()) {
        Unit& unit = battle.unit(id);
        const int fallen = std::exchange(unit.conduct.falling, 0);
        unit.men -= fallen;
        unit.conduct.lost = std::min(unit.conduct.lost + fallen, most_men);
        if (unit.men == 0) {
            log.note({am(13)}, "{} is down by {}, and is wiped out.", battle.name(id), fallen);
            battle.part(id);
        } else if (fallen > 0) {
            log.note({am(13)}, "{} is down by {}, to {}.", battle.name(id), fallen, unit.men);
        }
    }
}

void end_melee(Battle& battle, Log& log) {
    for (Unit& unit : battle.record.units)
        unit.has_won = unit.conduct.killed_in_melee > unit.conduct.falling;
    take_losses(battle, log);
}

}  // namespace astragal::age_of_magic

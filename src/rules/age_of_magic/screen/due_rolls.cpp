#include "rules/age_of_magic/screen/due_rolls.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "rules/age_of_magic/actions/chase.hpp"
#include "rules/age_of_magic/actions/melee.hpp"
#include "rules/age_of_magic/actions/morale.hpp"
#include "rules/age_of_magic/actions/shoot.hpp"

namespace astragal::age_of_magic {
namespace {

using RollKind = DueRoll::Kind;

action::Shoot shot_for(const Battle& battle, const DueRoll& roll, const Terms& terms = {}) {
    return {roll.unit, roll.enemy, shoots_on_the_move(battle.unit(roll.unit)), terms.risk,
            terms.umpire};
}

action::Blow blow_for(const Battle& battle, const DueRoll& roll, const Terms& terms = {}) {
    action::Blow blow = action::Blow::between(battle, roll.unit, roll.enemy);
    blow.risk = terms.risk;
    if (terms.umpire.value != 0) blow.umpire = terms.umpire;
    return blow;
}

action::Chase chase_for(const DueRoll& roll, const Terms& terms = {}, const Terms& enemys = {}) {
    if (roll.kind == RollKind::chase)
        return {roll.unit, roll.enemy, terms.risk, enemys.risk, terms.umpire, enemys.umpire};
    return {roll.enemy, roll.unit, roll.chasers_risk, terms.risk, enemys.umpire, terms.umpire};
}

void make_roll(const Scene& scene, const DueRoll& roll, const Terms& terms,
               const Terms& enemys = {}) {
    const auto& [battle, dice, log] = scene;
    switch (roll.kind) {
        case RollKind::chase:
        case RollKind::evasion: return perform(chase_for(roll, terms, enemys), scene, log);
        case RollKind::shot: return perform(shot_for(battle, roll, terms), scene, log);
        case RollKind::blow: return perform(blow_for(battle, roll, terms), scene, log);
        case RollKind::rally:
            return perform(action::Rally{roll.unit, terms.risk, terms.umpire}, scene, log);
    }
}

}  // namespace

void list_chases(Battle& battle) {
    for (const Contact& contact : battle.record.contacts) {
        if (awaits_chase(battle, contact))
            battle.record.rolls.push_back({RollKind::chase, contact.attacker, contact.defender});
    }
}

void list_shots(Battle& battle) {
    std::vector<DueRoll>& rolls = battle.record.rolls;
    for (const UnitId id : battle.present()) {
        const std::optional<UnitId> aim = battle.unit(id).conduct.aim;
        if (aim && !check(action::Shoot{id, *aim}, battle))
            rolls.push_back({RollKind::shot, id, *aim});
    }
    std::ranges::sort(rolls, {}, [&](const DueRoll& roll) {
        return std::pair(battle.unit(roll.unit).conduct.from.column(), roll.unit);
    });
}

void list_blows(Battle& battle, Log& log) {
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
                battle.record.rolls.push_back({RollKind::blow, id, contact.enemy_of(id)});
        }
    }
}

void list_rallies(Battle& battle) {
    for (const UnitId id : battle.present()) {
        if (battle.unit(id).errand() == Errand::rally && !check(action::Rally{id}, battle))
            battle.record.rolls.push_back({RollKind::rally, id, id});
    }
}

int cap_on(const Battle& battle, const DueRoll& roll) {
    switch (roll.kind) {
        case RollKind::shot: return shot_for(battle, roll).attack(battle).cap(battle.rules());
        case RollKind::blow: return blow_for(battle, roll).attack(battle).cap(battle.rules());
        case RollKind::rally: return action::Rally{roll.unit}.attempt(battle).cap(battle.rules());
        default: break;
    }
    const action::Chase chase = chase_for(roll);
    const Contest contest = Contest::between(battle, chase.unit, chase.target);
    return contest.cap(roll.kind == RollKind::chase ? contest.attacker : contest.defender,
                       battle.rules());
}

void make_next_roll(const Scene& scene, const Terms& terms, const Terms& enemys) {
    std::vector<DueRoll>& rolls = scene.battle.record.rolls;
    const DueRoll roll = rolls.front();
    rolls.erase(rolls.begin());
    make_roll(scene, roll, terms, enemys);
}

void take_risk(const Scene& scene, int risk) {
    const auto& [battle, dice, log] = scene;
    DueRoll& next = battle.record.rolls.front();
    if (next.kind != RollKind::chase) return make_next_roll(scene, {risk});
    log.note({}, "{} will risk {} to catch {}.", battle.name(next.unit), Count{risk, "die", "dice"},
             battle.name(next.enemy));
    next = {RollKind::evasion, next.enemy, next.unit, risk};
}

bool roll_unasked(const Scene& scene) {
    const auto& [battle, dice, log] = scene;
    const DueRoll& next = battle.record.rolls.front();
    if (next.is_opposed() && chase_for(next).lead(battle) != 0) {
        make_next_roll(scene, {});
        return true;
    }
    const std::optional<int> wanted = battle.unit(next.unit).standing_risk;
    if (!wanted) return false;
    const int cap = cap_on(battle, next);
    if (*wanted > cap)
        log.note({am(3)}, "{} may risk no more than {}.", battle.name(next.unit),
                 Count{cap, "die", "dice"});
    take_risk(scene, std::min(*wanted, cap));
    return true;
}

Forecast forecast_at(const Battle& battle, const DueRoll& roll, int risk) {
    Battle copy = battle;
    Forecast forecast = forecast_of([&](Dice& dice, Log& log) {
                            make_roll({copy, dice, log}, roll, {risk});
                        }).at(0);
    if (roll.kind == RollKind::chase) {
        // The evader has yet to choose, and is taken to risk all that it may.
        forecast.title = fmt::format("{} chases {}, if that risks {}", battle.name(roll.unit),
                                     battle.name(roll.enemy),
                                     cap_on(battle, {RollKind::evasion, roll.enemy, roll.unit}));
        forecast.outcome = "attacker.wins";
    }
    return forecast;
}

Forecast forecast_to_choose(const Battle& battle, const DueRoll& roll) {
    const char* const own = !roll.is_opposed()             ? "risk="
                            : roll.kind == RollKind::chase ? "attacker.risk="
                                                           : "defender.risk=";
    Forecast forecast = forecast_at(battle, roll, 1);
    std::erase_if(forecast.call.arguments,
                  [&](const std::string& argument) { return argument.starts_with(own); });
    return forecast;
}

}  // namespace astragal::age_of_magic

#include "rules/age_of_magic/actions/chase.hpp"

#include <fmt/format.h>

namespace astragal::age_of_magic {

int cap_in_chase(const Battle& battle, UnitId id) {
    return most_risk_opposed(battle.unit(id).leader.in_a_chase(), battle.rules());
}

bool awaits_chase(const Battle& battle, const Contact& contact) {
    return battle.unit(contact.defender).conduct.response == Response::evade &&
           contact.is_pending() && !contact.is_caught;
}

namespace action {

Objection Chase::check_units(const Battle& battle) const {
    const Contact* contact = find_contact(battle.record.contacts, unit, target);
    if (contact != nullptr && contact->attacker == unit && contact->is_pending())
        return std::nullopt;
    return Refusal{"{unit} and {other} are fighting already", am(26), target};
}

Objection Chase::check_turn(const Battle& battle) const {
    if (!find_contact(battle.record.contacts, unit, target)->is_caught) return std::nullopt;
    return Refusal{"{unit} has caught {other} already", am(18), target};
}

void Chase::describe(FactList& facts, const Battle& battle) {
    if (lead(battle) != 0) return;
    FactList charger = facts.under(battle.names().handle(unit));
    FactList evader = facts.under(battle.names().handle(target));
    describe_risk(charger, risk, battle.rules());
    describe_risk(evader, targets_risk, battle.rules());
}

void Chase::resolve(const Scene& scene) const {
    const Battle& battle = scene.battle;
    if (const int ahead = lead(battle); ahead != 0) {
        scene.log.note({am(18)}, "{} is the faster.", battle.name(ahead > 0 ? unit : target));
        settle(scene, ahead > 0);
        return;
    }
    const auto stake_of = [&](UnitId id, std::optional<int> chosen) {
        return Stake{battle.name(id), battle.unit(id).leader.in_a_chase(),
                     risk_taken(chosen, cap_in_chase(battle, id), battle.name(id), scene.log)};
    };
    const Contest contest{stake_of(unit, risk), stake_of(target, targets_risk)};
    scene.log.foresee([&] {
        return Forecast{fmt::format("{} evades {}", battle.name(target), battle.name(unit)),
                        call_for(contest, battle.rules()), "defender.wins"};
    });
    settle(scene, roll(contest, battle.rules(), scene.dice, scene.log));
}

void Chase::settle(const Scene& scene, bool is_caught) const {
    const auto& [battle, dice, log] = scene;
    Contact& contact = *find_contact(battle.record.contacts, unit, target);
    if (is_caught) {
        contact.is_caught = true;
        contact.facing = Facing::rear;
        log.note({am(18)}, "{} is caught in the rear by {}.", battle.name(target),
                 battle.name(unit));
    } else {
        std::erase(battle.record.contacts, Contact(contact));
        log.note({am(18)}, "{} gets away from {}.", battle.name(target), battle.name(unit));
    }
}

}  // namespace action

bool Contest::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const int attack = attacker.roll("the contest", rules, dice, log);
    const int defence = defender.roll("the contest", rules, dice, log);
    const bool wins = attack > defence;
    log.note({am(18)}, "{} has the better of it{}.", wins ? attacker.who : defender.who,
             attack == defence ? ", on a tie" : "");
    return wins;
}

Heading Contest::heading() {
    return {.name = "contest",
            .summary = "An opposed roll, as when a charger tries to catch an evader.",
            .example = "attacker.basic=12 attacker.risk=3 defender.basic=9 defender.risk=2",
            .choices = {{"attacker.risk", "attacker.wins"}, {"defender.risk", "defender.wins"}}};
}

void Contest::describe(FactList& facts, const RuleData& rules) {
    const auto describe_stake = [&](FactList role, Stake& stake) {
        describe_basic_value(role, stake.basic, "in an evasion, his Tactics, specialism and IQ");
        describe_risk(role, stake.risk, "the dice that he risks", rules);
    };
    describe_stake(facts.under("attacker"), attacker);
    describe_stake(facts.under("defender"), defender);
}

std::vector<Outcome> Contest::outcomes(const RuleData& /*rules*/) {
    return {{"winner", ValueKind::choice, {"attacker", "defender"}},
            {"attacker.wins", ValueKind::flag},
            {"defender.wins", ValueKind::flag}};
}

Values Contest::values(bool attacker_wins) {
    return attacker_wins ? Values{0, 1, 0} : Values{1, 0, 1};
}

}  // namespace astragal::age_of_magic

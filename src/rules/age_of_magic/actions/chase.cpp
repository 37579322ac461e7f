#include "rules/age_of_magic/actions/chase.hpp"

#include <fmt/format.h>

#include "dice/stage.hpp"

namespace astragal::age_of_magic {
namespace {

/// What is the same at every try.
struct Rivals {
    const RuleData& rules;
    std::string_view attacker;
    std::string_view defender;

    /// A name only labels the dice.
    bool operator==(const Rivals& other) const { return &rules == &other.rules; }
};

/// True if the attacker wins.
bool try_once(const Rivals& rivals, const std::array<Wager, 2>& wagers, Dice& dice, Log& log) {
    const auto result_of = [&](std::string_view who, Wager own) {
        return Stake{who, own.basic, own.risk}.roll("the contest", rivals.rules, dice, log);
    };
    const int attack = result_of(rivals.attacker, wagers.front());
    const int defence = result_of(rivals.defender, wagers.back());
    const bool wins = attack > defence;
    log.note({am(18)}, "{} has the better of it{}.", wins ? rivals.attacker : rivals.defender,
             attack == defence ? ", on a tie" : "");
    return wins;
}

// AM-29
void note_speed(const Scene& scene, UnitId id, When doing) {
    const Battle& battle = scene.battle;
    if (!battle.has_special_rules(id)) return;
    const Modifiers added = Party::of(battle, id, {doing}).added(On::speed, battle.rules());
    if (added.empty()) return;
    scene.log.note({am(26)}, "{} has a speed of {}.", battle.name(id), speed_of(battle, id, doing))
        .with(added);
}

}  // namespace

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
    describe_modifier(charger, umpire, "attacker");
    describe_risk(evader, targets_risk, battle.rules());
    describe_modifier(evader, targets_umpire, "defender");
}

void Chase::resolve(const Scene& scene) const {
    const Battle& battle = scene.battle;
    note_speed(scene, unit, When::charging);
    note_speed(scene, target, When::evading);
    if (const int ahead = lead(battle); ahead != 0) {
        scene.log.note({am(18)}, "{} is the faster.", battle.name(ahead > 0 ? unit : target));
        settle(scene, ahead > 0);
        return;
    }
    Contest contest = Contest::between(battle, unit, target);
    const auto choose = [&](Contestant& one, std::optional<int> chosen, const UmpireModifier& his) {
        one.umpire = his;
        one.stake.risk =
            risk_taken(chosen, contest.cap(one, battle.rules()),
                       contest.extra_dice(one, battle.rules()), one.stake.who, scene.log);
    };
    choose(contest.attacker, risk, umpire);
    choose(contest.defender, targets_risk, targets_umpire);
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

Contest Contest::between(const Battle& battle, UnitId charger, UnitId evader) {
    const auto stake_of = [&](UnitId id) {
        return Stake{battle.name(id), battle.unit(id).leader.in_a_chase()};
    };
    const Parties parties = Parties::of(battle, charger, evader);
    return {{stake_of(charger), parties.own}, {stake_of(evader), parties.enemy}};
}

Parties Contest::parties_of(const Contestant& one) const {
    Parties parties{attacker.party, defender.party};
    parties.own.is.add(When::charging);
    parties.enemy.is.add(When::evading);
    return &one == &attacker ? parties : parties.reversed();
}

Modifiers Contest::modifiers_of(const Contestant& one, const RuleData& rules) const {
    Modifiers modifiers = parties_of(one).added(On::chase, On::enemy_chase, rules);
    one.umpire.add_to(modifiers, am(28));
    return modifiers;
}

int Contest::basic_value(const Contestant& one, const RuleData& rules) const {
    return one.stake.basic + modifiers_of(one, rules).total();
}

Modifiers Contest::extra_dice(const Contestant& one, const RuleData& rules) const {
    if (one.party.rules.empty()) return {};
    const auto [own, enemy] = parties_of(one);
    return own.facing(enemy).added(On::dice, rules);
}

int Contest::cap(const Contestant& one, const RuleData& rules) const {
    return most_risk_opposed(basic_value(one, rules), rules, extra_dice(one, rules).total());
}

bool Contest::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Stake attack = modified(attacker.stake, modifiers_of(attacker, rules), log);
    const Stake defence = modified(defender.stake, modifiers_of(defender, rules), log);
    const std::array wagers{Wager{attack.basic, attack.risk}, Wager{defence.basic, defence.risk}};
    const Rivals rivals{rules, attack.who, defence.who};
    int attackers_losses = 0;
    int defenders_losses = 0;
    while (true) {
        const bool wins = stage<try_once>(rivals, [&] { return wagers; }, dice, log);
        const Contestant& loser = wins ? defender : attacker;
        const int losses = ++(wins ? defenders_losses : attackers_losses);
        const Modifiers rerolls = parties_of(loser).rerolls(On::chase, On::enemy_chase, rules);
        if (losses > std::min(rerolls.total(), most_rerolls)) return wins;
        log.note({}, "{} has it rolled again ({}).", loser.stake.who, ReasonsFor{rerolls})
            .citing(rerolls);
    }
}

Heading Contest::heading() {
    return {.name = "contest",
            .summary = "An opposed roll, as when a charger tries to catch an evader.",
            .example = "attacker.basic=12 attacker.risk=3 defender.basic=9 defender.risk=2",
            .choices = {{"attacker.risk", "attacker.wins"}, {"defender.risk", "defender.wins"}}};
}

void Contest::describe(FactList& facts, const RuleData& rules) {
    const auto describe_one = [&](FactList role, Contestant& one) {
        describe_basic_value(role, one.stake.basic,
                             "in an evasion, his Tactics, specialism and IQ");
        describe_risk(role, one.stake.risk, "the dice that he risks", rules);
        describe_modifier(role, one.umpire);
        one.party.describe(role, rules, own_state);
    };
    describe_one(facts.under("attacker"), attacker);
    describe_one(facts.under("defender"), defender);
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

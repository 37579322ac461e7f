#include "rules/successors/ai/appraisal.hpp"

#include "dice/average_dice.hpp"
#include "rules/successors/actions/morale.hpp"
#include "rules/successors/actions/strike.hpp"

namespace astragal::successors {
namespace {

double value_of(const Fighter& unit, int strength) {
    return static_cast<double>(strength * unit.troop->value) / unit.troop->wounds;
}

}  // namespace

double harm(const Fighter& unit, int kills, bool is_fighting, const RuleData& rules) {
    if (kills == 0) return 0;
    const Fighter rest = unit.after(kills);
    const double rout_chance = chance_of_breaking(rest, is_fighting, rules);
    return value_of(unit, unit.strength() - rest.strength()) +
           rout_chance * value_of(unit, rest.strength());
}

Prospect appraise(const Battle& battle, const Contact& contact) {
    const Fighter unit = battle.fighter(contact.attacker);
    const Fighter enemy = battle.fighter(contact.defender);
    if (enemy.troop->is(Card::engine) || battle.unit(contact.defender).status == Status::routing) {
        // SU-31
        return {value_of(enemy, enemy.strength()),
                unit.troop->is(Card::chariot) ? value_of(unit, unit.strength()) : 0};
    }
    const bool is_answered = !battle.is_engaged(contact.defender);
    AverageDice dice;
    Log unheard;
    int dealt = 0;
    int taken = 0;
    Contact round = contact;
    for (int fought = 0; fought < 2 && dealt < enemy.strength() && taken < unit.strength();
         ++fought) {
        const Fighter ours = unit.after(taken);
        const Fighter theirs = enemy.after(dealt);
        dealt += Strike{ours, theirs, round.clash_for(round.attacker)}.resolve(battle.rules(), dice,
                                                                               unheard);
        if (is_answered) {
            taken += Strike{theirs, ours, round.clash_for(round.defender)}.resolve(battle.rules(),
                                                                                   dice, unheard);
        }
        round.round = Round::later;
        // SU-31: chariots are spent in one round, whatever happens.
        if (unit.troop->is(Card::chariot)) taken = unit.strength();
        if (enemy.troop->is(Card::chariot)) dealt = enemy.strength();
    }
    return {harm(enemy, dealt, true, battle.rules()), harm(unit, taken, true, battle.rules())};
}

Prospect appraise(const Battle& battle, UnitId id, UnitId target) {
    return appraise(battle, Contact{id, target, Facing::front, Round::charge,
                                    is_rough(battle.ground_under(target))});
}

double boldness(const Battle& battle, Tactic tactic) {
    if (tactic == Tactic::press) return 100;
    if (tactic == Tactic::bide) return 0.7;
    if (tactic == Tactic::withdraw) return 0;
    const double day_gone = static_cast<double>(battle.clock().turn) / battle.setup().turn_limit;
    // SU-37 counts shares of an army, so the larger one can afford a worse exchange.
    const auto value_at_start = [&](Side side) {
        return static_cast<double>(battle.setup().values[side]);
    };
    const double odds =
        value_at_start(battle.deciding()) / value_at_start(opponent(battle.deciding()));
    return (1.2 + 2.5 * day_gone * day_gone) * std::max(odds, 1.0);
}

}  // namespace astragal::successors

#include "rules/age_of_magic/risks.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "rules/age_of_magic/combat.hpp"
#include "rules/age_of_magic/consequences.hpp"
#include "rules/age_of_magic/movement.hpp"

namespace astragal::age_of_magic {
namespace {

using Kind = DueRoll::Kind;

int basic_for(const Battle& battle, const DueRoll& roll) {
    const Leader& leader = battle.unit(roll.unit).leader;
    if (roll.kind == Kind::rally) return leader.in_a_rally();
    if (roll.is_opposed()) return leader.in_a_chase();
    return basic_value(attack_of(battle, roll), battle.rules());
}

}  // namespace

int cap_on(const Battle& battle, const DueRoll& roll) {
    const int basic = basic_for(battle, roll);
    return roll.is_opposed() ? most_risk_opposed(basic, battle.rules())
                             : most_risk_on(basic, battle.rules());
}

void take_risk(Battle& battle, int risk, Dice& dice, Log& log) {
    std::vector<DueRoll>& rolls = battle.record.rolls;
    const DueRoll roll = rolls.front();
    if (roll.kind == Kind::chase) {
        rolls.front() = {Kind::evasion, roll.enemy, roll.unit, risk};
        log.note({}, "{} will risk {} to catch {}.", battle.name(roll.unit),
                 Count{risk, "die", "dice"}, battle.name(roll.enemy));
        return;
    }
    rolls.erase(rolls.begin());
    if (roll.kind == Kind::evasion) {
        const Stake chaser{battle.unit(roll.enemy).leader.in_a_chase(), roll.chasers_risk};
        const bool is_caught =
            wins_contest(chaser, {basic_for(battle, roll), risk},
                         battle.parties(roll.enemy, roll.unit), battle.rules(), dice, log);
        settle_chase(battle, roll.enemy, roll.unit, is_caught, log);
    } else if (roll.kind == Kind::rally) {
        rally(battle, roll.unit, risk, dice, log);
    } else {
        carry_out(battle, attack_of(battle, roll), risk, roll.unit, roll.enemy, dice, log);
    }
}

bool take_standing_risk(Battle& battle, Dice& dice, Log& log) {
    const DueRoll& roll = battle.record.rolls.front();
    const std::optional<int> wanted = battle.unit(roll.unit).standing_risk;
    if (!wanted) return false;
    const int cap = cap_on(battle, roll);
    if (*wanted > cap)
        log.note({am(3)}, "{} may risk no more than {}.", battle.name(roll.unit),
                 Count{cap, "die", "dice"});
    take_risk(battle, std::min(*wanted, cap), dice, log);
    return true;
}

void note_leave(int risk, int cap, std::string_view who, Log& log) {
    if (risk > cap)
        log.note({am(3)}, "The game master allows {} {} dice, above its cap of {}.", who, risk,
                 cap);
}

Wager wager_on(const Battle& battle, const DueRoll& roll) {
    // In the order of DueRoll::Kind.
    constexpr std::array verbs{"chases", "evades", "shoots at", "strikes"};
    const int basic = basic_for(battle, roll);
    if (roll.kind == Kind::rally)
        return {{battle.name(roll.unit) + " rallies", call_to_rally(basic)}};
    std::string title = fmt::format("{} {} {}", battle.name(roll.unit),
                                    verbs.at(index_of(roll.kind)), battle.name(roll.enemy));
    const int rivals = battle.unit(roll.enemy).leader.in_a_chase();
    if (roll.kind == Kind::evasion) {
        return {{std::move(title),
                 with_risk(call_for_contest(rivals, basic), roll.chasers_risk, "attacker."),
                 "defender.wins"},
                "defender."};
    }
    if (roll.kind == Kind::chase) {
        // The evader has yet to choose.
        const int most = most_risk_opposed(rivals, battle.rules());
        return {{fmt::format("{}, if that risks {}", title, most),
                 with_risk(call_for_contest(basic, rivals), most, "defender."), "attacker.wins"},
                "attacker."};
    }
    return {{std::move(title), attack_of(battle, roll).call()}};
}

}  // namespace astragal::age_of_magic

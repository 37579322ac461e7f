#include "rules/age_of_magic/rolls.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace astragal::age_of_magic {
namespace {

// AM-5, AM-6
void add_condition(Modifiers& total, const Attack& attack, const RuleData& rules) {
    constexpr std::array morale{"good morale", "normal morale", "poor morale", "routing"};
    constexpr std::array position{"at a disadvantage", "in a normal position", "at an advantage"};
    constexpr std::array visibility{"normal visibility", "reduced visibility", "poor visibility",
                                    "night"};
    constexpr std::array tiredness{"fresh", "not tired",  "slightly tired", "quite tired",
                                   "tired", "very tired", "exhausted",      "reeling"};
    const auto add = [&](const auto& words, auto key, const auto& table, RuleId rule) {
        total.add_if(true, {words.at(index_of(key)), bonus_for(key, table), rule});
    };
    add(morale, attack.morale, rules.morale, am(5));
    add(position, attack.position, rules.position, am(5));
    add(visibility, attack.visibility, rules.visibility, am(5));
    add(tiredness, attack.tiredness, rules.tiredness, am(6));
}

// AM-7
void add_shooting(Modifiers& total, const Attack& shot, const MissileData& rules) {
    total.add_if(shot.is_moving, {"moving", rules.moving, am(7)});
    total.add_if(shot.target_order == Formation::skirmish,
                 {"at skirmish order", rules.at_skirmishers, am(7)});
    total.add_if(true, {"the wind", bonus_for(shot.wind, rules.wind), am(7)});
}

// AM-8, AM-9
void add_striking(Modifiers& total, const Attack& blow, const MeleeData& rules) {
    constexpr std::array quality{"at green troops in close order", "at veterans in close order",
                                 "at elite troops in close order"};
    constexpr std::array facing{"at the front", "at a flank", "at the rear"};
    total.add_if(blow.is_charging, {"charging", rules.charging, am(8)});
    total.add_if(blow.is_mounted && (blow.is_charging || blow.is_counter_charging),
                 {"the weapons of charging cavalry", bonus_for(blow.weapon, rules.cavalry), am(8)});
    total.add_if(blow.is_braced && blow.can_brace(),
                 {"braced against cavalry", bonus_for(blow.weapon, rules.braced), am(8)});
    total.add_if(blow.target_order == Formation::close,
                 {quality.at(index_of(blow.target_quality)),
                  bonus_for(blow.target_quality, rules.at_close_order), am(9)});
    total.add_if(true,
                 {facing.at(index_of(blow.facing)), bonus_for(blow.facing, rules.facing), am(9)});
}

Modifiers modifiers_of(const Attack& attack, const RuleData& rules) {
    Modifiers total;
    add_condition(total, attack, rules);
    if (attack.arm == Arm::missile) {
        add_shooting(total, attack, rules.missile);
    } else {
        add_striking(total, attack, rules.melee);
    }
    return total;
}

int leadership_of(const Leader& leader) {
    return leader.tactics + leader.specialism + leader.talent + leader.iq;
}

// AM-2
int roll_for(Stake stake, Label label, const RuleData& rules, Dice& dice, Log& log) {
    const int offset = stake.basic - rules.risk.price * stake.risk;
    const int result = dice.total(stake.risk, label) + offset;
    log.note({am(2)}, "{} risks {} on {}, which is {}D{:+}: a result of {}.", label.who,
             Count{stake.risk, "die", "dice"}, stake.basic, stake.risk, offset, result)
        .with(dice.last());
    return result;
}

// AM-10
const char* limit_met_by(int casualties, const Attack& attack) {
    if (casualties < attack.target_size) return "";
    return casualties > 0 ? ", which is all that it has left" : ", having no men left";
}

// AM-3
int dice_within(int earned, const RiskData& rules) {
    return std::min<int>(std::max<int>(earned, rules.always), rules.most);
}

}  // namespace

int most_risk_on(int basic, const RuleData& rules) {
    return dice_within(basic / rules.risk.basic_per_die, rules.risk);
}

int most_risk_opposed(int basic, const RuleData& rules) {
    return dice_within(basic / rules.risk.opposed_per_die, rules.risk);
}

Call Attack::call() const {
    Call call{name_of(arm), {}};
    const auto add = [&](std::string_view name, const auto& said) {
        call.arguments.push_back(fmt::format("{}={}", name, said));
    };
    for_each_member<Leader>(
        [&](const char* name, auto member) { add(name, (leader.*member).value); });
    add("value", value);
    add("defence", defence);
    add("size", size);
    add("morale", name_of(morale));
    add("position", name_of(position));
    add("tiredness", name_of(tiredness));
    add("visibility", name_of(visibility));
    add("target.order", name_of(target_order));
    add("target.size", target_size);
    if (arm == Arm::missile) {
        add("moving", is_moving);
        add("wind", name_of(wind));
        return call;
    }
    add("charging", is_charging);
    add("counter-charging", is_counter_charging);
    add("mounted", is_mounted);
    add("braced", is_braced);
    add("weapon", name_of(weapon));
    if (target_order == Formation::close) add("target.quality", name_of(target_quality));
    add("facing", name_of(facing));
    return call;
}

int basic_value(const Attack& attack, const RuleData& rules) {
    return leadership_of(attack.leader) + attack.value - attack.defence +
           modifiers_of(attack, rules).total();
}

int percent_for(Arm arm, int result, const RuleData& rules) {
    const std::vector<TableRow>& table =
        arm == Arm::missile ? rules.missile.table : rules.melee.table;
    const auto reaches = [&](const TableRow& row) { return row.result >= result; };
    auto above = std::ranges::find_if(table, reaches);
    if (arm == Arm::missile)
        return above != table.end() ? above->percent : std::max(result - rules.missile.beyond, 0);
    if (above == table.begin()) return above->percent;
    if (above == table.end()) --above;
    const TableRow& below = *std::prev(above);
    return below.percent + (result - below.result) * (above->percent - below.percent) /
                               (above->result - below.result);
}

int casualties_at(int percent, int attackers, int targets) {
    return static_cast<int>(
        std::min<std::int64_t>(std::int64_t{attackers} * percent / 100, targets));
}

Toll make_attack(const Attack& attack, int risk, const Parties& parties, const RuleData& rules,
                 Dice& dice, Log& log) {
    const bool is_shot = attack.arm == Arm::missile;
    const Log::Mark start = log.mark();
    const int basic = basic_value(attack, rules);
    if (log.is_heard()) {
        log.note({am(4)},
                 "{} {} {}: its leader's {} and {} {}, less defence {}, for a basic value of {}.",
                 parties.who, is_shot ? "shoots at" : "strikes", parties.whom,
                 leadership_of(attack.leader), name_of(attack.arm), attack.value, attack.defence,
                 basic)
            .with(modifiers_of(attack, rules));
    }
    const int result =
        roll_for({basic, risk}, {parties.who, is_shot ? "shooting" : "melee"}, rules, dice, log);
    const int percent = percent_for(attack.arm, result, rules);
    const int casualties = casualties_at(percent, attack.size, attack.target_size);
    log.note({am(10), am(is_shot ? 11 : 12)}, "That is {}% of {}: {} loses {}{}.", percent,
             Count{attack.size, "man", "men"}, parties.whom, casualties,
             limit_met_by(casualties, attack));
    log.cite_since(start, casualties, [&] { return with_risk(attack.call(), risk); });
    return {casualties, basic, result, percent};
}

Call with_risk(Call call, int risk, std::string_view prefix) {
    call.arguments.push_back(fmt::format("{}risk={}", prefix, risk));
    return call;
}

bool wins_contest(Stake attacker, Stake defender, const Parties& parties, const RuleData& rules,
                  Dice& dice, Log& log) {
    const Log::Mark start = log.mark();
    const int attack = roll_for(attacker, {parties.who, "the contest"}, rules, dice, log);
    const int defence = roll_for(defender, {parties.whom, "the contest"}, rules, dice, log);
    const bool wins = attack > defence;
    log.note({am(18)}, "{} has the better of it{}.", wins ? parties.who : parties.whom,
             attack == defence ? ", on a tie" : "");
    log.cite_since(start, wins ? 0 : 1, [&] {
        const Call call = call_for_contest(attacker.basic, defender.basic);
        return with_risk(with_risk(call, attacker.risk, "attacker."), defender.risk, "defender.");
    });
    return wins;
}

Call call_for_contest(int attackers_basic, int defenders_basic) {
    return {"contest",
            {fmt::format("attacker.basic={}", attackers_basic),
             fmt::format("defender.basic={}", defenders_basic)}};
}

bool rallies(Stake stake, std::string_view who, const RuleData& rules, Dice& dice, Log& log) {
    const Log::Mark start = log.mark();
    const bool succeeds =
        roll_for(stake, {who, "the rally"}, rules, dice, log) >= rules.consequences.rally;
    log.note({am(21)}, "It needs {}, and {}.", rules.consequences.rally.value,
             succeeds ? "rallies" : "does not rally");
    log.cite_since(start, succeeds ? 1 : 0,
                   [&] { return with_risk(call_to_rally(stake.basic), stake.risk); });
    return succeeds;
}

Call call_to_rally(int basic) {
    return {"rally", {fmt::format("basic={}", basic)}};
}

int morale_lost(int men_lost, int men_at_start, const RuleData& rules) {
    const auto is_reached = [&](int percent) {
        return men_lost > 0 && 100 * men_lost >= percent * men_at_start;
    };
    return static_cast<int>(std::ranges::count_if(rules.consequences.drops, is_reached));
}

}  // namespace astragal::age_of_magic

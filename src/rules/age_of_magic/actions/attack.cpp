#include "rules/age_of_magic/actions/attack.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/idle.hpp"
#include "rules/age_of_magic/model/facts.hpp"

namespace astragal::age_of_magic {
namespace {

/// Takes the place of a list of Modifiers where only their total matters. The drill weighs
/// many attacks for each that is rolled.
struct ModifierSum {
    int total = 0;

    void add_if(bool applies, const Modifier& modifier) { total += applies ? modifier.value : 0; }
};

// AM-5, AM-6
void add_condition(auto& total, const Attack& attack, const RuleData& rules) {
    static constexpr std::array morale{"good morale", "normal morale", "poor morale", "routing"};
    static constexpr std::array position{"at a disadvantage", "in a normal position",
                                         "at an advantage"};
    static constexpr std::array visibility{"normal visibility", "reduced visibility",
                                           "poor visibility", "night"};
    static constexpr std::array tiredness{"fresh", "not tired",  "slightly tired", "quite tired",
                                          "tired", "very tired", "exhausted",      "reeling"};
    const auto add = [&](const auto& words, auto key, const auto& table, RuleId rule) {
        total.add_if(true, {words[index_of(key)], bonus_for(key, table), rule});
    };
    add(morale, attack.morale, rules.morale, am(5));
    add(position, attack.position, rules.position, am(5));
    add(visibility, attack.visibility, rules.visibility, am(5));
    add(tiredness, attack.tiredness, rules.tiredness, am(6));
}

// AM-7
void add_shooting(auto& total, const Attack& shot, const MissileData& rules) {
    total.add_if(shot.is_moving, {"moving", rules.moving, am(7)});
    total.add_if(shot.target_order == Formation::skirmish,
                 {"at skirmish order", rules.at_skirmishers, am(7)});
    total.add_if(true, {"the wind", bonus_for(shot.wind, rules.wind), am(7)});
}

// AM-8, AM-9
void add_striking(auto& total, const Attack& blow, const MeleeData& rules) {
    static constexpr std::array quality{"at green troops in close order",
                                        "at veterans in close order",
                                        "at elite troops in close order"};
    static constexpr std::array facing{"at the front", "at a flank", "at the rear"};
    total.add_if(blow.is_charging, {"charging", rules.charging, am(8)});
    total.add_if(blow.is_mounted && (blow.is_charging || blow.is_counter_charging),
                 {"the weapons of charging cavalry", bonus_for(blow.weapon, rules.cavalry), am(8)});
    total.add_if(blow.is_braced && blow.can_brace(),
                 {"braced against cavalry", bonus_for(blow.weapon, rules.braced), am(8)});
    total.add_if(blow.target_order == Formation::close,
                 {quality[index_of(blow.target_quality)],
                  bonus_for(blow.target_quality, rules.at_close_order), am(9)});
    total.add_if(true,
                 {facing[index_of(blow.facing)], bonus_for(blow.facing, rules.facing), am(9)});
}

/// AM-29: the two units, each with all that the attack's facts tell of it.
Parties parties_in(const Attack& attack) {
    const Parties& parties = attack.extras->parties;
    Circumstances both{attack.arm == Arm::missile ? When::shooting : When::fighting};
    both.set(When::low_visibility, attack.visibility != Visibility::normal);
    both.set(When::night, attack.visibility == Visibility::night);
    Circumstances own = parties.own.is | both;
    Circumstances target = parties.enemy.is | both;
    own.set(When::shaken, attack.morale == Morale::poor);
    own.set(When::tired, attack.tiredness > Tiredness::normal);
    own.set(When::moving, attack.is_moving);
    target.set(When::open_order, attack.target_order == Formation::skirmish);
    if (attack.arm == Arm::melee) {
        own.set(When::mounted, attack.is_mounted);
        own.set(When::charging, attack.is_charging);
        own.set(When::counter_charging, attack.is_counter_charging && !attack.is_charging);
        own.set(When::braced, attack.is_braced && attack.can_brace());
        target.set(When::flanked, attack.facing != Facing::front);
        if (own.has(When::counter_charging)) target.add(When::charging);
        if (own.has(When::braced)) target.add({When::charging, When::mounted});
    }
    return {{parties.own.rules, own}, {parties.enemy.rules, target}};
}

// AM-28, AM-29
Modifiers unusual_modifiers_of(const Attack& attack, const RuleData& rules) {
    Modifiers modifiers = parties_in(attack).added(On::hit, On::enemy_hit, rules);
    attack.extras->umpire.add_to(modifiers, am(28));
    return modifiers;
}

template <class Total>
Total modifiers_of(const Attack& attack, const RuleData& rules) {
    Total total;
    add_condition(total, attack, rules);
    if (attack.arm == Arm::missile) {
        add_shooting(total, attack, rules.missile);
    } else {
        add_striking(total, attack, rules.melee);
    }
    if (!attack.extras) return total;
    for (const Modifier& modifier : unusual_modifiers_of(attack, rules))
        total.add_if(true, modifier);
    return total;
}

void describe_extras(Attack& attack, const FactList& facts, const RuleData& rules) {
    using enum When;
    const bool is_shot = attack.arm == Arm::missile;
    Circumstances of_target{winning, shaken, tired, mounted};
    of_target.set(charging, !is_shot);
    Extras extras = attack.extras ? *attack.extras : Extras{};
    describe_modifier(facts, extras.umpire, is_shot ? "shooter" : "attacker");
    extras.parties.own.describe(facts, rules, {winning, open_order, is_shot ? mounted : flanked});
    extras.parties.enemy.describe(facts.under("target"), rules, of_target);
    if (extras.parties.have_rules() || extras.umpire.value != 0)
        attack.extras = std::make_shared<const Extras>(std::move(extras));
}

const char* verb_for(Arm arm) {
    return arm == Arm::missile ? "shoots at" : "strikes";
}

// AM-10
const char* limit_met_by(int casualties, const Attack& attack) {
    if (casualties != attack.target_size) return "";
    return casualties > 0 ? ", which is all that it has left" : ", having no men left";
}

}  // namespace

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

int casualties_at(int percent, int attackers, std::optional<int> targets) {
    return static_cast<int>(
        std::min<std::int64_t>(std::int64_t{attackers} * percent / 100,
                               targets.value_or(std::numeric_limits<int>::max())));
}

Attack Attack::between(const Battle& battle, Arm arm, UnitId id, UnitId target) {
    const Unit& unit = battle.unit(id);
    const Unit& enemy = battle.unit(target);
    return {.arm = arm,
            .who = battle.name(id),
            .whom = battle.name(target),
            .leader = unit.leader,
            .value = arm == Arm::missile ? unit.missile : unit.melee,
            .size = unit.men,
            .morale = unit.morale,
            .position = unit.position_on(unit.ground, battle.rules()),
            .tiredness = unit.tiredness,
            .visibility = battle.record.visibility,
            .defence = enemy.defence,
            .target_size = enemy.men_left(),
            .target_order = enemy.order,
            .wind = battle.record.wind,
            .is_mounted = unit.is_mounted,
            .weapon = unit.weapon,
            .target_quality = enemy.order == Formation::close ? enemy.quality : Quality{}};
}

int Attack::basic_value(const RuleData& rules) const {
    return leader.in_an_attack() + value - defence + modifiers_of<ModifierSum>(*this, rules).total;
}

Modifiers Attack::extra_dice(const RuleData& rules) const {
    if (!extras) return {};
    const auto [own, target] = parties_in(*this);
    return own.facing(target).added(On::dice, rules);
}

Toll Attack::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_shot = arm == Arm::missile;
    const int basic = basic_value(rules);
    if (log.is_heard()) {
        log.note({am(4)},
                 "{} {} {}: its leader's {} and {} {}, less defence {}, for a basic value of {}.",
                 who, verb_for(arm), whom, leader.in_an_attack(), name_of(arm), value, defence,
                 basic)
            .with(modifiers_of<Modifiers>(*this, rules));
    }
    const int result =
        Stake{who, basic, risk}.roll(is_shot ? "shooting" : "melee", rules, dice, log);
    const int percent = percent_for(arm, result, rules);
    const int casualties = casualties_at(percent, size, target_size);
    log.note({am(10), am(is_shot ? 11 : 12)}, "That is {}% of {}: {} loses {}{}.", percent,
             Count{size, "man", "men"}, whom, casualties, limit_met_by(casualties, *this));
    return {casualties, basic, result, percent};
}

Toll make_attack(const Scene& scene, Attack attack, std::optional<int> risk, UnitId target) {
    const auto& [battle, dice, log] = scene;
    const RuleData& rules = battle.rules();
    attack.risk = risk_taken(risk, attack.cap(rules), attack.extra_dice(rules), attack.who, log);
    log.foresee([&] {
        return Forecast{fmt::format("{} {} {}", attack.who, verb_for(attack.arm), attack.whom),
                        call_for(attack, rules)};
    });
    const Toll toll = roll(attack, rules, dice, log);
    battle.unit(target).conduct.falling += toll.casualties;
    return toll;
}

Heading Attack::heading() const {
    const bool is_shot = arm == Arm::missile;
    return {.name = name_of(arm),
            .summary = is_shot ? "One unit's shooting." : "One unit's blow in a melee.",
            .example =
                is_shot ? "risk=3 tactics=4 specialism=2 value=20 defence=12 size=500 morale=good"
                        : "risk=5 tactics=3 specialism=1 value=34 defence=20 size=200 "
                          "charging=true mounted=true weapon=lance",
            .choices = {{"risk", "casualties"}}};
}

void Attack::describe(FactList& facts, const RuleData& rules) {
    describe_risk(facts, risk, "the dice that the leader risks", rules);
    describe_leader(facts, leader, {});
    facts.number("value", value, "the unit's " + name_of(arm) + " value", {0, 1000}, 0)
        .number("defence", defence, "the target's", {0, 1000}, 0)
        .number("size", size, "the unit's men", {0, most_men}, 0);
    describe_morale(facts, morale);
    facts
        .choice("position", position, "to have won last turn's melee is an advantage",
                Position::normal)
        .choice("tiredness", tiredness, "the unit's", Tiredness::fresh)
        .choice("visibility", visibility, "on the field", Visibility::normal)
        .choice("target.order", target_order, "how the target is drawn up", Formation::close)
        .number("target.size", target_size, "its men, which is the most that it can lose",
                {0, most_men});
    if (arm == Arm::missile) {
        facts.flag("moving", is_moving, "the unit shoots on the move")
            .choice("wind", wind, "on the field", Wind::normal);
        describe_extras(*this, facts, rules);
        return;
    }
    facts.flag("charging", is_charging, "the unit has charged this turn")
        .flag("counter-charging", is_counter_charging, "it has met a charge with its own")
        .flag("mounted", is_mounted, "it is cavalry")
        .flag("braced", is_braced, "it is foot, braced against cavalry")
        .choice("weapon", weapon, "the unit's", Weapon::other)
        .choice("target.quality", target_quality, "which counts only in close order",
                Quality::green)
        .choice("facing", facing, "the side of the target that is struck", Facing::front);
    is_quality_given = is_given(facts, "target.quality");
    describe_extras(*this, facts, rules);
}

void Attack::note_idle(const RuleData& rules, Log& log) const {
    if (is_braced && !can_brace())
        astragal::note_idle(log, am(8), "braced", "the unit is mounted or charging");
    const bool gains_by_counter_charge =
        is_mounted ||
        (extras && rules.specials.asks(extras->parties.own.rules, When::counter_charging));
    if (is_counter_charging && (!gains_by_counter_charge || is_charging))
        astragal::note_idle(log, am(8), "counter-charging",
                            "it adds only the weapons of cavalry who have not charged");
    if (target_order == Formation::skirmish && is_quality_given)
        astragal::note_idle(log, am(9), "target.quality", "the target is in skirmish order");
}

std::vector<Outcome> Attack::outcomes(const RuleData& /*rules*/) {
    return {{"casualties"}, {"basic"}, {"result"}, {"percent"}};
}

Values Attack::values(const Toll& toll) {
    return {toll.casualties, toll.basic, toll.result, toll.percent};
}

}  // namespace astragal::age_of_magic

#include "rules/age_of_magic/model/party.hpp"

namespace astragal::age_of_magic {

Circumstances state_of(const Unit& unit) {
    Circumstances state;
    state.set(When::winning, unit.has_won);
    state.set(When::shaken, unit.morale == Morale::poor);
    state.set(When::tired, unit.tiredness > Tiredness::normal);
    state.set(When::mounted, unit.is_mounted);
    state.set(When::open_order, unit.order == Formation::skirmish);
    return state;
}

Party Party::facing(const Party& enemy) const {
    Circumstances now = is;
    now.add(enemy.is.has(When::mounted) ? When::against_cavalry : When::against_infantry);
    now.set(When::against_open_order, enemy.is.has(When::open_order));
    now.set(When::against_shaken, enemy.is.has(When::shaken));
    now.set(When::flanking, enemy.is.has(When::flanked));
    now.set(When::charged, enemy.is.has(When::charging));
    now.set(When::first_round,
            now.has(When::fighting) && (now.has(When::charging) || now.has(When::charged)));
    return {rules, now};
}

void Party::describe(FactList facts, const RuleData& data, Circumstances untold) {
    facts.special_rules(rules, data.specials);
    for (const ConditionTerm& condition : vocabulary().conditions) {
        const auto when = static_cast<When>(condition.term.place);
        if (!untold.has(when)) continue;
        const std::string help =
            facts.is_making_form() ? condition.holds + ", for special rules" : "";
        bool holds = is.has(when);
        facts.flag(condition.term.name, holds, help);
        is.set(when, holds);
    }
}

int added_to(const Battle& battle, UnitId id, On value, Circumstances doing) {
    return Party::of(battle, id, doing).added(value, battle.rules()).total();
}

Modifiers Parties::added(On roll, On enemys, const RuleData& data) const {
    Modifiers modifiers = own.facing(enemy).added(roll, data);
    data.specials.add_to(modifiers, enemys, enemy.rules, enemy.facing(own).is);
    return modifiers;
}

Modifiers Parties::rerolls(On roll, On enemys, const RuleData& data) const {
    Modifiers modifiers;
    data.specials.add_rerolls(modifiers, roll, own.rules, own.facing(enemy).is);
    data.specials.add_rerolls(modifiers, enemys, enemy.rules, enemy.facing(own).is);
    return modifiers;
}

}  // namespace astragal::age_of_magic

#include "rules/hail_caesar/actions/opening.hpp"

#include "rules/hail_caesar/actions/attacks.hpp"
#include "rules/hail_caesar/actions/volley.hpp"

namespace astragal::hail_caesar {
namespace {

// HC-36, HC-49. If they stop the first attacker, any others fight without it.
void take_closing_shots(const Engagement& engagement, Fight& fight, Dice& dice, Log& log) {
    const Volley volley{
        engagement.groups.back().leader(), engagement.groups.front().leader(), {.closing = true}};
    const Volley::Result shot = volley.resolve(*engagement.rules, dice, log);
    const Effect effect = shot.effect;
    Condition& unit = fight.forces[attacking][0][0];
    set_casualties(unit,
                   std::min<int>(unit.casualties + shot.casualties, volley.target.profile.stamina));
    unit.disordered = unit.disordered || disorders(effect);
    unit.valiant_spent = unit.valiant_spent || shot.spends_valiant;
    if (!stops_a_charge(effect)) return;
    unit.test = effect;
    if (engagement.defender() > 1) {
        fight.forces[attacking].drop_out(0);
    } else {
        fight.verdict.ending =
            effect == Effect::breaks ? Ending::attacker_breaks : Ending::separate;
    }
}

/// Rolls for a charger that is disordered by `what` on `most` or less.
bool loses_order(const Fighter& charger, int most, std::string_view what, RuleId rule, Dice& dice,
                 Log& log) {
    const bool is_disordered = dice.successes(1, most + 1, {charger.name, "keeps its order"}) == 0;
    log.note({rule}, "{}: {} by {}.", charger.name, is_disordered ? "disordered" : "not disordered",
             what)
        .with(dice.last());
    return is_disordered;
}

// HC-42, HC-73, HC-75
bool is_disordered_in_charge(const Engagement& engagement, std::size_t group, Dice& dice,
                             Log& log) {
    const MeleeData& rules = engagement.rules->melee;
    const std::size_t target = group == engagement.defender() ? 0 : engagement.defender();
    const Fighter& charger = engagement.groups[group].leader();
    if (is_countercharged(engagement, group, target)) {
        log.note({hc(75)}, "{}: disordered by the countercharge.", charger.name);
        return true;
    }
    if (charger.profile.is_mounted() && charges_spears(engagement, group, target)) {
        if (engagement.groups[target].leader().profile.has(Special::pike)) {
            log.note({hc(42)}, "{}: disordered by the pikes.", charger.name);
            return true;
        }
        if (loses_order(charger, rules.long_spear_disorders, "the long spears", hc(42), dice, log))
            return true;
    }
    return charges_elephant(engagement, group, target) &&
           loses_order(charger, rules.elephant_disorders, "the elephant", hc(73), dice, log);
}

// HC-72
void try_nerve(const Group& group, Condition& unit, const MeleeData& rules, Dice& dice, Log& log) {
    const Fighter& raw = group.leader();
    if (!raw.profile.has(Special::freshly_raised) || group.wild_spent ||
        group.round == Round::later)
        return;
    const int die = dice.total(1, {raw.name, "its first fight"});
    const bool is_disordered = die <= rules.raw_disordered;
    const char* manner = "as usual";
    if (die <= rules.raw_falters) {
        unit.nerve = Nerve::falters;
        manner = "badly, hitting only on 6s";
    } else if (die >= rules.raw_eager_on) {
        unit.nerve = Nerve::eager;
        manner = "eagerly, with more dice";
    }
    unit.disordered = unit.disordered || is_disordered;
    log.note({hc(72)}, "{}: freshly raised, it {}fights this round {}.", raw.name,
             is_disordered ? "is disordered and " : "", manner)
        .with(dice.last());
}

}  // namespace

Fight open_fight(const Engagement& engagement, Dice& dice, Log& log) {
    Fight fight{{.winner = engagement.previous, .is_first_round = true}, {}};
    for (std::size_t group = 0; group < engagement.groups.size(); ++group) {
        for (std::size_t at = 0; const Fighter& unit : engagement.groups[group].units) {
            Condition& state = conditions_of(engagement, fight, group)[at++];
            set_casualties(state, unit.casualties);
            state.disordered = unit.disordered;
            state.valiant_spent = unit.valiant_spent;
        }
    }
    if (engagement.closing_shots) take_closing_shots(engagement, fight, dice, log);
    if (fight.verdict.is_over()) return fight;
    for (std::size_t group = 0; group < engagement.groups.size(); ++group) {
        if (fight.forces[attacking].is_gone(group)) continue;
        Condition& unit = conditions_of(engagement, fight, group)[0];
        if (is_disordered_in_charge(engagement, group, dice, log)) unit.disordered = true;
        try_nerve(engagement.groups[group], unit, engagement.rules->melee, dice, log);
    }
    return fight;
}

}  // namespace astragal::hail_caesar

#include "rules/marnon/actions/melee.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {
namespace {

// MA-1, MA-2
int strike(const Fighters& side, const Fighters& enemy, const Parties& parties,
           const RuleData& rules, Dice& dice, Log& log) {
    if (side.figures == 0) return 0;
    Modifiers modifiers;
    modifiers.add_if(side.is_unformed, {"unformed", rules.kills.unformed, ma(2)});
    const int needed = score_to_kill(enemy.armour, rules) - modifiers.total();
    const RuleIds cited = RuleIds{ma(1)}.add(parties.rules);
    if (needed > 6) {
        log.note(cited, "{} would need {} to kill, and cannot harm {}.", parties.who, needed,
                 parties.whom)
            .with(modifiers);
        return 0;
    }
    const int kills = dice.successes(side.figures, needed, {parties.who, "kills"});
    log.note(cited, "{} strikes {} with {}, needing {}: {}.", parties.who, parties.whom,
             Count{side.figures, "figure"}, needed, toll_text(log, kills, enemy.strength))
        .with(dice.last())
        .with(modifiers);
    return std::min(kills, enemy.strength);
}

void describe_fighters(FactList facts, Fighters& side) {
    facts.number("figures", side.figures, "that can strike", {0, most_figures})
        .choice("armour", side.armour, "their own", Armour::unarmoured)
        .flag("unformed", side.is_unformed, "the unit is unformed")
        .number("strength", side.strength, "all that the unit has to lose", {1, most_figures},
                most_figures);
}

// MA-38
bool is_on_the_walls(const Siege& siege, UnitId id, UnitId enemy) {
    return siege.unit(id).on || siege.unit(enemy).on;
}

/// The fight that two units would have, as far as the roster can tell.
action::Melee usual_melee(const Siege& siege, UnitId id, UnitId enemy) {
    if (const Contact* joined = find_contact(siege.open().contacts, id, enemy))
        return action::Melee::of(siege, {id, enemy, joined->is_through_gap});
    const auto wall = siege.unit(enemy).on;
    if (wall && action::Storm{id, *wall}.applies(siege)) {
        if (const Checked<Escalade> escalade = escalade_of(siege, id, *wall))
            return escalade->melee(siege, id, enemy);
    }
    action::Melee fresh = action::Melee::of(siege, {id, enemy, is_on_the_walls(siege, id, enemy)});
    fresh.stays = true;
    return fresh;
}

}  // namespace

int strikers_of(const Siege& siege, UnitId id, int front) {
    const Unit& unit = siege.unit(id);
    const bool is_busy = unit.deeds.has(Deed::struck) || unit.deeds.has(Deed::worked);
    return is_busy ? 0 : std::min(front, unit.figures);
}

bool is_unfought(const Siege& siege, const Contact& contact) {
    return !siege.unit(contact.attacker).deeds.has(Deed::struck) ||
           !siege.unit(contact.defender).deeds.has(Deed::struck);
}

namespace action {

bool Attack::applies(const Siege& siege) const {
    return siege.can_fight(unit, target) &&
           find_contact(siege.open().contacts, unit, target) == nullptr;
}

Objection Attack::check_units(const Siege& siege) const {
    if (const Objection objection = siege.why_no_enemy(unit, target)) return objection;
    if (siege.muster(unit).arms != Arms::horse) return std::nullopt;
    if (siege.unit(target).on)
        return Refusal{"horse cannot reach {other} on the walls", ma(4), target};
    if (is_staked(siege, target))
        return Refusal{"the stakes of {other} stop horse", ma(36), target};
    return std::nullopt;
}

void Attack::describe(FactList& facts, const Siege& siege) {
    facts.flag("narrow", is_narrow, "they fight at a gap, or on the walls",
               is_on_the_walls(siege, unit, target));
}

void Attack::resolve(Scene& scene) const {
    scene.open().contacts.push_back({unit, target, is_narrow});
    for (const UnitId id : {unit, target}) scene.unit(id).climbed = {};
    scene.log.note({ma(38)}, "{} attacks {}{}.", scene.name(unit), scene.name(target),
                   is_narrow ? ", on a narrow front" : "");
}

Melee Melee::of(const Siege& siege, const Contact& contact) {
    const Fronts& fronts = siege.rules().fronts;
    const int front = contact.is_through_gap ? fronts.gap : fronts.open;
    const bool is_caught_at_work = siege.unit(contact.defender).deeds.has(Deed::worked);
    return {.unit = contact.attacker,
            .target = contact.defender,
            .attackers = strikers_of(siege, contact.attacker, front),
            .defenders = strikers_of(siege, contact.defender, front),
            .cited = RuleIds{}.add_if(is_caught_at_work, ma(23))};
}

Objection Melee::check_turn(const Siege& siege) const {
    if (!is_unfought(siege, {unit, target}))
        return Refusal{"{unit} and {other} have both struck this turn", ma(38), target};
    const Attack attack{unit, target};
    return attack.applies(siege) ? attack.check_units(siege) : std::nullopt;
}

void Melee::describe(FactList& facts, const Siege& siege) {
    const Melee usual = usual_melee(siege, unit, target);
    const auto help = [&](UnitId id) {
        return fmt::format("the figures of {} that can strike", siege.name(id));
    };
    facts.number("attackers", attackers, help(unit), {0, siege.unit(unit).figures}, usual.attackers)
        .number("defenders", defenders, help(target), {0, siege.unit(target).figures},
                usual.defenders);
    if (find_contact(siege.open().contacts, unit, target) == nullptr) {
        facts.flag("stay", stays,
                   "they stay in melee, as all do but at a ladder, rope or siege tower",
                   usual.stays);
    }
}

Slain Melee::resolve(Scene& scene) const {
    if (stays) Attack{unit, target, is_on_the_walls(scene, unit, target)}.resolve(scene);
    const auto fighters = [&](UnitId id, int strikers) {
        return Fighters{strikers, scene.muster(id).armour, scene.unit(id).is_unformed,
                        scene.unit(id).figures};
    };
    const MeleeRound round{fighters(unit, attackers),
                           fighters(target, defenders),
                           {scene.name(unit), scene.name(target), cited}};
    if (scene.log.foresees()) {
        scene.foresee(
            fmt::format("A turn of melee: {} against {}", scene.name(unit), scene.name(target)),
            round);
        foresee_test(scene);
    }
    const Slain slain = scene.roll(round);
    for (const UnitId id : {unit, target}) scene.unit(id).deeds.add({Deed::fought, Deed::struck});
    scene.wake_all();
    suffer(scene, target, slain.defenders, Cause::melee);
    suffer(scene, unit, slain.attackers, Cause::melee);
    return slain;
}

}  // namespace action

Slain MeleeRound::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    if (attacker.figures + defender.figures == 0) {
        log.note({ma(1)}, "Nobody in {} or {} can strike.", parties.who, parties.whom);
        return {};
    }
    Slain slain;
    slain.defenders = strike(attacker, defender, parties, rules, dice, log);
    slain.attackers =
        strike(defender, attacker, {parties.whom, parties.who, parties.rules}, rules, dice, log);
    return slain;
}

Heading MeleeRound::heading() {
    return {"melee", "One turn of a melee, above ground or below.",
            "attacker.figures=6 attacker.armour=half defender.figures=4 defender.armour=full"};
}

void MeleeRound::describe(FactList& facts, const RuleData& /*rules*/) {
    describe_fighters(facts.under("attacker"), attacker);
    describe_fighters(facts.under("defender"), defender);
}

}  // namespace astragal::marnon

#include "rules/marnon/actions/melee.hpp"

#include "base/text.hpp"
#include "rules/marnon/actions/escalade.hpp"
#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {
namespace {

constexpr auto how_it_began = "for special rules; a charge is the first turn of a melee";

/// As the attacker sees it, or the defender.
Circumstances occasion_of(Onset onset, bool is_night, bool is_attacker) {
    using enum When;
    const Circumstances now = Circumstances{fighting} | only_if(is_night, night);
    const bool is_own =
        is_attacker == (onset == Onset::attacker_charges || onset == Onset::attacker_storms);
    switch (onset) {
        case Onset::attacker_charges:
        case Onset::defender_charges:
            return now | Circumstances{first_round, is_own ? charging : charged};
        case Onset::attacker_storms:
        case Onset::defender_storms: return now | Circumstances{is_own ? storming : stormed};
        case Onset::underground: return now | Circumstances{underground};
        case Onset::none: break;
    }
    return now;
}

// MA-1, MA-2
int strike(const Fighters& side, const Fighters& enemy, Circumstances occasion,
           const Parties& parties, const RuleData& rules, Dice& dice, Log& log) {
    if (side.figures == 0) return 0;
    const Encounter encounter{side.troops, &enemy.troops, occasion};
    Terms terms(On::hit, encounter, rules, side.umpire);
    terms.modifiers.add_if(side.troops.is_unformed, {"unformed", rules.kills.unformed, ma(2)});
    const int needed =
        std::max(score_to_kill(enemy.troops.armour, rules) - terms.modifiers.total(), 1);
    const RuleIds cited = RuleIds{ma(1)}.add(parties.rules);
    if (needed > 6) {
        log.note(cited, "{} would need {} to kill, and cannot harm {}.", parties.who, needed,
                 parties.whom)
            .with(terms.modifiers);
        return 0;
    }
    const auto strike_with = [&](int tries, int made) {
        const int kills = dice.successes(tries, needed, {parties.who, "kills"});
        log.note(cited, "{} strikes {} with {}, needing {}: {}.", parties.who, parties.whom,
                 tries == side.figures ? Count{tries, "figure"} : Count{tries, "die", "dice"},
                 needed, toll_text(log, kills, std::max(enemy.strength - made, 0)))
            .with(dice.last())
            .with(terms.modifiers);
        return kills;
    };
    const int count = dice_for(side.figures, encounter, parties.who, rules, log);
    return std::min(terms.successes(count, parties.who, log, strike_with), enemy.strength);
}

void describe_fighters(FactList facts, Fighters& side, bool with_circumstances,
                       const RuleData& rules) {
    Troops& troops = side.troops;
    facts.number("figures", side.figures, "that can strike", {0, most_figures})
        .choice("armour", troops.armour, "their own", Armour::unarmoured)
        .flag("unformed", troops.is_unformed, "the unit is unformed")
        .number("strength", side.strength, "all that the unit has to lose", {1, most_figures},
                most_figures);
    side.umpire.describe(facts, "to its dice to kill");
    if (!with_circumstances) return;
    facts.special_rules(troops.rules, rules.specials)
        .flag("on-wall", troops.is_on_wall, "it stands on a wall, for special rules")
        .choice("arms", troops.arms, "its own, for special rules", Arms::foot);
}

bool has_special_rules(const Siege& siege, UnitId id, UnitId enemy) {
    return !siege.special_rules(id).empty() || !siege.special_rules(enemy).empty();
}

/// Two units that are not yet in melee are taken to meet now, with the first charging.
Onset onset_between(const Siege& siege, UnitId id, UnitId enemy) {
    const Contact* joined = find_contact(siege.open().contacts, id, enemy);
    if (joined == nullptr) return Onset::attacker_charges;
    if (!siege.unit(joined->attacker).deeds.has(Deed::charged)) return Onset::none;
    return joined->attacker == id ? Onset::attacker_charges : Onset::defender_charges;
}

/// One forecast serves for both, unless special rules or the umpire set them apart.
void foresee_tests(Scene& scene, const MoraleRoll& one, const MoraleRoll& other) {
    if (call_for(one, scene.rules()).arguments == call_for(other, scene.rules()).arguments) {
        foresee_test(scene, one);
        return;
    }
    for (const MoraleRoll* test : {&one, &other})
        scene.foresee(fmt::format("If {} must test", test->name), *test);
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

void MeleeModifiers::describe(const FactList& facts, std::string_view role) {
    to_hit.describe(facts, "to its dice to kill", role);
    describe_test(facts, on_test, fmt::format("{}.morale", role));
}

int edge_in_a_charge(const Siege& siege, UnitId id, UnitId enemy) {
    if (!has_special_rules(siege, id, enemy)) return 0;
    const auto added = [&](UnitId striker, UnitId struck) {
        const Troops own = Troops::of(siege, striker);
        const Troops theirs = Troops::of(siege, struck);
        const Circumstances now =
            occasion_of(Onset::attacker_charges, siege.is_night(), striker == id);
        return Terms(On::hit, {own, &theirs, now}, siege.rules()).modifiers.total();
    };
    return added(id, enemy) - added(enemy, id);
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
    if (has_special_rules(scene, unit, target)) scene.unit(unit).deeds.add(Deed::charged);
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
            .cited = RuleIds{}.add_if(is_caught_at_work, ma(23)),
            .onset = onset_between(siege, contact.attacker, contact.defender)};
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
    if (has_special_rules(siege, unit, target))
        facts.choice("onset", onset, how_it_began, usual.onset);
    const UnitNames& names = siege.setup().names;
    for_attacker.describe(facts.under(names.handle(unit)), "attacker");
    for_defender.describe(facts.under(names.handle(target)), "defender");
}

Slain Melee::resolve(Scene& scene) const {
    if (stays) Attack{unit, target, is_on_the_walls(scene, unit, target)}.resolve(scene);
    const auto fighters = [&](UnitId id, int strikers, const MeleeModifiers& added) {
        return Fighters{strikers, Troops::of(scene, id), scene.unit(id).figures, added.to_hit};
    };
    const MeleeRound round{fighters(unit, attackers, for_attacker),
                           fighters(target, defenders, for_defender),
                           {scene.name(unit), scene.name(target), cited},
                           onset,
                           scene.is_night()};
    const auto attackers_test =
        MoraleRoll::after(Cause::melee, scene, unit, target, for_attacker.on_test);
    const auto defenders_test =
        MoraleRoll::after(Cause::melee, scene, target, unit, for_defender.on_test);
    if (scene.log.foresees()) {
        scene.foresee(
            fmt::format("A turn of melee: {} against {}", scene.name(unit), scene.name(target)),
            round);
        foresee_tests(scene, defenders_test, attackers_test);
    }
    const Slain slain = scene.roll(round);
    for (const UnitId id : {unit, target}) scene.unit(id).deeds.add({Deed::fought, Deed::struck});
    scene.wake_all();
    suffer(scene, target, slain.defenders, defenders_test);
    suffer(scene, unit, slain.attackers, attackers_test);
    return slain;
}

}  // namespace action

Slain MeleeRound::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    if (attacker.figures + defender.figures == 0) {
        log.note({ma(1)}, "Nobody in {} or {} can strike.", parties.who, parties.whom);
        return {};
    }
    Slain slain;
    slain.defenders =
        strike(attacker, defender, occasion_of(onset, is_night, true), parties, rules, dice, log);
    slain.attackers = strike(defender, attacker, occasion_of(onset, is_night, false),
                             {parties.whom, parties.who, parties.rules}, rules, dice, log);
    return slain;
}

Heading MeleeRound::heading() {
    return {"melee", "One turn of a melee, above ground or below.",
            "attacker.figures=6 attacker.armour=half defender.figures=4 defender.armour=full"};
}

void MeleeRound::describe(FactList& facts, const RuleData& rules) {
    const bool with_circumstances = lists_circumstances(facts, attacker.troops, defender.troops);
    describe_fighters(facts.under("attacker"), attacker, with_circumstances, rules);
    describe_fighters(facts.under("defender"), defender, with_circumstances, rules);
    if (!with_circumstances) return;
    facts.choice("onset", onset, how_it_began, Onset::none)
        .flag("night", is_night, "it is night, for special rules");
}

}  // namespace astragal::marnon

#include "rules/classical_hack/actions/tries.hpp"

#include "rules/classical_hack/actions/hazards.hpp"
#include "rules/classical_hack/actions/reroll.hpp"

namespace astragal::classical_hack {
namespace {

constexpr int usual_turns = 10;

}  // namespace

namespace action {

Objection Batter::check_units(const Forces& forces) const {
    if (!forces.muster(unit).is(Kind::ram)) return Refusal{"{unit} is not a ram", ch(20)};
    if (auto objection = forces.why_not_free(unit)) return objection;
    if (auto objection = forces.why_no_target(unit, target)) return objection;
    if (forces.muster(target).is_breachable()) return std::nullopt;
    return Refusal{"a ram is for a gate, wall or tower, and {other} is none", ch(20), target};
}

Objection Drop::check_units(const Forces& forces) const {
    if (!forces.muster(unit).is(Kind::troops) || !forces.is_wall(forces.footing(unit)))
        return Refusal{"only troops on a wall can drop stones", ch(20)};
    if (auto objection = forces.why_not_free(unit)) return objection;
    if (auto objection = forces.why_no_target(unit, target)) return objection;
    const Muster& mark = forces.muster(target);
    if (mark.is(Kind::ram) || mark.is(Kind::tower) || mark.is(Kind::mantlet)) return std::nullopt;
    return Refusal{"stones are for a ram, siege tower or mantlet, and {other} is none", ch(20),
                   target};
}

Objection Try::check_turn(const Forces& forces) const {
    if (forces.has(unit, Deed::battered)) return Refusal{"{unit} has made this turn's try", ch(19)};
    return forces.why_not_in(phase);
}

void Try::resolve(const Scene& scene) const {
    const Battering attack = next_try(scene, unit, target, umpire);
    foresee_destruction(scene, attack, target);
    scene.amend(unit).deeds.add(Deed::battered);
    scene.log.note({}, "{} {} {}.", scene.name(unit),
                   scene.muster(unit).is(Kind::ram) ? "swings at" : "drops stones on",
                   scene.name(target));
    try_against(scene, unit, target, attack);
}

}  // namespace action

Battering next_try(const Forces& forces, UnitId id, UnitId target, const UmpireModifier& umpire) {
    const bool is_ball = forces.muster(id).is(Kind::ballista);
    Battering attack{{1, forces.unit(id).tries_against(target)},
                     forces.name(id),
                     forces.name(target),
                     is_ball ? ch(21) : ch(20)};
    attack.umpire = umpire;
    if (!either_has_rules(forces, id, target)) return attack;
    attack.attacker = bearer_of(forces, id);
    attack.mark = bearer_of(forces, target);
    attack.is_ball = is_ball;
    return attack;
}

void try_against(const Scene& scene, UnitId id, UnitId target, const Battering& attack) {
    Unit& attacker = scene.amend(id);
    attacker.mark = target;
    attacker.tries = std::min(attack.previous + 1, most_tries);
    if (!scene.roll(attack).is_destroyed) return;
    scene.remove(target, Status::destroyed);
    if (scene.is_breach(target)) scene.raise_alarm(Signal::breach);
}

void Persistence::describe_turns(FactList& facts, Usual<int> usual) {
    facts.number("turns", turns, "the most turns to go on for", {1, most_tries}, usual)
        .number("previous", previous, "tries already made", {0, most_tries}, 0);
}

Encounter Battering::encounter() const {
    const Circumstances now = is_ball ? Circumstances{When::shooting, When::ball} : Circumstances{};
    return {attacker.against(mark, hard_arm(mark), now),
            mark.against(attacker, is_ball ? Arm::engine : Arm::infantry, now)};
}

Persistence::Turn Battering::turn(int tries, const RuleData& rules, Dice& dice, Log& log) const {
    Modifiers modifiers;
    Modifiers rerolls;
    if (!attacker.rules.empty() || !mark.rules.empty()) {
        const Encounter both = encounter();
        both.add_to(modifiers, On::batter, On::enemy_batter, rules.specials);
        both.add_rerolls(rerolls, On::batter, On::enemy_batter, rules.specials);
    }
    umpire.add_to(modifiers, ch(48));
    const int score =
        std::clamp(rules.score_after(tries) - modifiers.total(), Score::least, Score::most);
    const Roll d10{{who, "destroys"}, 1, 10, score};
    const bool is_destroyed = with_reroll(
        who, rerolls, dice, log, [&] { return dice.roll(d10) > 0; }, std::logical_not{});
    log.note({ch(19), rule}, "{} makes try {} against {}, for {}+: it {}.", who, tries + 1, target,
             score, is_destroyed ? "is destroyed" : "holds")
        .with(dice.last())
        .with(modifiers);
    return is_destroyed ? Turn::destroyed : Turn::held;
}

Persistence::End Battering::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    return persist(*this, rules, dice, log);
}

Heading Battering::heading() {
    return {"batter", "A ram at a wall, or stones dropped on an engine, turn after turn.",
            "turns=4"};
}

void Battering::describe(FactList& facts, const RuleData& rules) {
    describe_turns(facts, usual_turns);
    attacker.describe_with_disorder(facts.under("attacker"), rules, "rules");
    mark.describe_with_disorder(facts.under("target"), rules);
    facts.flag("ball", is_ball, "the try is for ball that has hit, for special rules");
    umpire.describe(facts, to_tries, "attacker");
}

std::vector<Outcome> Battering::outcomes(const RuleData& /*rules*/) {
    return {{"destroyed", ValueKind::flag}, {"turns"}};
}

Persistence::Turn Toppling::turn(int tries, const RuleData& rules, Dice& dice, Log& log) const {
    const Mishap fall = roll_mishap(rules.score_after(tries), On::topple, specials, umpire,
                                    {who, "topples"}, rules, dice, log);
    log.note({ch(19), ch(23)}, "{} sways on the ramp, and would fall on {}+: it {}.", who,
             fall.score, fall.happens ? "falls" : "stays upright")
        .with(dice.last())
        .with(fall.modifiers);
    return fall.happens ? Turn::destroyed : Turn::held;
}

Persistence::End Toppling::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    return persist(*this, rules, dice, log);
}

Heading Toppling::heading() {
    return {"topple", "A tower that moves along a ramp, turn after turn.", "turns=3"};
}

void Toppling::describe(FactList& facts, const RuleData& rules) {
    describe_turns(facts, usual_turns);
    facts.under("unit").special_rules(specials, rules.specials).also("rules");
    umpire.describe(facts, to_mishaps, "unit");
}

std::vector<Outcome> Toppling::outcomes(const RuleData& /*rules*/) {
    return {{"toppled", ValueKind::flag}, {"turns"}};
}

}  // namespace astragal::classical_hack

#include "rules/classical_hack/actions/tries.hpp"

#include "rules/classical_hack/actions/hazards.hpp"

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
    foresee_destruction(scene, Battering{{1, scene.unit(unit).tries_against(target)}}, target);
    scene.amend(unit).deeds.add(Deed::battered);
    scene.log.note({}, "{} {} {}.", scene.name(unit),
                   scene.muster(unit).is(Kind::ram) ? "swings at" : "drops stones on",
                   scene.name(target));
    try_against(scene, unit, target, ch(20));
}

}  // namespace action

void try_against(const Scene& scene, UnitId id, UnitId target, RuleId rule) {
    Unit& attacker = scene.amend(id);
    const int previous = attacker.tries_against(target);
    attacker.mark = target;
    attacker.tries = std::min(previous + 1, most_tries);
    if (!scene.roll(Battering{{1, previous}, scene.name(id), scene.name(target), rule})
             .is_destroyed)
        return;
    scene.remove(target, Status::destroyed);
    if (scene.is_breach(target)) scene.raise_alarm(Signal::breach);
}

void Persistence::describe_turns(FactList& facts, Usual<int> usual) {
    facts.number("turns", turns, "the most turns to go on for", {1, most_tries}, usual)
        .number("previous", previous, "tries already made", {0, most_tries}, 0);
}

Persistence::Turn Battering::turn(int tries, const RuleData& rules, Dice& dice, Log& log) const {
    const int score = rules.score_after(tries);
    const bool is_destroyed = dice.roll({{who, "destroys"}, 1, 10, score}) > 0;
    log.note({ch(19), rule}, "{} makes try {} against {}, for {}+: it {}.", who, tries + 1, target,
             score, is_destroyed ? "is destroyed" : "holds")
        .with(dice.last());
    return is_destroyed ? Turn::destroyed : Turn::held;
}

Persistence::End Battering::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    return persist(*this, rules, dice, log);
}

Heading Battering::heading() {
    return {"batter", "A ram at a wall, or stones dropped on an engine, turn after turn.",
            "turns=4"};
}

void Battering::describe(FactList& facts, const RuleData& /*rules*/) {
    describe_turns(facts, usual_turns);
}

std::vector<Outcome> Battering::outcomes(const RuleData& /*rules*/) {
    return {{"destroyed", ValueKind::flag}, {"turns"}};
}

Persistence::Turn Toppling::turn(int tries, const RuleData& rules, Dice& dice, Log& log) const {
    const int score = rules.score_after(tries);
    const bool falls = roll_mishap(score, {who, "topples"}, dice);
    log.note({ch(19), ch(23)}, "{} sways on the ramp, and would fall on {}+: it {}.", who, score,
             falls ? "falls" : "stays upright")
        .with(dice.last());
    return falls ? Turn::destroyed : Turn::held;
}

Persistence::End Toppling::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    return persist(*this, rules, dice, log);
}

Heading Toppling::heading() {
    return {"topple", "A tower that moves along a ramp, turn after turn.", "turns=3"};
}

void Toppling::describe(FactList& facts, const RuleData& /*rules*/) {
    describe_turns(facts, usual_turns);
}

std::vector<Outcome> Toppling::outcomes(const RuleData& /*rules*/) {
    return {{"toppled", ValueKind::flag}, {"turns"}};
}

}  // namespace astragal::classical_hack

#include "rules/classical_hack/actions/volley.hpp"

#include "game/idle.hpp"

namespace astragal::classical_hack {
namespace {

// CH-5, CH-7, CH-8, CH-9
Weighing weigh(const Volley& volley, const RuleData& rules) {
    const ShootingData& data = rules.shooting;
    Weighing shot{
        rules.of(volley.weapon).factor,
        {},
        is_ballista(volley.weapon) ? data.ballista_figures - volley.hits : *volley.figures};
    shot.modifiers.add_if(volley.is_stationary, {"stationary", data.stationary, ch(8)});
    shot.modifiers.add_if(volley.shoots_ball(), {"ball shot", data.ball, ch(8)});
    shot.modifiers.add_if(volley.is_at_shieldless, {"a shieldless target", data.shieldless, ch(8)});
    shot.modifiers.add_if(volley.cover == Cover::hard, {"hard cover", data.hard_cover, ch(8)});
    shot.modifiers.add_if(volley.cover == Cover::soft, {"soft cover", data.soft_cover, ch(8)});
    shot.modifiers.add_if(volley.has_fenders, {"fenders", data.fenders, ch(8)});
    shot.modifiers.add_if(volley.is_at_missile_men,
                          {"against missile men", data.missile_men, ch(8)});
    return shot;
}

}  // namespace

Casualties Volley::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Weighing shot = weigh(*this, rules);
    Casualties taken = roll_casualties(who, shot, rules, dice);
    const RuleIds applied = RuleIds{ch(4), is_ballista(weapon) ? ch(5) : ch(7)}
                                .add_if(is_ballista(weapon), ch(9))
                                .add_if(taken.number > rules.shooting.most_casualties, ch(8));
    taken.number = std::min<int>(taken.number, rules.shooting.most_casualties);
    log.note(applied, "{} shoots{} at {}: factor {} times {} is {}%, for {}.", who,
             shoots_ball() ? " ball" : "", target, taken.factor, Count{shot.figures, "figure"},
             taken.chance, Toll{{taken.number, "casualty", "casualties"}, most})
        .with(dice.last())
        .with(shot.modifiers);
    return taken;
}

Heading Volley::heading() {
    return {"shoot", "One unit's shot.", "weapon=bow figures=12 stationary=true cover=soft"};
}

void Volley::describe(FactList& facts, const RuleData& rules, bool is_bombardment) {
    facts.choice("weapon", weapon, "what shoots");
    if (!is_bombardment)
        facts.number("figures", figures, "the archers or slingers", {0, most_figures});
    facts
        .number("hits", hits, "taken by a ballista's crew", {0, rules.shooting.ballista_figures}, 0)
        .choice("cover", cover, "a stone wall is hard", Cover::none)
        .flag("stationary", is_stationary, "the shooter did not move")
        .flag("fenders", has_fenders, "the target is a padded wall, or on one");
    if (!is_bombardment) facts.flag("ball", is_ball, "a ballista shoots ball, not bolts");
    facts.flag("target.shieldless", is_at_shieldless, "the target has no shields")
        .flag("target.missile-men", is_at_missile_men, "the target is archers or slingers");
}

void Volley::check(const RuleData& /*rules*/) const {
    if (!is_ballista(weapon) && !figures) refuse("figures is missing: give the number who shoot");
}

void Volley::note_idle(const RuleData& /*rules*/, Log& log) const {
    if (is_ballista(weapon)) {
        if (figures > 0)
            astragal::note_idle(log, ch(9), "figures", "a ballista counts its crew's hits");
        return;
    }
    if (hits > 0) astragal::note_idle(log, ch(9), "hits", "only a ballista has a crew");
    if (is_ball) astragal::note_idle(log, ch(8), "ball", "only a ballista shoots it");
}

std::vector<Outcome> Volley::outcomes(const RuleData& /*rules*/) {
    return {{"casualties"}, {"chance"}};
}

Persistence::Turn Bombardment::turn(int tries, const RuleData& rules, Dice& dice, Log& log) const {
    if (volley.resolve(rules, dice, log).number == 0) return Turn::missed;
    return Battering{{}, volley.who, volley.target, ch(21)}.turn(tries, rules, dice, log);
}

Persistence::End Bombardment::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    return persist(*this, rules, dice, log);
}

Heading Bombardment::heading() {
    return {"bombard", "A ballista shooting ball at a wall, vessel or engine, turn after turn.",
            "weapon=heavy-ballista turns=6 stationary=true cover=hard"};
}

void Bombardment::describe(FactList& facts, const RuleData& rules) {
    describe_turns(facts, {});
    volley.describe(facts, rules, true);
}

void Bombardment::check(const RuleData& /*rules*/) const {
    if (!is_ballista(volley.weapon)) refuse("weapon: only a ballista shoots ball (CH-21)");
}

}  // namespace astragal::classical_hack

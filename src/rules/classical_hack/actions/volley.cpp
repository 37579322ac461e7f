#include "rules/classical_hack/actions/volley.hpp"

#include "game/idle.hpp"

namespace astragal::classical_hack {
namespace {

Encounter encounter_in(const Volley& volley) {
    Circumstances both{When::shooting};
    both.set(When::ball, volley.shoots_ball());
    Circumstances shooters = both;
    shooters.set(When::stationary, volley.is_stationary);
    shooters.set(When::against_shieldless, volley.is_at_shieldless);
    Circumstances targets = both;
    targets.set(When::in_cover, volley.cover != Cover::none);
    return {
        volley.shooter.against(
            volley.mark, volley.shoots_ball() ? hard_arm(volley.mark) : Arm::infantry, shooters),
        volley.mark.against(volley.shooter,
                            is_ballista(volley.weapon) ? Arm::engine : Arm::infantry, targets)};
}

}  // namespace

Weighing Volley::weigh(const RuleData& rules) const {
    const ShootingData& data = rules.shooting;
    Weighing shot(rules.of(weapon).factor,
                  is_ballista(weapon) ? data.ballista_figures - hits : *figures);
    shot.modifiers.add_if(is_stationary, {"stationary", data.stationary, ch(8)});
    shot.modifiers.add_if(shoots_ball(), {"ball shot", data.ball, ch(8)});
    shot.modifiers.add_if(is_at_shieldless, {"a shieldless target", data.shieldless, ch(8)});
    shot.modifiers.add_if(cover == Cover::hard, {"hard cover", data.hard_cover, ch(8)});
    shot.modifiers.add_if(cover == Cover::soft, {"soft cover", data.soft_cover, ch(8)});
    shot.modifiers.add_if(has_fenders, {"fenders", data.fenders, ch(8)});
    shot.modifiers.add_if(is_at_missile_men, {"against missile men", data.missile_men, ch(8)});
    if (!shooter.rules.empty() || !mark.rules.empty())
        shot.add_special_rules(encounter_in(*this), rules.specials);
    umpire.add_to(shot.modifiers, ch(48));
    return shot;
}

Casualties Volley::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const Weighing shot = weigh(rules);
    Casualties taken = roll_casualties(who, shot, rules, dice, log);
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
    shooter.describe_with_disorder(facts.under("shooter"), rules, "rules");
    mark.describe_with_disorder(facts.under("target"), rules);
    umpire.describe(facts, "to the shot's factor", "shooter");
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
    const Battering attack{{},          volley.who, volley.target, ch(21), volley.shooter,
                           volley.mark, true,       on_try};
    return attack.turn(tries, rules, dice, log);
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
    on_try.describe(facts.under("try"), to_tries);
}

void Bombardment::check(const RuleData& /*rules*/) const {
    if (!is_ballista(volley.weapon)) refuse("weapon: only a ballista shoots ball (CH-21)");
}

}  // namespace astragal::classical_hack

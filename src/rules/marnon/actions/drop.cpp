#include "rules/marnon/actions/drop.hpp"

#include <numbers>

#include "rules/marnon/actions/hiding.hpp"
#include "rules/marnon/actions/orders.hpp"
#include "rules/marnon/model/gear.hpp"

namespace astragal::marnon {
namespace {

/// Of a block, or of a line along a wall.
int figures_in_circle(bool is_line, const RuleData& rules) {
    // MA-38: a figure stands on a square inch.
    const double across = rules.impact.circle.value();
    return std::max(1, static_cast<int>(is_line ? across : std::numbers::pi * across * across / 4));
}

Objection why_not_above(const Siege& siege, UnitId id) {
    if (siege.is_garrison(id) && siege.unit(id).on) return std::nullopt;
    return Refusal{"only the garrison drops things, and only from its walls", ma(27)};
}

Objection why_not_below(const Siege& siege, UnitId id, UnitId target) {
    if (const Objection objection = siege.why_no_enemy(id, target)) return objection;
    if (siege.unit(target).on) return Refusal{"{other} is on the walls", ma(27), target};
    if (siege.machine_with(target) == Machine::siege_tower)
        return Refusal{"the siege tower of {other} is higher than the wall", ma(39), target};
    return std::nullopt;
}

}  // namespace

namespace action {

Objection Drop::check_order(const Siege& siege) const {
    if (const Objection objection = why_not_above(siege, unit)) return objection;
    return why_not_below(siege, unit, target);
}

Objection Drop::check_units(const Siege& siege) const {
    if (const Objection objection = why_not_below(siege, unit, target)) return objection;
    if (siege.is_night()) return Refusal{"nothing is dropped at night", ma(25)};
    if (const Objection objection = why_out_of_reach(siege, target)) return objection;
    if (siege.unit(unit).deeds.has(Deed::shot))
        return Refusal{"{unit} has shot this turn, and cannot also drop anything", ma(27)};
    if (siege.unit(unit).drop_turn > siege.calendar().turn)
        return Refusal{"{unit} is not yet ready to drop anything more", ma(40)};
    return std::nullopt;
}

Objection Drop::check_turn(const Siege& siege) const {
    if (const Objection objection = why_not_above(siege, unit)) return objection;
    if (const Objection objection = why_engaged(siege, unit)) return objection;
    return why_engaged(siege, target);
}

void Drop::describe(FactList& facts, const Forces& forces) {
    describe_figures_hit(facts, figures, forces, target);
    umpire.describe(facts, "to hit", "shooter");
    describe_test(facts, on_test);
    if (forces.unit(target).kit[Kit::cat] == 0) return;
    facts.flag(
        "battering", is_battering, "the target is at work on the wall, under its cat",
        forces.job(target).errand == Errand::batter && !is_artillery(breacher_of(forces, target)));
}

void Drop::resolve(Scene& scene) const {
    scene.unit(unit).deeds.add(Deed::dropped);
    scene.unit(unit).drop_turn = scene.calendar().turn + scene.rules().weapons.catapult.reload;
    if (is_battering && scene.unit(target).kit[Kit::cat] > 0) {
        scene.log.note({ma(36)}, "What {} drops is turned by the cat of {}.", scene.name(unit),
                       scene.name(target));
        return;
    }
    const Impact impact{.figures = figures,
                        .is_foul = true,
                        .parties = {scene.name(unit), scene.name(target), {ma(40)}},
                        .lob = Lob::dropped,
                        .shooter = Troops::of(scene, unit),
                        .target = Troops::of(scene, target),
                        .umpire = umpire};
    let_fall(scene, impact, target,
             MoraleRoll::after(Cause::missiles, scene, target, unit, on_test));
}

}  // namespace action

int figures_hit(const Siege& siege, UnitId target) {
    const Unit& victims = siege.unit(target);
    return std::min(figures_in_circle(victims.on.has_value(), siege.rules()), victims.figures);
}

void describe_figures_hit(FactList& facts, int& figures, const Siege& siege, UnitId target) {
    facts.number("figures", figures, "within its circle", {0, siege.unit(target).figures},
                 figures_hit(siege, target));
}

void let_fall(Scene& scene, const Impact& impact, UnitId target, MoraleRoll test) {
    test.unit.is_unformed |= impact.is_foul;  // Only a hit leads to it.
    scene.foresee("Each throw", impact, "kills");
    foresee_test(scene, test);
    if (!scene.roll(impact)) return;
    Unit& victims = scene.unit(target);
    if (impact.is_foul && !std::exchange(victims.is_unformed, true))
        victims.reform_turn = scene.calendar().turn + 1;
    suffer(scene, target, impact.figures, test);
}

Encounter Impact::encounter() const {
    const bool is_at_wall = lob == Lob::at_a_wall;
    const Circumstances occasion{When::shooting,
                                 lob == Lob::dropped ? When::dropping : When::artillery};
    return {shooter, is_at_wall ? nullptr : &target,
            occasion | only_if(is_at_wall, When::battering)};
}

bool Impact::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const RuleIds cited = RuleIds{ma(3)}.add_if(is_foul, ma(27)).add(parties.rules);
    const char* missile = is_foul ? "hot sand and lime" : "a stone";
    Terms terms(On::hit, encounter(), rules, umpire);
    const auto aim = [&](int tries, int /*made*/) {
        const int hits =
            dice.successes(tries, terms.needs(rules.impact.hits), {parties.who, "hits"});
        if (hits > 0 && figures > 0) {
            log.note(cited, "{} aims {} at {}, and hits: {} killed{}.", parties.who, missile,
                     parties.whom, figures, is_foul ? ", and any others unformed" : "");
        } else {
            log.note(cited, "{} aims {} at {}, and {}.", parties.who, missile, parties.whom,
                     hits > 0 ? "hits" : "misses");
        }
        log.with(dice.last()).with(terms.modifiers);
        return hits;
    };
    return terms.successes(1, parties.who, log, aim) > 0;
}

Heading Impact::heading() {
    return {"impact", "A catapult's stone, or something dropped from a wall.",
            "figures=3 foul=true"};
}

void Impact::describe(FactList& facts, const RuleData& rules) {
    facts
        .number("figures", figures, "within its circle", {0, most_figures},
                figures_in_circle(false, rules))
        .flag("foul", is_foul, "it is boiling oil, lime, hot sand or the like");
    umpire.describe(facts, "to hit", "shooter");
    if (!lists_circumstances(facts, shooter, target)) return;
    facts.choice("how", lob, "a catapult throws, at men or at a wall; for special rules",
                 Lob::thrown);
    shooter.describe(facts.under("shooter"), rules);
    target.describe(facts.under("target"), rules);
}

}  // namespace astragal::marnon

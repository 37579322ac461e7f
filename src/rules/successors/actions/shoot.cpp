#include "rules/successors/actions/shoot.hpp"

#include "game/idle.hpp"
#include "rules/successors/actions/casualties.hpp"

namespace astragal::successors {
namespace {

constexpr auto through_woods = "the shot is into, out of or through woods";

// SU-14. A shot that nobody has measured is taken to be within range.
Objection why_out_of_range(const Troop& troop, std::optional<Inches> distance, bool woods,
                           const RuleData& rules) {
    const Inches range = range_of(troop, woods, rules);
    const Inches least = rules.missiles[troop.missile].least;
    if (woods && range == 0_in) return Refusal{"{unit} cannot shoot into woods", su(14)};
    if (!distance) return std::nullopt;
    if (!is_within(*distance, range)) {
        const char* text = woods ? "{other} is {measured} away, and in woods {unit} reaches {limit}"
                                 : "{other} is {measured} away, and {unit} reaches {limit}";
        return Refusal{text, su(14), UnitId{}, *distance, range};
    }
    if (!is_within(least, *distance)) {
        const char* text =
            "{other} is {measured} away, and {unit} cannot shoot closer than {limit}";
        return Refusal{text, su(14), UnitId{}, *distance, least};
    }
    return std::nullopt;
}

}  // namespace

Inches range_of(const Troop& troop, bool woods, const RuleData& rules) {
    const Weapon& weapon = rules.missiles[troop.missile];
    return woods ? std::min(weapon.in_woods, weapon.range) : weapon.range;
}

Objection why_no_missiles(const Forces& forces, UnitId id) {
    if (!forces.troop(id).shoots()) return Refusal{"{unit} has no missiles", su(15)};
    if (forces.has(id, Deed::shot)) return Refusal{"{unit} has already shot this turn", su(13)};
    if (forces.unit(id).formation == Formation::limbered)
        return Refusal{"{unit} is limbered", su(44)};
    return forces.roster.why_not_free(id);
}

namespace action {

Objection Shoot::check_units(const Forces& forces) const {
    if (const Objection objection = why_no_missiles(forces, unit)) return objection;
    if (const Objection objection = forces.why_no_target(unit, target)) return objection;
    if (forces.roster.is_engaged(target)) return Refusal{"{other} is in melee", su(44), target};
    return std::nullopt;
}

Objection Shoot::check_turn(const Forces& forces) const {
    const Phase phase = forces.clock.phase;
    if (forces.troop(unit).is(Card::engine) && phase != Phase::shooting)
        return Refusal{"{unit} can shoot only in the shooting phase", su(13)};
    if (forces.has(unit, Deed::holding)) return std::nullopt;
    if (forces.clock.is_reaction()) return Refusal{"{unit} is not on hold", su(7)};
    const bool is_raid = phase == Phase::charge && forces.troop(unit).is_skirmisher();  // SU-4
    if (phase == Phase::shooting || phase == Phase::march || is_raid) return std::nullopt;
    return Refusal{"{unit} is not on hold, so it can shoot only in the shooting or march phase",
                   su(13)};
}

void Shoot::describe(FactList& facts, const Forces& forces) {
    facts.length("range", range, "the distance, if you want it checked")
        .flag("woods", woods, through_woods);
    if (forces.has(unit, Deed::holding) && forces.clock.phase != Phase::shooting)
        facts.flag("from-hold", from_hold, "this is the answer that it was holding for", true);
}

Objection Shoot::check_facts(const Forces& forces) const {
    Objection objection = why_out_of_range(forces.troop(unit), range, woods, forces.rules());
    if (objection) objection->other = target;
    return objection;
}

void Shoot::resolve(const Scene& scene) const {
    const Fighter shooter = scene.fighter(unit);
    Volley volley{shooter.name,  shooter.troop,        shooter.figures,
                  shooter.front, &scene.troop(target), strength_left(scene, target)};
    if (shooter.troop->is(Card::engine)) volley.front.reset();
    const int kills = roll(shooter.name, volley, scene.rules(), scene.dice, scene.log);

    scene.deeds(unit).add(Deed::shot);
    // SU-42: a hit and run, or a hold that ends in a shot, is its one use of the charge phase.
    if (scene.clock.phase == Phase::charge) scene.deeds(unit).add(Deed::committed);
    if (from_hold) scene.deeds(unit).remove(Deed::holding);
    if (scene.clock.phase == Phase::shooting) {
        scene.roster.units[target].kills_due += kills;  // SU-2: the victims still shoot.
    } else {
        remove_casualties(scene, target, kills);
    }
}

}  // namespace action

// SU-15, SU-16
int Volley::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const bool is_engine = troop->is(Card::engine);
    const RuleId rule = is_engine ? su(16) : su(15);
    const int shots = is_engine ? figures : std::min(figures, *front * troop->shooting_ranks);
    const int needs = rules.missiles[troop->missile].kills_on;
    const int rolled = dice.successes(shots, needs, harm().rolled_by(name));
    const int kills = std::min(rolled, target_strength.value_or(rolled));

    Modifiers modifiers;
    modifiers.add_if(kills < rolled, harm().less(rolled - kills, rule));
    log.note({rule}, "{}, {} for {}+: {}.", name, Count{shots, "die", "dice"}, needs,
             harm().count(kills))
        .with(dice.last())
        .with(modifiers);
    return kills;
}

Heading Volley::heading() {
    return {"shoot", "One unit's shot.",
            "shooter=psiloi-bow shooter.figures=10 shooter.front=5 range=9"};
}

void Volley::describe(FactList& facts, const RuleData& rules) {
    describe_troop(facts, "shooter", troop, rules);
    facts.under("shooter")
        .number("figures", figures, "figures or crew present now", {1, most_figures})
        .number("front", front, "its frontage; engines need none", {1, most_figures})
        .name(name, troop->name);
    facts.length("range", range, "the distance to the target").flag("woods", woods, through_woods);
    describe_troop(facts, "target", target, rules, true);
    facts.number("target.figures", target_strength, "figures or wounds that the target has left",
                 {0, most_wounds});
}

void Volley::check(const RuleData& rules) const {
    if (!troop->shoots()) refuse("shooter: {} have no missiles (SU-15)", troop->name);
    if (troop->is(Card::engine) && figures > troop->crew)
        refuse("shooter.figures: the {} has a crew of {} (SU-16)", troop->name, troop->crew.value);
    if (!troop->is(Card::engine) && !front)
        refuse("shooter.front is missing: its frontage in figures");
    if (const Objection objection = why_out_of_range(*troop, range, woods, rules))
        refuse("{}: {}", range ? "range" : "woods",
               objection->explain("the shooter", "the target"));
}

void Volley::note_idle(const RuleData& rules, Log& log) const {
    if (troop->is(Card::engine) && front)
        astragal::note_idle(log, su(16), "shooter.front", "it is an engine");
    if (range) {
        log.note({su(14)}, "At {} the target is in range.", *range);
    } else if (woods) {
        astragal::note_idle(log, su(14), "woods",
                            fmt::format("the shot is within {}", range_of(*troop, woods, rules)));
    }
}

std::vector<Outcome> Volley::outcomes(const RuleData& /*rules*/) const {
    return {harm().dealt_by("")};
}

}  // namespace astragal::successors

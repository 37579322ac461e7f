#include "rules/successors/actions/shoot.hpp"

#include "game/idle.hpp"
#include "rules/successors/actions/casualties.hpp"
#include "rules/successors/model/troop_facts.hpp"

namespace astragal::successors {
namespace {

constexpr auto through_woods = "the shot is into, out of or through woods";

// SU-14. A shot that nobody has measured is taken to be within range.
Objection why_out_of_range(const Troop& troop, std::optional<Inches> distance, bool woods,
                           const RuleData& rules) {
    const Inches range = range_of(troop, woods, rules);
    const Inches least = troop.weapon.least;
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

Modifiers range_modifiers(const Troop& troop, const RuleData& rules) {
    return rules.specials.added(On::range, troop.rules, {When::shooting});
}

}  // namespace

Inches range_of(const Troop& troop, bool woods, const RuleData& rules) {
    const Weapon& weapon = troop.weapon;
    Inches range = weapon.range;
    if (!troop.rules.empty()) {
        // SU-50: special rules never take its shot away.
        range = std::clamp(range + Inches::of(range_modifiers(troop, rules).total()),
                           std::min(range, weapon.least + 1_in), longest_length);
    }
    return woods ? std::min(weapon.in_woods, range) : range;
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
    umpire.describe(facts, "to each die", "shooter");
}

Objection Shoot::check_facts(const Forces& forces) const {
    Objection objection = why_out_of_range(forces.troop(unit), range, woods, forces.rules());
    if (objection) objection->other = target;
    return objection;
}

Volley Shoot::volley(const Forces& forces) const {
    const Fighter shooter = forces.fighter(unit);
    Volley volley{shooter.name,  borrowed(*shooter.troop),       shooter.figures,
                  shooter.front, borrowed(forces.troop(target)), strength_left(forces, target)};
    if (shooter.troop->is(Card::engine)) volley.front.reset();
    volley.umpire = umpire;
    // Only special rules mind these, so a call spells them only for units that have some.
    if (!volley.troop->rules.empty() || !volley.target->rules.empty()) {
        volley.woods = woods;
        volley.in_column = shooter.in_column;
        volley.is_target_in_column = forces.unit(target).formation == Formation::column;
    }
    return volley;
}

void Shoot::resolve(const Scene& scene) const {
    const int kills = roll(scene.name(unit), volley(scene), scene.rules(), scene.dice, scene.log);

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
Throw Volley::usual_throw() const {
    const bool is_engine = troop->is(Card::engine);
    return {is_engine ? figures : std::min(figures, *front * troop->shooting_ranks),
            troop->weapon.kills_on};
}

// SU-49, SU-50
Terms Volley::terms(const RuleData& rules) const {
    const auto circumstances = [&](const TroopPtr& enemy, bool is_in_column) {
        Circumstances now = enemy ? against(*enemy) : Circumstances{};
        now.add(When::shooting);
        now.set(When::woods, woods);
        now.set(When::column, is_in_column);
        return now;
    };
    Terms terms;
    if (!troop->rules.empty()) terms.add_attackers(*troop, circumstances(target, in_column), rules);
    if (target && !target->rules.empty())
        terms.add_victims(*target, circumstances(troop, is_target_in_column), rules);
    umpire.add_to(terms.hit, su(49));
    return terms;
}

int Volley::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    const RuleId rule = troop->is(Card::engine) ? su(16) : su(15);
    if (range) log.note({su(14)}, "At {} the target is in range.", *range);
    if (const Modifiers further = range_modifiers(*troop, rules); !further.empty()) {
        log.note({}, "{} reaches {} in place of {}.", name, range_of(*troop, false, rules),
                 troop->weapon.range)
            .with(further);
    }
    const Terms agreed = terms(rules);
    const Scored scored = agreed.roll(name, usual_throw(), harm(), dice, log);
    Modifiers modifiers;
    const int kills = agreed.settle(scored, modifiers, target_strength, harm(), rule);
    log.note({rule}, "{}, {} for {}+: {}.", name, Count{scored.last.count, "die", "dice"},
             scored.last.needs, harm().count(kills))
        .with(dice.last())
        .with(modifiers);
    return kills;
}

Heading Volley::heading() {
    return {"shoot", "One unit's shot.",
            "shooter=psiloi-bow shooter.figures=10 shooter.front=5 range=9"};
}

void Volley::describe(FactList& facts, const RuleData& rules) {
    describe_troop(facts.under("shooter"), troop, {Aspect::weapon}, rules);
    facts.under("shooter")
        .number("figures", figures, "figures or crew present now", {1, most_figures})
        .number("front", front, "its frontage; engines need none", {1, most_figures})
        .flag("column", in_column, "for special rules: it is in column")
        .name(name, troop->name);
    facts.length("range", range, "the distance to the target").flag("woods", woods, through_woods);
    describe_troop(facts.under("target"), target, {Aspect::wounds}, rules, true);
    facts
        .number("target.figures", target_strength, "figures or wounds that the target has left",
                {0, most_wounds})
        .flag("target.column", is_target_in_column, "for special rules: it is in column");
    umpire.describe(facts, "to each die", "shooter");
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
    const bool minds_woods = rules.specials.asks(troop->rules, When::woods) ||
                             (target && rules.specials.asks(target->rules, When::woods));
    if (!range && woods && !minds_woods) {
        astragal::note_idle(log, su(14), "woods",
                            fmt::format("the shot is within {}", range_of(*troop, woods, rules)));
    }
}

std::vector<Outcome> Volley::outcomes(const RuleData& /*rules*/) const {
    return {harm().dealt_by("")};
}

}  // namespace astragal::successors

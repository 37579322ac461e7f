#include "rules/successors/actions/commander.hpp"

#include "rules/successors/actions/terms.hpp"

namespace astragal::successors {

Objection why_no_ride(const Forces& forces, UnitId id) {
    if (!forces.unit(id).has_commander()) return Refusal{"{unit} has no commander", su(51)};
    if (forces.roster.why_not_free(id))
        return Refusal{"a commander cannot leave a unit that is in melee or has broken", su(52)};
    return std::nullopt;
}

bool is_risk_due(const Forces& forces, UnitId id) {
    const Unit& unit = forces.unit(id);
    return unit.has_commander() && unit.must_test && !unit.deeds.has(Deed::risked);
}

void lose_commanders(const Scene& scene) {
    if (scene.setup.commanders.empty()) return;
    for (const std::vector<UnitId>& army : scene.setup.armies) {
        for (const UnitId id : army) {
            Unit& unit = scene.roster.units[id];
            if (!unit.commander || unit.is_present()) continue;
            note_lost_commander(scene.commander(id), scene.name(id), scene.log);
            unit.commander.reset();
        }
    }
}

void note_lost_commander(std::string_view commander, std::string_view unit, Log& log) {
    log.note({su(53)}, "{} is lost with {}.", commander, unit);
}

void RiskRoll::describe(FactList& facts, const RuleData& /*rules*/) {
    umpire.describe(facts, "to the die");
}

bool RiskRoll::resolve(const RuleData& rules, Dice& dice, Log& log) const {
    Modifiers modifiers;
    umpire.add_to(modifiers, su(49));
    const int needs = score_with(rules.commanders.survives_on, modifiers);
    const Label label =
        unit.empty() ? Label{name, "survives"} : Label{unit, "its commander survives"};
    const bool survives = dice.successes(1, needs, label) > 0;
    log.note({su(53)}, "{} needs {}+ to survive: he {}.", name, needs,
             survives ? "is unhurt" : "falls")
        .with(dice.last())
        .with(modifiers);
    return survives;
}

namespace action {

Objection Join::check_units(const Forces& forces) const {
    if (const Objection objection = why_no_ride(forces, unit)) return objection;
    if (!forces.are_friends(unit, target)) return Refusal{"{other} is an enemy", su(52), target};
    if (!forces.unit(target).is_present())
        return Refusal{"{other} is no longer on the table", su(37), target};
    if (forces.unit(target).has_commander())
        return Refusal{"{other} has a commander already", su(51), target};
    return std::nullopt;
}

Objection Join::check_turn(const Forces& forces) const {
    if (forces.clock.phase != Phase::manoeuvre)
        return Refusal{"a commander rides only in the manoeuvre phase", su(52)};
    if (forces.has(unit, Deed::joined))
        return Refusal{"the commander with {unit} has already ridden this turn", su(52)};
    return std::nullopt;
}

void Join::describe(FactList& facts, const Forces& /*forces*/) {
    facts.length("distance", distance, "the gap between the two, if you want it checked");
}

Objection Join::check_facts(const Forces& forces) const {
    const Inches ride = forces.rules().commanders.ride;
    if (!distance || is_within(*distance, ride)) return std::nullopt;
    return Refusal{"{other} is {measured} away, and a commander rides {limit}", su(52), target,
                   *distance, ride};
}

void Join::resolve(const Scene& scene) const {
    scene.log.note({su(52)}, "{} rides from {} to {}.", scene.commander(unit), scene.name(unit),
                   scene.name(target));
    scene.roster.units[target].commander =
        std::exchange(scene.roster.units[unit].commander, std::nullopt);
    scene.deeds(target).add(Deed::joined);
}

Objection Risk::check_turn(const Forces& forces) {
    if (forces.clock.phase == Phase::rally) return std::nullopt;
    return Refusal{"a commander rolls for his life in the rally phase", su(53)};
}

void Risk::resolve(const Scene& scene) const {
    const RiskRoll his{scene.commander(unit), scene.name(unit), die.umpire};
    scene.deeds(unit).add(Deed::risked);
    if (!roll(his.name, his, scene.rules(), scene.dice, scene.log))
        scene.roster.units[unit].commander.reset();
}

}  // namespace action

}  // namespace astragal::successors

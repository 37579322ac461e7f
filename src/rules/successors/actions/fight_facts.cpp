#include "rules/successors/actions/fight.hpp"

// A fight as the calculator takes it.

namespace astragal::successors {

void Combatant::describe(FactList facts, const RuleData& rules) {
    unit.describe(facts, own_troop, rules, Fighter::Size::usual);
    facts.flag("must-test", must_test, "it has been hurt since the last rally phase");
    on_blows.describe(facts, added_to_a_blow);
    on_morale.describe(facts.under("morale"), "to its morale tests");
}

Heading Fight::heading() {
    return {"fight", "A melee with its morale tests, to the finish or for some rounds.",
            "attacker=gauls defender=hoplites",
            "Unless it is told otherwise, a unit stands in its usual ranks on a front of 120 mm, "
            "as do 32 phalangites or 2 elephants.\n"
            "A unit breaks if it routs, goes berserk, is destroyed or is abandoned. Nobody flees "
            "from the charge, and the umpire's modifiers count in every round."};
}

void Fight::describe(FactList& facts, const RuleData& rules) {
    sides[attacking].describe(facts.under("attacker"), rules);
    sides[defending].describe(facts.under("defender"), rules);
    tell_apart(sides[attacking].unit, sides[defending].unit);

    bool is_fresh = opening.round != Round::later;
    facts.number("rounds", rounds, "rounds to fight, or `all`", {1, to_the_finish}, to_the_finish)
        .alias("all", std::to_string(to_the_finish))
        .flag("charge", is_fresh, "it begins with the attacker's charge", true)
        .choice("attacker.round", opening.round, "`first` is a first round with no charge",
                worked_out(is_fresh ? Round::charge : Round::later));
    if (!is_fresh && opening.round == Round::charge)
        refuse("attacker.round: it cannot be a charge, with charge=false");
    opening.describe_ground(facts);
    facts.flag("countercharge", opening.is_charged, "the defender was charging too");
}

void Fight::check(const RuleData& /*rules*/) const {
    if (opening.is_charged && (opening.round == Round::later || opening.facing != Facing::front))
        throw InputError(only_the_front_meets_a_charge.explain("", ""));
    sides[attacking].unit.check_wounds("attacker");
    sides[defending].unit.check_wounds("defender");
}

void Fight::note_idle(const RuleData& rules, Log& log) const {
    strike_of(attacking, true).note_idle_ground(rules, log);
}

}  // namespace astragal::successors

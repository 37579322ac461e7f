#include "rules/successors/model/fighter.hpp"

#include "base/tree.hpp"
#include "rules/successors/model/troop_facts.hpp"

namespace astragal::successors {

Fighter Fighter::after(int kills) const {
    const int all_wounds = wounds + std::min(kills, strength());
    Fighter rest = *this;
    rest.figures -= all_wounds / troop->wounds;
    rest.lost += all_wounds / troop->wounds;
    rest.wounds = all_wounds % troop->wounds;
    return rest;
}

void Fighter::describe(FactList facts, TroopPtr& kept, const RuleData& rules) {
    if (troop != nullptr && !kept) kept = borrowed(*troop);
    describe_troop(facts, kept, {Aspect::melee, Aspect::wounds}, rules);
    troop = kept.get();
    facts.number("figures", figures, "figures or models present now", {1, most_figures})
        .number("front", front, "its frontage in figures", {1, most_figures})
        .number("lost", lost, "figures lost so far", {0, most_figures}, 0)
        .number("wounds", wounds, "wounds on a model still standing", {0, 19}, 0)
        .flag("column", in_column, "it is in column")
        .flag("commander", has_commander, "a commander is with it")
        .name(name, troop->name);
}

Outcome Harm::dealt_by(const std::string& role) const {
    return {.name = path_to(role, "kills"), .caption = path_to(role, plural())};
}

}  // namespace astragal::successors

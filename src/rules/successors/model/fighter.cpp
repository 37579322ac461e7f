#include "rules/successors/model/fighter.hpp"

#include "base/tree.hpp"
#include "rules/successors/model/troop_facts.hpp"

namespace astragal::successors {
namespace {

/// The rules give units no size. Eight phalangites stand on this front, as do two elephants.
constexpr int usual_front_in_millimetres = 120;

int usual_figures(const Troop& troop) {
    if (troop.is(Card::engine)) return troop.crew;
    return std::max(usual_front_in_millimetres / troop.base.width, 1) * troop.starting_ranks;
}

}  // namespace

Fighter Fighter::after(int kills) const {
    const int all_wounds = wounds + std::min(kills, strength());
    Fighter rest = *this;
    rest.figures -= all_wounds / troop->wounds;
    rest.lost += all_wounds / troop->wounds;
    rest.wounds = all_wounds % troop->wounds;
    return rest;
}

void Fighter::describe(FactList facts, TroopPtr& kept, const RuleData& rules, Size size) {
    if (troop != nullptr && !kept) kept = borrowed(*troop);
    describe_troop(facts, kept, aspects_of_melee, rules);
    troop = kept.get();
    const auto describe_front = [&](Usual<int> usual) {
        facts.number("front", front, "its frontage in figures", {1, most_figures}, usual);
    };
    facts.number("figures", figures, "figures or models present now", {1, most_figures},
                 size == Size::usual ? worked_out(usual_figures(*troop)) : Usual<int>());
    if (size == Size::required) describe_front({});
    facts.number("lost", lost, "figures lost so far", {0, most_figures}, 0)
        .number("wounds", wounds, "wounds on a model still standing", {0, 19}, 0)
        .flag("column", in_column, "it is in column");
    // The usual front follows from the facts above, so it is read after them.
    if (size == Size::usual) {
        describe_front(
            worked_out(in_column ? troop->column_front.value : troop->front_for(figures + lost)));
    }
    facts.flag("commander", has_commander, "a commander is with it").name(name, troop->name);
}

void Fighter::check_wounds(std::string_view role) const {
    if (wounds >= troop->wounds)
        refuse("{}.wounds: one of the {} dies at {}", role, troop->name,
               Count{troop->wounds, "wound"});
}

void tell_apart(Fighter& attacker, Fighter& defender) {
    if (attacker.name != defender.name) return;
    attacker.name = "Attacker";
    defender.name = "Defender";
}

void Clash::describe_ground(FactList& facts) {
    facts.flag("rough", rough, "the fight is in rough ground or woods")
        .choice("facing", facing, "the side of the defender that is attacked", Facing::front);
}

Outcome Harm::dealt_by(const std::string& role) const {
    return {.name = path_to(role, "kills"), .caption = path_to(role, plural())};
}

}  // namespace astragal::successors

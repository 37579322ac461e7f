#include "rules/age_of_magic/orders.hpp"

#include <fmt/format.h>

namespace astragal::age_of_magic {
namespace {

Objection why_no_target(const Battle& battle, UnitId id, UnitId target, bool is_friend) {
    if (!battle.unit(target).is_present())
        return Refusal{"{other} has left the field", am(20), target};
    if ((battle.side_of(target) == battle.side_of(id)) == is_friend && target != id)
        return std::nullopt;
    return Refusal{is_friend ? "{unit} can defend only another unit of its own side"
                             : "{other} is not an enemy",
                   am(15), target};
}

bool is_within(const Battle& battle, UnitId id, UnitId target, int areas) {
    return steps_between(battle.unit(id).area, battle.unit(target).area) <= areas;
}

// AM-25
Objection why_not_shoot(const Battle& battle, UnitId id, UnitId target, int reach) {
    if (battle.unit(id).missile == 0) return Refusal{"{unit} has no missiles", am(1)};
    if (!is_within(battle, id, target, reach))
        return Refusal{"{other} is in an area that the missiles of {unit} do not reach", am(25),
                       target};
    if (battle.is_engaged(target))
        return Refusal{"nobody shoots into the melee of {other}", am(25), target};
    return std::nullopt;
}

// AM-23
Objection why_not_move(const Battle& battle, UnitId id, Area to) {
    const Area from = battle.unit(id).area;
    const Side enemy = opponent(battle.side_of(id));
    if (from == to) return Refusal{"{unit} is there already", am(23)};
    if (steps_between(from, to) > 1)
        return Refusal{"that area is not next to the one that {unit} is in", am(23)};
    if (battle.is_held_by(from, enemy))
        return Refusal{
            "{unit} has an enemy in its area, and can leave only by a charge or a retreat", am(23)};
    if (battle.is_held_by(to, enemy))
        return Refusal{"the enemy holds that area, so {unit} can enter it only by a charge",
                       am(23)};
    return std::nullopt;
}

Objection why_not_aimed(const Battle& battle, UnitId id, Errand errand, UnitId target) {
    if (const Objection objection = why_no_target(battle, id, target, errand == Errand::defend))
        return objection;
    const Reaches& reach = battle.rules().reach;
    if (errand == Errand::shoot) return why_not_shoot(battle, id, target, reach.shot);
    if (errand == Errand::hit_and_run) return why_not_shoot(battle, id, target, reach.hit_and_run);
    if (errand == Errand::defend && !is_within(battle, id, target, 0))
        return Refusal{"{unit} can defend only a friend in its own area", am(24)};
    if (errand == Errand::charge && !is_within(battle, id, target, reach.charge))
        return Refusal{"{other} is in an area that a charge by {unit} does not reach", am(15),
                       target};
    return std::nullopt;
}

}  // namespace

Objection why_gone(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    if (unit.is_present()) return std::nullopt;
    return unit.men == 0 ? Refusal{"{unit} has been wiped out", am(10)}
                         : Refusal{"{unit} has routed, and left the field", am(20)};
}

Objection why_not(const Battle& battle, UnitId id, const Plan& plan) {
    if (const Objection objection = why_gone(battle, id)) return objection;
    const Unit& unit = battle.unit(id);
    const bool is_for_melee = plan.errand == Errand::stay || plan.errand == Errand::disengage;
    if (battle.is_engaged(id) != is_for_melee) {
        return Refusal{is_for_melee ? "{unit} is not in a melee"
                                    : "{unit} is in a melee, and can only stay or disengage",
                       am(15)};
    }
    if (plan.target) return why_not_aimed(battle, id, plan.errand, *plan.target);
    if (plan.to) return why_not_move(battle, id, *plan.to);
    if (plan.errand == Errand::retreat && area_behind(unit.area, battle.side_of(id)) == unit.area)
        return Refusal{"{unit} is in its own reserve, and has nowhere to retreat to", am(23)};
    if (plan.errand == Errand::rally && unit.morale == Morale::good)
        return Refusal{"the morale of {unit} is good already", am(21)};
    return std::nullopt;
}

std::string plan_text(const Battle& battle, const Plan& plan) {
    // In the order of Errand.
    constexpr std::array words{"stand",        "shoot at",  "defend",  "charge",  "hit and run at",
                               "stay engaged", "disengage", "move to", "retreat", "rally"};
    std::string text = words.at(index_of(plan.errand));
    if (plan.target) text += ' ' + battle.name(*plan.target);
    if (plan.to) text += ' ' + battle.name(*plan.to);
    return text;
}

void reveal(Battle& battle, PerSide<Plans>& plans, Log& log) {
    log.note({am(14)}, "The orders are revealed.");
    for (Unit& unit : battle.record.units) unit.conduct = {.from = unit.area};
    for (const UnitId id : battle.present()) {
        std::optional<Plan> plan = plans[battle.side_of(id)][id];
        // A game master's edit may have made it impossible.
        if (const Objection objection = plan ? why_not(battle, id, *plan) : std::nullopt) {
            log.note({am(15)}, "The order for {} to {} lapses: {}.", battle.name(id),
                     plan_text(battle, *plan),
                     objection->explain(battle.name(id), battle.name(objection->other)));
            plan.reset();
        }
        const Plan usual{battle.is_engaged(id) ? Errand::stay : Errand::stand};
        battle.unit(id).conduct.plan = plan.value_or(usual);
        if (plan && plan != usual && log.is_heard())
            log.note({am(15)}, "{} is to {}.", battle.name(id), plan_text(battle, *plan));
    }
    for (Plans& own : plans) std::ranges::fill(own, std::nullopt);
}

}  // namespace astragal::age_of_magic

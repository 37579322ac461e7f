#include "rules/age_of_magic/screen/orders.hpp"

#include "rules/age_of_magic/actions/charge.hpp"
#include "rules/age_of_magic/actions/morale.hpp"
#include "rules/age_of_magic/actions/shoot.hpp"
#include "rules/age_of_magic/model/reach.hpp"

namespace astragal::age_of_magic {
namespace {

bool is_within(const Battle& battle, UnitId id, UnitId target, int areas) {
    return steps_between(battle.unit(id).area, battle.unit(target).area) <= areas;
}

// AM-25
Objection why_not_shoot(const Battle& battle, UnitId id, UnitId target, int reach) {
    if (const Objection objection = check(action::Shoot{id, target}, battle)) return objection;
    if (is_within(battle, id, target, reach)) return std::nullopt;
    return Refusal{"{other} is in an area that the missiles of {unit} do not reach", am(25),
                   target};
}

// AM-15
Objection why_not_charge(const Battle& battle, UnitId id, UnitId target) {
    if (const Objection objection = check(action::Charge{id, target}, battle)) return objection;
    if (is_within(battle, id, target, reach_of(battle, id, Errand::charge))) return std::nullopt;
    return Refusal{"{other} is in an area that a charge by {unit} does not reach", am(15), target};
}

// AM-24
Objection why_not_defend(const Battle& battle, UnitId id, UnitId other) {
    if (!battle.unit(other).is_present())
        return Refusal{"{other} has left the field", am(20), other};
    if (other == id || battle.side_of(other) != battle.side_of(id))
        return Refusal{"{unit} can defend only another unit of its own side", am(15)};
    if (is_within(battle, id, other, 0)) return std::nullopt;
    return Refusal{"{unit} can defend only a friend in its own area", am(24)};
}

/// Whether it is within so many steps, by a direct way through no area that the enemy holds.
bool has_way(const Battle& battle, Area from, Area to, int steps, Side enemy) {
    const int apart = steps_between(from, to);
    if (apart <= 1 || apart > steps) return apart <= steps;
    return std::ranges::any_of(all_areas, [&](Area next) {
        return steps_between(from, next) == 1 && steps_between(next, to) < apart &&
               !battle.is_held_by(next, enemy) && has_way(battle, next, to, steps - 1, enemy);
    });
}

// AM-23
Objection why_not_move(const Battle& battle, UnitId id, Area to) {
    const Area from = battle.unit(id).area;
    const Side enemy = opponent(battle.side_of(id));
    if (from == to) return Refusal{"{unit} is there already", am(23)};
    if (const int reach = reach_of(battle, id, Errand::move);
        !has_way(battle, from, to, reach, enemy)) {
        if (reach > 1)
            return Refusal{"that area is too far for {unit}, or the enemy is in the way", am(23)};
        return Refusal{"that area is not next to the one that {unit} is in", am(23)};
    }
    if (battle.is_held_by(from, enemy))
        return Refusal{
            "{unit} has an enemy in its area, and can leave only by a charge or a retreat", am(23)};
    if (battle.is_held_by(to, enemy))
        return Refusal{"the enemy holds that area, so {unit} can enter it only by a charge",
                       am(23)};
    return std::nullopt;
}

/// For an order that has no action of its own, and that a unit in a melee cannot take.
Objection why_not_manoeuvre(const Battle& battle, UnitId id, const Plan& plan) {
    if (const Objection objection = battle.why_not_free(id)) return objection;
    if (plan.errand == Errand::defend) return why_not_defend(battle, id, *plan.target);
    if (plan.errand == Errand::move) return why_not_move(battle, id, *plan.to);
    const Area area = battle.unit(id).area;
    if (plan.errand == Errand::retreat && area_behind(area, battle.side_of(id)) == area)
        return Refusal{"{unit} is in its own reserve, and has nowhere to retreat to", am(23)};
    return std::nullopt;
}

}  // namespace

Objection why_not(const Battle& battle, UnitId id, const Plan& plan) {
    switch (plan.errand) {
        case Errand::shoot:
        case Errand::hit_and_run:
            return why_not_shoot(battle, id, *plan.target, reach_of(battle, id, plan.errand));
        case Errand::charge: return why_not_charge(battle, id, *plan.target);
        case Errand::rally: return check(action::Rally{id}, battle);
        case Errand::stay:
        case Errand::disengage:
            if (battle.is_engaged(id)) return std::nullopt;
            return Refusal{"{unit} is not in a melee", am(15)};
        default: return why_not_manoeuvre(battle, id, plan);
    }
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
                     plan_text(battle, *plan), objection->explain(id, battle.names()));
            plan.reset();
        }
        const Plan usual{battle.is_engaged(id) ? Errand::stay : Errand::stand};
        battle.unit(id).conduct.plan = plan.value_or(usual);
        if (plan && plan != usual && log.is_heard())
            log.note({am(15)}, "{} is to {}.", battle.name(id), plan_text(battle, *plan))
                .with(added_to_reach(battle, id, plan->errand));
    }
    for (Plans& own : plans) std::ranges::fill(own, std::nullopt);
}

}  // namespace astragal::age_of_magic

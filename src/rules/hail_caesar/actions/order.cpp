#include "rules/hail_caesar/actions/order.hpp"

#include "rules/hail_caesar/actions/charge.hpp"

namespace astragal::hail_caesar {
namespace {

std::vector<UnitId> units_under(const action::GiveOrder& order) {
    std::vector<UnitId> units = order.with;
    units.insert(units.begin(), order.unit);
    return units;
}

// HC-29, HC-39, HC-40, HC-41: the rule that gives a unit one move though its order fails.
std::optional<RuleId> free_move_of(const Forces& forces, UnitId id, Purpose purpose) {
    const Formation formation = forces.unit(id).formation;
    if (forces.profile(id).has(Special::drilled)) return hc(29);
    if (formation == Formation::column || formation == Formation::testudo) return hc(39);
    if (formation == Formation::wedge) return hc(40);
    if (purpose == Purpose::charge && forces.profile(id).has(Special::eager)) return hc(41);
    return std::nullopt;
}

OrderRoll roll_for(const Forces& forces, const action::GiveOrder& order, UnitId id) {
    return {forces.commander_of(id), order.distance, forces.name(id),
            order.is_personal() ? std::nullopt : free_move_of(forces, id, order.purpose)};
}

/// Offers the odds of the roll once for each set of units on which it bears alike.
void foresee_order(const Scene& scene, const action::GiveOrder& order) {
    std::map<std::pair<int, bool>, std::vector<UnitId>> sets;
    const auto add = [&](UnitId id, int moves) {
        sets[{moves, roll_for(scene, order, id).free_move.has_value()}].push_back(id);
    };
    for (const auto& [id, moves] : order.needs) add(id, moves);
    if (sets.empty()) std::ranges::for_each(units_under(order), [&](UnitId id) { add(id, 0); });

    for (const auto& [terms, units] : sets) {
        const int moves = terms.first;
        OrderRoll dice = roll_for(scene, order, units.front());
        Forecast forecast{"The order", {}};
        if (order.is_personal()) {
            forecast.title += ", which has only to pass";
            forecast.outcome = "failed";
        } else if (moves > 0) {
            dice.needs = moves;
            forecast.title +=
                fmt::format(": {} {} {} to arrive", scene.handles(units),
                            units.size() > 1 ? "need" : "needs", Count{moves, "move"});
            if (order.purpose == Purpose::charge) forecast.outcome = "enough-moves";
        } else if (sets.size() > 1) {
            forecast.title += " to " + scene.handles(units);
        }
        if (dice.free_move && moves <= 1) forecast.title += ", with a free move if it fails";
        forecast.call = call_for(dice, scene.rules());
        scene.log.foresee([&] { return forecast; });
    }
}

// HC-34
void rally(const Scene& scene, UnitId id) {
    const int left = --scene.roster.units[id].casualties;
    scene.deeds(id).remove(Deed::moved_shaken);
    scene.log.note({hc(34)}, "{} rallies, and has {}.", scene.name(id),
                   Count{left, "casualty", "casualties"});
}

}  // namespace

Objection why_not_ready(const Forces& forces, UnitId id) {
    if (forces.is_held_in_support(id)) return busy_supporting;
    if (forces.has(id, Deed::ordered)) return Refusal{"{unit} has already acted this turn", hc(46)};
    return forces.why_not_free(id);
}

Objection why_no_order(const Forces& forces, UnitId id) {
    if (const Objection objection = why_not_ready(forces, id)) return objection;
    if (forces.division(id).is_silent)
        return Refusal{"the commander of {unit} gives no more orders this turn", hc(32)};
    if (forces.division(id).attacks > 0)
        return Refusal{"the commander of {unit} is in a fight", hc(47)};
    return std::nullopt;
}

Objection why_no_rally(const Forces& forces, UnitId id) {
    if (const Objection objection = why_no_order(forces, id)) return objection;
    if (forces.unit(id).casualties > 1) return std::nullopt;
    return Refusal{"{unit} has no casualty but its last to rally off", hc(34)};
}

namespace action {

Objection GiveOrder::check_units(const Forces& forces) const {
    if (forces.side_of(unit) != forces.clock.acting)
        return Refusal{"{unit} takes orders only in its own side's turn", hc(31)};
    return why_no_order(forces, unit);
}

Objection GiveOrder::check_turn(const Forces& forces) {
    if (forces.clock.phase == Phase::command) return std::nullopt;
    return Refusal{"orders are given in the command phase", hc(31)};
}

void GiveOrder::describe(FactList& facts, const Forces& forces) {
    const std::span purposes(names_of<Purpose>());
    int place = static_cast<int>(purpose);
    facts
        .choice("to", place, "what is ordered",
                why_no_rally(forces, unit) ? purposes.first(index_of(Purpose::rally)) : purposes, 0)
        .length("distance", distance, "from the commander to the furthest unit", 0_in);
    purpose = static_cast<Purpose>(place);

    std::vector<UnitId> group = forces.setup.divisions[forces.division_of(unit)].units;
    std::erase_if(group,
                  [&](UnitId other) { return other == unit || why_not_ready(forces, other); });
    if (group.empty()) return;
    facts.units("with", with, "others of its group", group, static_cast<int>(group.size()),
                forces.names());
}

Objection GiveOrder::check_facts(const Forces& forces) const {
    if (is_personal() && !with.empty())
        return Refusal{"with: that order goes to one unit alone", hc(34)};
    for (const UnitId id : with) {
        if (const Objection objection = why_no_order(forces, id)) return concerning(id, objection);
        if (forces.division_of(id) == forces.division_of(unit)) continue;
        return concerning(id,
                          Refusal{"{unit} and {other} are of different divisions", hc(32), unit});
    }
    if (purpose == Purpose::rally) return why_no_rally(forces, unit);
    if (purpose != Purpose::charge) return std::nullopt;
    for (const UnitId id : units_under(*this)) {
        if (const Objection objection = why_no_charge(forces, id)) return concerning(id, objection);
    }
    return std::nullopt;
}

Compliance GiveOrder::resolve(const Scene& scene) const {
    if (scene.log.foresees()) foresee_order(scene, *this);
    const OrderRoll dice = roll_for(scene, *this, unit);
    const Obedience result = roll(dice, scene.rules(), scene.dice, scene.log);

    Division& division = scene.roster.divisions[scene.division_of(unit)];
    if (result.was_rerolled) scene.clock.reroll_used = true;
    if (result.moves == 0 || is_personal()) division.is_silent = true;
    if (result.moves > 0 && is_personal()) division.commander_with = unit;
    if (result.moves > 0 && purpose == Purpose::rally) rally(scene, unit);

    Compliance compliance;
    for (const UnitId id : units_under(*this)) {
        scene.deeds(id).add(Deed::ordered);
        const OrderRoll own = roll_for(scene, *this, id);
        if (id != unit) own.note_free_move(result, scene.log);
        if (const int moves = own.moves_after(result); moves > 0)
            compliance.obedient.emplace_back(id, moves);
    }
    if (result.is_blunder) {
        compliance.mishap =
            BlunderRoll{dice.commander.name}.resolve(scene.rules(), scene.dice, scene.log);
    }
    return compliance;
}

}  // namespace action

}  // namespace astragal::hail_caesar

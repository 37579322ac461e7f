#include "rules/hail_caesar/actions/order.hpp"

#include "rules/hail_caesar/actions/charge.hpp"

namespace astragal::hail_caesar {
namespace {

std::vector<UnitId> units_under(const action::GiveOrder& order) {
    std::vector<UnitId> units = order.with;
    units.insert(units.begin(), order.unit);
    return units;
}

// HC-29, HC-39, HC-40, HC-41, HC-71: the rule that gives a unit one move though its order fails.
std::optional<RuleId> free_move_of(const Forces& forces, UnitId id, Gait gait) {
    const Formation formation = forces.unit(id).formation;
    if (const auto rule = free_move_by(forces.profile(id).rules, gait)) return rule;
    if (formation == Formation::column || formation == Formation::testudo) return hc(39);
    if (formation == Formation::wedge) return hc(40);
    return std::nullopt;
}

/// HC-53: a group has one roll, which is made for the unit that is hardest to order.
LeadershipTest test_for(const Forces& forces, const action::GiveOrder& order) {
    const auto ease = [&](const LeadershipTest& test) {
        return std::pair(test.modifiers(forces.rules()).total(),
                         test.rerolls(forces.rules()).total());
    };
    const Rank rank = order.giver(forces);
    LeadershipTest hardest =
        LeadershipTest::of(forces, order.unit, rank, order.distance, order.gait());
    for (const UnitId id : order.with) {
        LeadershipTest test = LeadershipTest::of(forces, id, rank, order.distance, order.gait());
        if (test.held.empty() && hardest.held.empty()) continue;
        if (ease(test) < ease(hardest)) hardest = std::move(test);
    }
    hardest.umpire = order.umpire;
    return hardest;
}

OrderRoll roll_for(const Forces& forces, const action::GiveOrder& order, const LeadershipTest& test,
                   UnitId id) {
    OrderRoll dice{test, forces.name(id)};
    if (!order.is_personal()) dice.free_move = free_move_of(forces, id, order.gait());
    dice.is_militia = order.purpose != Purpose::rally && forces.profile(id).has(Special::militia);
    if (order.gait() == Gait::charging && is_frenzied(forces, id)) {
        dice.frenzied_moves = forces.rules().command.frenzied_moves.value;
        dice.free_move = hc(71);
    }
    return dice;
}

/// Offers the odds of the roll once for each set of units on which it bears alike.
void foresee_order(const Scene& scene, const action::GiveOrder& order, const LeadershipTest& test) {
    std::map<std::tuple<int, bool, bool, bool>, std::vector<UnitId>> sets;
    const auto add = [&](UnitId id, int moves) {
        const OrderRoll own = roll_for(scene, order, test, id);
        sets[{moves, own.free_move.has_value(), own.is_militia, own.frenzied_moves.has_value()}]
            .push_back(id);
    };
    for (const auto& [id, moves] : order.needs) add(id, moves);
    if (sets.empty()) std::ranges::for_each(units_under(order), [&](UnitId id) { add(id, 0); });

    for (const auto& [terms, units] : sets) {
        const int moves = std::get<0>(terms);
        OrderRoll dice = roll_for(scene, order, test, units.front());
        Forecast forecast{"The order", {}};
        if (order.is_personal() && dice.is_militia) {
            forecast.title += ", which militia heed only if it is rolled under";
        } else if (order.is_personal()) {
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

// HC-62
void leave_fight(const Scene& scene, UnitId id) {
    scene.roster.disengage(id);
    for (const Rank rank : every<Rank>) {
        if (scene.attacks_added_to(id, rank) > 0) scene.officer(id, rank).attacks = 0;
    }
    scene.log.note({hc(62)}, "{} feigns flight, and leaves its fight.", scene.name(id));
}

constexpr Refusal has_acted{"{unit} has already acted this turn", hc(46)};

}  // namespace

Objection why_not_ready(const Forces& forces, UnitId id) {
    if (forces.is_held_in_support(id)) return busy_supporting;
    if (forces.has(id, Deed::ordered)) return has_acted;
    return forces.why_not_free(id);
}

Objection why_no_order(const Forces& forces, UnitId id) {
    if (const Objection objection = why_not_ready(forces, id)) return objection;
    return forces.why_silent(id, forces.rank_over(id));
}

Objection why_no_rally(const Forces& forces, UnitId id) {
    if (const Objection objection = why_no_order(forces, id)) return objection;
    if (forces.unit(id).casualties > 1) return std::nullopt;
    return Refusal{"{unit} has no casualty but its last to rally off", hc(34)};
}

Objection why_no_flight(const Forces& forces, UnitId id) {
    if (!forces.profile(id).has(Special::feigned_flight)) return why_not_ready(forces, id);
    if (forces.has(id, Deed::ordered)) return has_acted;
    if (forces.unit(id).disordered) return in_disorder;
    if (forces.unit(id).formation == Formation::square) return stands_in_square;
    return forces.why_retiring(id);
}

Objection why_no_ordered_flight(const Forces& forces, UnitId id) {
    if (const Objection objection = why_no_flight(forces, id)) return objection;
    return forces.why_silent(id, forces.rank_over(id));
}

bool is_frenzied(const Forces& forces, UnitId id) {
    return forces.profile(id).has(Special::frenzied_charge) && !forces.unit(id).disordered &&
           !why_no_charge(forces, id);
}

void rally(const Scene& scene, UnitId id, RuleId rule) {
    const int left = --scene.roster.units[id].casualties;
    scene.deeds(id).remove(Deed::moved_shaken);
    scene.log.note({rule}, "{} rallies, and has {}.", scene.name(id),
                   Count{left, "casualty", "casualties"});
}

namespace action {

Objection GiveOrder::check_units(const Forces& forces) const {
    if (forces.side_of(unit) != forces.clock.acting)
        return Refusal{"{unit} takes orders only in its own side's turn", hc(31)};
    return forces.roster.is_engaged(unit) ? why_no_ordered_flight(forces, unit)
                                          : why_no_order(forces, unit);
}

Objection GiveOrder::check_turn(const Forces& forces) {
    if (forces.clock.phase == Phase::command) return std::nullopt;
    return Refusal{"orders are given in the command phase", hc(31)};
}

void GiveOrder::describe(FactList& facts, const Forces& forces) {
    const bool is_fleeing = forces.roster.is_engaged(unit);
    if (!is_fleeing) {
        const std::span all(names_of<Purpose>());
        int place = static_cast<int>(purpose);
        facts.choice("to", place, "what is ordered",
                     why_no_rally(forces, unit) ? all.first(index_of(Purpose::rally)) : all, 0);
        purpose = static_cast<Purpose>(place);
    }
    if (forces.general_of(unit) != nullptr)
        facts.choice("by", by, "who gives it; if left out, its own commander while he can");
    facts.length("distance", distance, "from the commander to the furthest unit", 0_in);

    std::vector<UnitId> group = forces.setup.divisions[forces.division_of(unit)].units;
    std::erase_if(group,
                  [&](UnitId other) { return other == unit || why_not_ready(forces, other); });
    if (!group.empty() && !is_fleeing) {
        facts.units("with", with, "others of its group", group, static_cast<int>(group.size()),
                    forces.names());
    }
    umpire.describe(facts, "to the leadership");
    if (!is_fleeing) on_blunder.describe(facts.under("blunder"), "to the die of any blunder");
}

Objection GiveOrder::check_facts(const Forces& forces) const {
    if (const Objection objection = forces.why_silent(unit, giver(forces))) return objection;
    if (forces.roster.is_engaged(unit) && (purpose != Purpose::move || !with.empty()))
        return forces.why_not_free(unit);
    if (purpose == Purpose::follow_me && forces.unit(unit).formation == Formation::square)
        return stands_in_square;
    if (is_personal() && !with.empty())
        return Refusal{"with: that order goes to one unit alone", hc(34)};
    for (const UnitId id : with) {
        if (const Objection objection = why_no_order(forces, id)) return concerning(id, objection);
        if (forces.division_of(id) == forces.division_of(unit)) continue;
        return concerning(id,
                          Refusal{"{unit} and {other} are of different divisions", hc(32), unit});
    }
    if (purpose == Purpose::rally) return why_no_rally(forces, unit);
    if (gait() != Gait::charging) return std::nullopt;
    for (const UnitId id : units_under(*this)) {
        if (const Objection objection = why_no_charge(forces, id)) return concerning(id, objection);
    }
    return std::nullopt;
}

Compliance GiveOrder::resolve(const Scene& scene) const {
    const LeadershipTest test = test_for(scene, *this);
    if (scene.log.foresees()) foresee_order(scene, *this, test);
    const Obedience result =
        roll(roll_for(scene, *this, test, unit), scene.rules(), scene.dice, scene.log);

    const Rank rank = giver(scene);
    Officer& officer = scene.officer(unit, rank);
    if (scene.is_general_called(unit))
        scene.roster.generals[scene.side_of(unit)]->orders_next.reset();
    if (result.was_rerolled) scene.clock.reroll_used = true;
    if (result.moves == 0 || is_personal()) officer.is_silent = true;
    if (result.moves > 0 && is_personal()) officer.commander_with = unit;
    if (result.moves > 0 && purpose == Purpose::rally) rally(scene, unit, hc(34));

    Compliance compliance;
    for (const UnitId id : units_under(*this)) {
        scene.deeds(id).add(Deed::ordered);
        const OrderRoll own = roll_for(scene, *this, test, id);
        if (id != unit) own.note_own_moves(result, scene.log);
        if (own.moves_after(result) == 0 || purpose == Purpose::rally) continue;
        const bool is_led = is_personal() && own.obeys(result);
        const int moves =
            is_led ? scene.rules().command.follow_me_moves.value : own.moves_after(result);
        if (is_led) {
            scene.log.note({hc(34)}, "{} follows its commander for {}.", scene.name(id),
                           Count{moves, "move"});
        }
        compliance.obedient.emplace_back(id, moves);
    }
    // HC-62: a blunder leaves a unit in its fight.
    if (scene.roster.is_engaged(unit)) {
        if (compliance.obedient.empty()) {
            scene.log.note({hc(62)}, "{} stays in its fight.", scene.name(unit));
        } else {
            leave_fight(scene, unit);
        }
    } else if (result.is_blunder) {
        compliance.mishap = BlunderRoll{test.commander.name, on_blunder}.resolve(
            scene.rules(), scene.dice, scene.log);
    }
    return compliance;
}

bool FeignFlight::applies(const Forces& forces) const {
    return forces.roster.is_engaged(unit) && forces.profile(unit).has(Special::feigned_flight);
}

Objection FeignFlight::check_turn(const Forces& forces) const {
    if (forces.clock.phase == Phase::command && forces.clock.acting == forces.side_of(unit))
        return std::nullopt;
    return Refusal{"{unit} feigns flight in its own side's command phase", hc(62)};
}

void FeignFlight::resolve(const Scene& scene) const {
    scene.deeds(unit).add(Deed::ordered);
    leave_fight(scene, unit);
}

}  // namespace action

}  // namespace astragal::hail_caesar

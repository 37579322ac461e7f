#include "rules/hail_caesar/ai/appraisal.hpp"
#include "rules/hail_caesar/ai/general.hpp"
#include "rules/hail_caesar/ai/intent.hpp"
#include "rules/hail_caesar/ai/player.hpp"
#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"
#include "rules/hail_caesar/screen/frenzy.hpp"
#include "rules/hail_caesar/screen/missile_fire.hpp"
#include "rules/hail_caesar/screen/orders.hpp"
#include "rules/hail_caesar/screen/supports.hpp"

namespace astragal::hail_caesar {
namespace {

using Best = BestOrder<Order>;
using Aims = std::vector<std::pair<UnitId, Aiming>>;

/// Whether a charge would have to push through formed friends, at the risk of disorder.
bool is_crowded(const Battle& battle, const Onset& onset) {
    const UnitId id = onset.contact.attacker;
    const Base& from = battle.base(id);
    const Base end = from.in(onset.to);
    const Vec travel = end.centre - from.centre;
    const auto is_blocked = [&](const Base& start) {
        const auto disorders = [&](UnitId other) {
            const bool both_drilled = battle.profile(id).has(Special::drilled) &&
                                      battle.profile(other).has(Special::drilled);
            return battle.are_friends(id, other) && !battle.is_open(other) && !both_drilled;
        };
        return battle.field().first_obstacle(id, start, travel, disorders).why.has_value();
    };
    return !battle.is_open(id) && is_blocked(from) && is_blocked(end.shifted(-travel));
}

/// The casualties that a charge would win its first round by, on average dice; nothing if hopeless.
std::optional<double> worth_of(const Battle& battle, const Onset& onset, Tactic tactic) {
    const UnitId id = onset.contact.attacker;
    const UnitId target = onset.contact.defender;
    AverageDice dice;
    Log unheard;
    const Fight round = Combat{engagement_after(battle, onset.contact, onset.to)}
                            .resolve(battle.rules(), dice, unheard)
                            .last;
    const int dealt = round.forces[defending][0][0].casualties - battle.unit(target).casualties;
    const int taken = round.forces[attacking][0][0].casualties - battle.unit(id).casualties;
    // To join a fight is worth more than to start one.
    if (battle.is_engaged(target)) return 10 + (dealt - taken) / 4.0;
    const int worth =
        dealt - taken +
        (round.verdict.ending == Ending::defender_breaks || battle.is_shaken(target) ? 5 : 0);
    // Troops that hold a position leave it only for a clear gain.
    const bool is_wary = is_shooter(battle, id) || is_levy(battle, id) ||
                         !is_attacking(battle, id, tactic) || tactic == Tactic::bide;
    const int cost_of_disorder = is_levy(battle, id) ? 4 : 2;
    const int net = worth - (is_crowded(battle, onset) ? cost_of_disorder : 0);
    const bool is_hopeless =
        net < (is_wary ? 2 : -1) || round.verdict.ending == Ending::attacker_breaks;
    if (is_hopeless && tactic != Tactic::press) return std::nullopt;
    return net - onset.distance.value() / 6;
}

/// The enemy that is best to charge. One that is diverted takes the next best.
std::optional<UnitId> best_charge(const Battle& battle, UnitId id, int moves, Tactic tactic) {
    if (tactic == Tactic::withdraw || battle.profile(id).is_artillery()) return std::nullopt;
    boost::container::small_vector<std::pair<double, UnitId>, 8> charges;
    for_each_charge(battle, id, moves, [&](const Onset& onset) {
        if (const auto worth = worth_of(battle, onset, tactic))
            charges.emplace_back(-*worth, onset.contact.defender);
    });
    if (charges.empty()) return std::nullopt;
    std::ranges::sort(charges);
    return charges[tactic == Tactic::divert && charges.size() > 1 ? 1 : 0].second;
}

/// The moves that it will count on for a charge by order.
int moves_dared(Tactic tactic) {
    return tactic == Tactic::press ? most_moves : 2;
}

std::optional<Order> step_away(const Battle& battle, UnitId id, Bearing way) {
    const Stance to = furthest(battle, id, way, 1);
    if (gain_of(battle, id, to) < 1_in || why_out_of_reach(battle, id, to, 1)) return std::nullopt;
    return Shift{id, to.at, to.facing};
}

/// HC-62: it leaves a fight that it would lose. A shooter leaves any that it would not clearly win.
std::optional<Order> feigned_flight(const Battle& battle, UnitId id, Tactic tactic) {
    if (!battle.profile(id).has(Special::feigned_flight) || !battle.is_engaged(id) ||
        tactic == Tactic::press || why_no_flight(battle.forces(), id))
        return std::nullopt;
    const Contact& contact = *std::ranges::find_if(
        battle.roster().contacts, [&](const Contact& each) { return each.involves(id); });
    const Encounter round = melee_around(battle, contact).encounter(battle.forces());
    const Winner side = round.defender() == id ? Winner::defender : Winner::attacker;
    if (tactic != Tactic::withdraw &&
        prospects_in(round.combat, side).edge >= (is_shooter(battle, id) ? 0.3 : 0))
        return std::nullopt;
    if (auto order = step_away(battle, id, battle.stance(id).facing.reversed())) return order;
    return step_away(battle, id, battle.bearing(contact.enemy_of(id), id));
}

/// HC-71: a frenzied unit must charge, but may choose whom.
std::optional<UnitId> frenzied_target(const Battle& battle, UnitId id) {
    const auto quarry = quarry_of(battle, id);
    if (!quarry) return std::nullopt;
    return best_charge(battle, id, moves_to_rush(battle, id), Tactic::press).value_or(*quarry);
}

std::optional<Order> initiative_charge(const Battle& battle, UnitId id, Tactic tactic) {
    if (why_no_initiative(battle, id)) return std::nullopt;
    auto target = frenzied_target(battle, id);
    if (!target) target = best_charge(battle, id, moves_to_rush(battle, id), tactic);
    return target ? std::optional<Order>(Rush{id, *target}) : std::nullopt;
}

std::optional<Order> initiative_move(const Battle& battle, UnitId id, Tactic tactic) {
    if (why_no_initiative(battle, id) || why_not_that(battle, id, Shift{})) return std::nullopt;
    if (tactic == Tactic::withdraw)
        return step_away(battle, id, battle.stance(id).facing.reversed());
    const auto aim = aim_of(battle, id, tactic);
    if (!aim) return std::nullopt;
    auto to = straight_on(battle, id, *aim, 1);
    if (!to) to = wheel_in(battle, id, *aim, 1);
    if (!to || why_out_of_reach(battle, id, *to, 1)) return std::nullopt;
    return Shift{id, to->at, to->facing};
}

/// A line goes in together, each unit at its nearest enemy, if that is worth while for one of them.
/// Failing that, a unit that has a better mark goes alone.
std::optional<Order> group_charge(const Battle& battle, std::vector<UnitId> line,
                                  const Tactics& tactics) {
    const auto best_for = [&](UnitId id) {
        return best_charge(battle, id, moves_dared(tactics.of(id)), tactics.of(id));
    };
    std::erase_if(line, [&](UnitId id) {
        return why_no_charge(battle.forces(), id) || (is_levy(battle, id) && !best_for(id));
    });
    const bool is_line = line.size() > 1 && group_around(battle, line).size() == line.size();
    std::optional<Order> alone;
    for (const UnitId id : line) {
        const auto best = best_for(id);
        if (!best) continue;
        const UnitId nearest = *nearest_chargeable(battle, id, most_moves);
        if (is_line &&
            worth_of(battle, *plan_charge(battle, id, nearest, most_moves), tactics.of(id)))
            return Charge{line};
        if (!alone) alone = Charge{{id}, best};
    }
    return alone;
}

/// One order for as much of a division as can take it, so that one roll moves them all.
std::optional<Order> group_order(const Battle& battle, const Aims& aims, const Tactics& tactics) {
    for (const bool shooters : {true, false}) {
        std::vector<UnitId> going;
        for (const auto& [id, aim] : aims) {
            if (is_shooter(battle, id) == shooters && aim.is_ahead) going.push_back(id);
        }
        going = group_around(battle, going);
        if (auto order = shooters ? std::nullopt : group_charge(battle, going, tactics))
            return order;
        Inches distance = longest_length;
        bool can_go = false;
        for (const UnitId id : going) {
            const Aiming& aim = std::ranges::find(aims, id, &Aims::value_type::first)->second;
            can_go = can_go || straight_on(battle, id, aim, 1);
            distance = std::min({distance, aim.distance, move_of(battle, id) * most_moves});
        }
        if (can_go) return Advance{going, distance};
    }
    return std::nullopt;
}

std::optional<Order> commanders_order(const Battle& battle, DivisionId division,
                                      const Tactics& tactics) {
    std::vector<UnitId> ready = battle.muster(division).units;
    std::erase_if(ready, [&](UnitId id) { return why_no_order(battle.forces(), id).has_value(); });
    // The frenzied wait for their group, since they have a move even if their commander fails.
    std::optional<Order> frenzied;
    std::erase_if(ready, [&](UnitId id) {
        const auto target = frenzied_target(battle, id);
        if (target) frenzied = Charge{{id}, target};
        return target.has_value();
    });
    for (const UnitId id : ready) {
        if (should_form_line(battle, id, tactics.of(id))) return Form{id, Formation::line};
    }
    Aims aims;
    for (const UnitId id : ready) {
        if (auto aim = aim_of(battle, id, tactics.of(id))) aims.emplace_back(id, std::move(*aim));
    }
    for (const auto& [id, aim] : aims) {
        if (should_open_out(battle, id, aim)) return Form{id, Formation::open};
    }
    if (auto order = group_order(battle, aims, tactics)) return order;
    if (frenzied) return frenzied;
    for (const auto& [id, aim] : aims) {
        if (const auto target =
                best_charge(battle, id, moves_dared(tactics.of(id)), tactics.of(id)))
            return Charge{{id}, target};
        if (const auto to = wheel_in(battle, id, aim, most_moves))
            return Move{id, to->at, to->facing};
    }
    Best rally;
    for (const UnitId id : ready) {
        if (!why_no_rally(battle.forces(), id))
            rally.offer(battle.unit(id).casualties - battle.profile(id).stamina, Rally{id});
    }
    return rally.order();
}

/// With his orders given, a commander lends a hand in a fight, or keeps near the middle of his men.
std::optional<Order> commanders_move(const Battle& battle, DivisionId division) {
    const std::vector<UnitId>& units = battle.muster(division).units;
    Best best;
    for (const UnitId id : units) {
        if (!why_no_join(battle, id) && !battle.is_shaken(id) &&
            battle.unit(id).round != Round::later) {
            best.offer(1000 - battle.unit(id).casualties, usual_join(battle, id));
        }
        if (why_no_ride(battle, id)) continue;
        double furthest_unit = 0;
        for (const UnitId other : units) {
            if (battle.is_present(other))
                furthest_unit = std::max(furthest_unit,
                                         norm(battle.base(other).centre - battle.base(id).centre));
        }
        const bool is_here = battle.division(division).commander_with == id;
        best.offer(-furthest_unit + (is_here ? 3 : 0), is_here ? Order(Done{}) : Order(Ride{id}));
    }
    return best.order() && !is_one_of<Done>(*best.order()) ? best.order() : std::nullopt;
}

Order command_order(const Battle& battle, const Tactics& tactics) {
    const Side side = battle.clock().acting;
    for (const UnitId id : battle.army(side)) {
        if (auto order = initiative_charge(battle, id, tactics.of(id))) return *order;
    }
    // Only now, since a friend's charge may have turned the fight.
    for (const UnitId id : battle.army(side)) {
        if (auto order = feigned_flight(battle, id, tactics.of(id))) return *order;
    }
    for (const DivisionId division : battle.setup().commands[side]) {
        if (auto order = commanders_order(battle, division, tactics))
            return from_the_better_leader(battle, std::move(*order));
    }
    for (const UnitId id : battle.army(side)) {
        if (auto order = initiative_move(battle, id, tactics.of(id))) return *order;
    }
    for (const DivisionId division : battle.setup().commands[side]) {
        if (battle.division(division).broken) continue;
        if (auto order = commanders_move(battle, division)) return *order;
    }
    return generals_move(battle, side).value_or(Done{});
}

Order shooting_order(const Battle& battle) {
    for (const UnitId id : battle.army(battle.clock().acting)) {
        std::vector<action::Shoot> shots;
        for_each_shot(battle, id, [&](const action::Shoot& shot) { shots.push_back(shot); });
        if (shots.empty()) continue;
        if (shots.size() == 1) return Shoot{id, shots.front().target};
        Best best;
        for (const action::Shoot& shot : shots) {
            // Casualties are best added to those that a unit has.
            best.offer(battle.unit(shot.target).casualties + 4 * harm_of(battle.forces(), shot),
                       Shoot{id, shot.target});
        }
        return *best.order();
    }
    return Done{};
}

/// It stands if it would win, or if it is likelier to be caught than to break.
bool should_evade(const Battle& battle, const Question& charge) {
    if (why_not_respond(battle, Response::evade)) return false;
    const auto onset = plan_charge(battle, charge.other, charge.unit, charge.moves);
    if (!onset) return false;
    const Prospects standing =
        prospects_in(Combat{engagement_after(battle, onset->contact, onset->to)}, Winner::defender);
    return standing.edge <= 0 &&
           1 - chance_of_escape(battle.forces(), evasion_foreseen(battle)) <= standing.ruin;
}

Order answer(const Battle& battle, const Question& question) {
    const UnitId id = question.unit;
    const bool is_holding = !is_attacking(battle, id, Tactic::doctrine);
    if (question.matter == Matter::waver)
        return is_shooter(battle, id) || is_levy(battle, id) ? Order(Retire{}) : Order(Stand{});
    if (question.matter == Matter::follow_up) {
        const bool has_edge =
            question.contact && (!battle.is_shaken(id) || battle.is_shaken(question.other));
        return has_edge && (!is_holding || battle.is_shaken(question.other)) ? Order(FollowUp{})
                                                                             : Order(Stand{});
    }
    const auto can = [&](Response response) { return !why_not_respond(battle, response); };
    if (should_evade(battle, question))
        return can(Response::parthian_shot) ? Order(ParthianShot{}) : Order(Evade{});
    if (can(Response::countercharge)) return Countercharge{};
    if (can(Response::turn)) return TurnToFace{};
    if (can(Response::close_ranks) && 2 * battle.unit(id).casualties >= battle.profile(id).stamina)
        return CloseRanks{};
    if (can(Response::closing_shots)) return ClosingShots{};
    return Stand{};
}

}  // namespace

Order drill_order(const Battle& battle, RandomStream& /*random*/, const Tactics& tactics) {
    if (const Question* question = battle.question()) return answer(battle, *question);
    if (battle.clock().phase == Phase::command) return command_order(battle, tactics);
    return battle.clock().phase == Phase::shooting ? shooting_order(battle) : Done{};
}

}  // namespace astragal::hail_caesar

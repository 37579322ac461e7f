#include "rules/hail_caesar/ai/intent.hpp"
#include "rules/hail_caesar/ai/player.hpp"
#include "rules/hail_caesar/screen/charge.hpp"
#include "rules/hail_caesar/screen/command.hpp"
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
    if (battle.is_engaged(target)) return 10;
    AverageDice dice;
    Log unheard;
    const Fight round = Combat{engagement_after(battle, onset.contact, onset.to)}
                            .resolve(battle.rules(), dice, unheard)
                            .last;
    const int dealt = round.forces[defending][0][0].casualties - battle.unit(target).casualties;
    const int taken = round.forces[attacking][0][0].casualties - battle.unit(id).casualties;
    const int worth =
        dealt - taken +
        (round.verdict.ending == Ending::defender_breaks || battle.is_shaken(target) ? 5 : 0);
    // Troops that hold a position leave it only for a clear gain.
    const bool is_wary =
        is_shooter(battle, id) || !is_attacking(battle, id, tactic) || tactic == Tactic::bide;
    const int net = worth - (is_crowded(battle, onset) ? 2 : 0);
    const bool is_hopeless =
        net < (is_wary ? 2 : -1) || round.verdict.ending == Ending::attacker_breaks;
    if (is_hopeless && tactic != Tactic::press) return std::nullopt;
    return net - onset.distance.value() / 6;
}

/// The enemy that is best to charge. One that is diverted takes the next best.
std::optional<UnitId> best_charge(const Battle& battle, UnitId id, int moves, Tactic tactic) {
    if (tactic == Tactic::withdraw) return std::nullopt;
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

std::optional<Order> fall_back(const Battle& battle, UnitId id) {
    const Stance to = furthest(battle, id, battle.stance(id).facing.reversed(), 1);
    if (gain_of(battle, id, to) < 1_in || why_out_of_reach(battle, id, to, 1)) return std::nullopt;
    return Shift{id, to.at, to.facing};
}

std::optional<Order> initiative_move(const Battle& battle, UnitId id, Tactic tactic) {
    if (why_no_initiative(battle, id)) return std::nullopt;
    if (tactic == Tactic::withdraw) return fall_back(battle, id);
    const auto aim = aim_of(battle, id, tactic);
    if (!aim) return std::nullopt;
    auto to = straight_on(battle, id, *aim, 1);
    if (!to) to = wheel_in(battle, id, *aim, 1);
    if (!to || why_out_of_reach(battle, id, *to, 1)) return std::nullopt;
    return Shift{id, to->at, to->facing};
}

/// One order for as much of a division as can take it, so that one roll moves them all.
std::optional<Order> group_order(const Battle& battle, const Aims& aims, const Tactics& tactics) {
    for (const bool shooters : {true, false}) {
        std::vector<UnitId> going;
        for (const auto& [id, aim] : aims) {
            if (is_shooter(battle, id) == shooters && aim.is_ahead) going.push_back(id);
        }
        going = group_around(battle, going);
        Inches distance = longest_length;
        bool can_go = false;
        for (const UnitId id : going) {
            const Aiming& aim = std::ranges::find(aims, id, &Aims::value_type::first)->second;
            if (!shooters && best_charge(battle, id, moves_dared(tactics.of(id)), tactics.of(id)))
                return Charge{going};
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
    for (const UnitId id : ready) {
        const bool is_marching = battle.unit(id).formation == Formation::column;
        if (is_marching && battle.nearest_enemy_gap(id) < 30_in &&
            !why_not_form(battle, id, Formation::line)) {
            return Form{id, Formation::line};
        }
    }
    Aims aims;
    for (const UnitId id : ready) {
        if (auto aim = aim_of(battle, id, tactics.of(id))) aims.emplace_back(id, std::move(*aim));
    }
    for (const auto& [id, aim] : aims) {
        if (should_open_out(battle, id, aim)) return Form{id, Formation::open};
    }
    if (auto order = group_order(battle, aims, tactics)) return order;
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
        if (why_no_initiative(battle, id)) continue;
        if (const auto target = best_charge(battle, id, 1, tactics.of(id)))
            return Rush{id, *target};
    }
    for (const DivisionId division : battle.setup().commands[side]) {
        if (auto order = commanders_order(battle, division, tactics)) return *order;
    }
    for (const UnitId id : battle.army(side)) {
        if (auto order = initiative_move(battle, id, tactics.of(id))) return *order;
    }
    for (const DivisionId division : battle.setup().commands[side]) {
        if (battle.division(division).broken) continue;
        if (auto order = commanders_move(battle, division)) return *order;
    }
    return Done{};
}

Order shooting_order(const Battle& battle) {
    for (const UnitId id : battle.army(battle.clock().acting)) {
        Best best;
        for_each_shot(battle, id, [&](const action::Shoot& shot) {
            const Profile& target = battle.profile(shot.target);
            best.offer(battle.unit(shot.target).casualties + target.save.needs,
                       Shoot{id, shot.target});
        });
        if (best.order()) return *best.order();
    }
    return Done{};
}

Order answer(const Battle& battle, const Question& question) {
    const UnitId id = question.unit;
    const bool is_holding = !is_attacking(battle, id, Tactic::doctrine);
    if (question.matter == Matter::waver)
        return is_shooter(battle, id) ? Order(Retire{}) : Order(Stand{});
    if (question.matter == Matter::follow_up) {
        const bool has_edge =
            question.contact && (!battle.is_shaken(id) || battle.is_shaken(question.other));
        return has_edge && (!is_holding || battle.is_shaken(question.other)) ? Order(FollowUp{})
                                                                             : Order(Stand{});
    }
    const auto can = [&](Response response) { return !why_not_respond(battle, response); };
    const Inches chase = battle.gap_between(id, question.other) + move_of(battle, id);
    if (can(Response::evade) && chase > move_of(battle, question.other) * question.moves)
        return Evade{};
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

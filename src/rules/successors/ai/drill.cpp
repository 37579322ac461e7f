#include <cmath>

#include "rules/successors/ai/appraisal.hpp"
#include "rules/successors/ai/commander.hpp"
#include "rules/successors/ai/intent.hpp"
#include "rules/successors/ai/player.hpp"
#include "rules/successors/ai/steering.hpp"
#include "rules/successors/screen/flight.hpp"
#include "rules/successors/screen/formation.hpp"
#include "rules/successors/screen/hold.hpp"
#include "rules/successors/screen/targets.hpp"

namespace astragal::successors {
namespace {

/// Troops march in column only while the enemy is further off than this.
constexpr Inches marching_distance = 30_in;

using Best = BestOrder<Order>;

/// How far `target` would get from a charge by `id`, before the table's edge stopped it.
Inches flight_of(const Battle& battle, UnitId target, UnitId id) {
    // A flight is a charge move, but special rules may tell the two apart.
    const Inches more =
        battle.basic_move(target, Purpose::flight) - battle.basic_move(target, Purpose::charge);
    const Inches reach =
        charge_reach(battle, target) + more * (battle.rules().movement.charge_percent / 100.0);
    const Vec run = battle.bearing(id, target).direction() * reach;
    return length(run * battle.terrain().fraction_on_table(battle.base(target), run));
}

bool gets_away(const Battle& battle, const Onset& onset, Inches reach) {
    return onset.distance + flight_of(battle, onset.charge.target, onset.charge.unit) > reach;
}

/// Light cavalry flee a fight that would go against them, if they can get clear.
Order answer_to_charge(const Battle& battle) {
    const auto onset = charge_awaited(battle);
    if (!onset) return StandFast{};
    const UnitId charger = onset->charge.unit;
    const Inches reach = onset->charging == Charging::ordered
                             ? charge_reach(battle, charger)
                             : battle.basic_move(charger, Purpose::pounce);
    if (gets_away(battle, *onset, reach) && appraise(battle, onset->charge.contact()).gain() > 0)
        return Evade{};
    return StandFast{};
}

std::optional<Order> best_charge(const Battle& battle, UnitId id, Tactic tactic,
                                 std::optional<UnitId> except = std::nullopt) {
    Best best;
    for_each_charge(battle, id, [&](const Onset& onset) {
        const UnitId target = onset.charge.target;
        if (target == except) return;
        const auto can_get_away = [&] {
            return gets_away(battle, onset, charge_reach(battle, id));
        };
        if (why_it_flees(battle, target, id) && can_get_away()) {
            // It will get away, so this only clears a screen from our path.
            const bool is_in_the_way = onset.distance < battle.basic_move(id) &&
                                       battle.base(id).local(battle.base(target).centre).y > 0;
            if (is_in_the_way && !battle.troop(id).shoots()) best.offer(-100, Charge{id, target});
            return;
        }
        // One that is on hold will come to meet the charge.
        Contact contact = onset.charge.contact();
        contact.countercharge = contact.countercharge || battle.has(target, Deed::holding);
        const Prospect prospect = appraise(battle, contact);
        // Skirmishers do better to shoot unless the fight is plainly theirs.
        const bool is_screen = role_of(battle.troop(id)) == Role::screen && tactic != Tactic::press;
        // A fight that is coming anyway is better met on the charge.
        const bool is_forced = onset.charge.countercharge && !battle.troop(id).is_skirmisher();
        if (is_forced || prospect.is_worth_it(is_screen ? 0.4 : boldness(battle, tactic))) {
            // Light cavalry that would lose are only driven off, so any other fight comes first.
            const bool evades = may_evade(battle, target) && can_get_away();
            best.offer(evades ? -50 : prospect.gain(), Charge{id, target});
        }
    });
    return best.order();
}

double worth_shooting(const Battle& battle, const Shot& shot) {
    const Unit& unit = battle.unit(shot.target);
    if (!unit.is_steady()) return 0;
    int kills = 2;  // A usual volley: the choice is of a target, and the dice are the same at each.
    if (!battle.troop(shot.unit).rules.empty() || !battle.troop(shot.target).rules.empty()) {
        const Volley volley = shot.volley(battle.forces());
        const double more = volley.terms(battle.rules()).worth(volley.usual_throw());
        kills = std::max(kills + static_cast<int>(std::lround(more)), 0);
    }
    return harm(battle.fighter(shot.target).after(unit.kills_due), kills, false, battle.rules());
}

std::optional<Order> best_shot(const Battle& battle, UnitId id) {
    Best best;
    for_each_shot(battle, id, [&](const Shot& shot) {
        best.offer(worth_shooting(battle, shot), Shoot{id, shot.target});
    });
    return best.order();
}

/// A raid is for getting in range and out again, or for getting away after the shot.
std::optional<Order> best_raid(const Battle& battle, UnitId id) {
    if (why_no_raid(battle, id)) return std::nullopt;
    const Inches danger = std::max(10_in - battle.nearest_enemy_gap(id), 0_in);
    Best best;
    for_each_raid(battle, id, [&](const HitAndRun& raid) {
        const Inches closing = length(raid.closing);
        if (closing > raid.spare || (closing == 0_in && danger == 0_in)) return;
        best.offer(worth_shooting(battle, raid.shot) - closing.value() / 4,
                   Raid{id, raid.shot.target, std::min(raid.spare, closing + danger)});
    });
    return best.order();
}

std::optional<Order> charge_phase_order(const Battle& battle, UnitId id, Tactic tactic) {
    if (why_no_hold(battle, id)) return std::nullopt;
    auto charge = best_charge(battle, id, tactic);
    if (charge && tactic == Tactic::divert)
        charge = best_charge(battle, id, tactic, std::get<Charge>(*charge).target);
    if (charge) return charge;
    if (role_of(battle.troop(id)) == Role::screen) return best_raid(battle, id);
    const bool is_threatened = battle.nearest_enemy_gap(id) < 15_in;
    if (is_threatened && battle.unit(id).formation == Formation::line &&
        !intent_of(battle, id, tactic)) {
        return Hold{id};
    }
    return std::nullopt;
}

Formation wanted_formation(const Battle& battle, UnitId id) {
    const Troop& troop = battle.troop(id);
    const Formation now = battle.unit(id).formation;
    if (troop.is(Card::engine)) {
        if (!troop.shoots() || troop.limbered_move == 0_in) return Formation::line;
        const Inches range = range_of(troop, false, battle.rules());
        // An engine that is set up waits for an enemy who will soon be in range.
        const Inches patience = now == Formation::line ? 12_in : 0_in;
        return battle.is_enemy_within(id, range + patience) ? Formation::line : Formation::limbered;
    }
    const Inches needed = now == Formation::column ? marching_distance : marching_distance * 2;
    return battle.is_enemy_within(id, needed) ? Formation::line : Formation::column;
}

std::optional<Order> manoeuvre_order(const Battle& battle, UnitId id, Tactic tactic) {
    const bool is_march = battle.clock().phase == Phase::march;
    const bool can_change = !is_march && !why_no_change(battle, id);
    if (can_change) {
        const Form form{id, wanted_formation(battle, id)};
        if (form.formation != battle.unit(id).formation && !why_not(battle, form)) return form;
    }
    if (why_no_move(battle, id)) return std::nullopt;
    auto intent = intent_of(battle, id, tactic);
    if (!intent) return std::nullopt;
    Course& course = intent->course;
    const bool is_behind = std::abs(battle.stance(id).facing.turn_to(course.facing)) > 110;
    if (can_change && is_behind) return About{id};
    if (battle.unit(id).formation == Formation::column) {
        // Arrive with time to form line.
        const Inches spare = battle.nearest_enemy_gap(id) - marching_distance * 0.8;
        if (is_march && spare < 1_in) return std::nullopt;
        course.distance = std::min(course.distance, std::max(spare, battle.basic_move(id)));
    }
    return steer(battle, id, *intent);
}

std::optional<Order> order_for(const Battle& battle, UnitId id, Tactic tactic) {
    if (battle.clock().is_reaction()) {
        const auto charge = best_charge(battle, id, tactic);
        // A router is not worth the hold.
        const bool is_steady = battle.unit(battle.clock().intruders.front()).is_steady();
        return charge || !is_steady ? charge : best_shot(battle, id);
    }
    switch (battle.clock().phase) {
        case Phase::charge: return charge_phase_order(battle, id, tactic);
        case Phase::manoeuvre:
            if (battle.unit(id).has_commander()) {
                if (const auto post = better_post(battle, id)) return Join{id, *post};
            }
            return manoeuvre_order(battle, id, tactic);
        case Phase::shooting: return best_shot(battle, id);
        case Phase::march: {
            const auto shot = best_shot(battle, id);
            return shot ? shot : manoeuvre_order(battle, id, tactic);
        }
        default: return std::nullopt;
    }
}

}  // namespace

Order drill_order(const Battle& battle, RandomStream& /*random*/, const Tactics& tactics) {
    if (battle.agenda().charged) return answer_to_charge(battle);
    // Units before the last one ordered have had their chance in this phase.
    const Clock& clock = battle.clock();
    const auto rank = [&](UnitId id) { return std::pair(role_of(battle.troop(id)), id); };
    const bool is_resumed = clock.last_ordered && !clock.is_reaction();
    const auto start = is_resumed ? rank(*clock.last_ordered) : std::pair(Role::screen, UnitId{});
    for (const Role role : {Role::screen, Role::elephants, Role::line, Role::horse, Role::engine}) {
        if (role < start.first) continue;
        for (const UnitId id : battle.army(battle.deciding())) {
            if (std::pair(role, id) < start || !battle.unit(id).is_steady()) continue;
            if (role_of(battle.troop(id)) != role) continue;
            if (auto order = order_for(battle, id, tactics.of(id))) return *order;
        }
    }
    // A charge that is poor from here may find a flank further on.
    if (!why_no_delay(battle)) return Delay{};
    return Done{};
}

}  // namespace astragal::successors

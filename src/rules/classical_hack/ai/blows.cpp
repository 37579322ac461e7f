#include "rules/classical_hack/actions/shoot.hpp"
#include "rules/classical_hack/ai/appraisal.hpp"
#include "rules/classical_hack/ai/doctrine.hpp"
#include "rules/classical_hack/ai/engines.hpp"
#include "rules/classical_hack/ai/shortlist.hpp"
#include "rules/classical_hack/screen/assault.hpp"
#include "rules/classical_hack/screen/race.hpp"

namespace astragal::classical_hack {
namespace {

/// Calls `visit` with each piece of the other side's whose footing may be within `reach`.
template <class Visit>
void for_each_enemy_near(const Battle& battle, UnitId id, Inches reach, Visit visit) {
    const Base& own = battle.place(id);
    for (const UnitId other : battle.setup().pieces) {
        if (!battle.are_friends(id, other) && may_be_within(own, battle.place(other), reach))
            visit(other);
    }
}

/// A count that has begun is worth keeping.
double worth_of_try(const Battle& battle, UnitId id, UnitId target) {
    // A breach made in passing would start the race, and might let nobody in.
    const Muster& mark = battle.muster(target);
    const bool is_in_passing = mark.is_masonry() && !mark.is_objective &&
                               battle.side_of(id) == battle.setup().besiegers() &&
                               !battle.forces().is_afloat(id) && wall_for(battle, id) != target;
    if (is_in_passing) return 0;
    if (battle.unit(id).tries_against(target) == 0 && is_too_soon_to_breach(battle, target))
        return 0;
    const int lead = battle.unit(id).tries_against(target) + sway_on_try(battle, id, target);
    return worth_of(battle, target) * std::max(lead + 1.5, 0.5) / 10;
}

/// How much is lost by any one of its figures.
double worth_of_hit(const Battle& battle, UnitId target) {
    if (battle.muster(target).is_vessel()) return 0.2;
    return worth_of(battle, target) / std::max(battle.unit(target).figures, 1) *
           (is_in_the_city(battle, target) ? 1 : 0.6);
}

/// Shooters who press favour troops and their ships, and those who are diverted the ships that
/// carry ballistae. Those who bide make no breach but in the compound, since any would start the
/// race.
double bias_toward(const Battle& battle, UnitId target, Tactic tactic) {
    constexpr double favoured = 20;
    const Muster& mark = battle.muster(target);
    if (tactic == Tactic::press &&
        (mark.is(Kind::troops) || cargo_of(battle, target, Kind::troops)))
        return favoured;
    if (tactic == Tactic::divert && cargo_of(battle, target, Kind::ballista)) return favoured;
    return tactic == Tactic::bide && mark.work && !mark.is_objective ? 0 : 1;
}

/// A landing on the walls starts the race, so the besiegers wait for their engines first.
bool is_time_to_storm(const Battle& battle, Tactic tactic) {
    return tactic == Tactic::press || battle.roster().is_alarmed ||
           3 * battle.clock().turn > battle.setup().turn_limit;
}

double worth_of_landing(const Battle& battle, UnitId id, UnitId work, Tactic tactic) {
    const bool is_besieger = battle.side_of(id) == battle.setup().besiegers();
    if (!is_besieger || !is_time_to_storm(battle, tactic) || !cargo_of(battle, id, Kind::troops))
        return 0;
    if (!is_open_to_ships(battle, work)) return 0;
    if (battle.forces().is_breach(work)) return 6;
    if (battle.muster(work).work == Work::beach) return 5;
    return battle.muster(work).is_masonry() && assault_unit(battle.forces(), id, true) ? 2 : 0;
}

double worth_of_ramming(const Battle& battle, UnitId id, UnitId target, Tactic tactic) {
    if (!battle.muster(id).is(Kind::warship) || battle.forces().has_alexander(id)) return 0;
    if (battle.muster(target).is(Kind::barge)) return worth_of(battle, target);
    if (tactic == Tactic::bide) return 0;
    if (tactic == Tactic::press || tactic == Tactic::divert) return 3;
    // The fleets watch each other across a harbour's mouth until the assault begins.
    const bool is_at_sea = !battle.ground_under(id).has(Ground::harbour) &&
                           !battle.ground_under(target).has(Ground::harbour);
    if (!is_at_sea && !is_time_to_storm(battle, tactic)) return 0;
    const Contact melee{id, target};
    return might_of(battle, id, melee) > 0.5 * might_of(battle, target, melee) ? 3 : 0;
}

double worth_of_storming(const Battle& battle, UnitId id, UnitId wall, Tactic tactic) {
    if (!battle.muster(wall).is_masonry() || !battle.unit(wall).is_present()) return 0;
    if (battle.side_of(id) != battle.setup().besiegers() || is_in_the_city(battle, id) ||
        !is_time_to_storm(battle, tactic))
        return 0;
    if (!battle.unit(id).ladders && !battle.unit(id).on) return 0;
    return battle.forces().holder(wall) ? 1 : 2;
}

/// For a fight that has no bearing on the race.
double worth_by_odds(const Battle& battle, UnitId id, UnitId target, Tactic tactic) {
    const bool is_garrison = battle.side_of(id) == battle.setup().race.garrison;
    const Contact melee{id, target};
    const double odds = might_of(battle, id, melee) / might_of(battle, target, melee) *
                        (battle.forces().is_engaged(target) ? 2 : 1);
    if (tactic == Tactic::press) return odds;
    return odds > (is_garrison ? 0.6 : 1) && tactic != Tactic::bide ? odds : 0;
}

double worth_of_fighting(const Battle& battle, UnitId id, UnitId target, Tactic tactic) {
    const Muster& enemy = battle.muster(target);
    if (enemy.is(Kind::fugitives)) return target == battle.setup().race.king() ? 200 : 100;
    if (!enemy.can_fight() || battle.forces().is_afloat(target)) return 0;
    const bool is_garrison = battle.side_of(id) == battle.setup().race.garrison;
    // CH-45: a unit that is fighting does not cut the route.
    const auto from = quarry_of(battle);
    const auto is_on_route = [&](UnitId unit) {
        return from && stands_on_route(battle, battle.place(unit), *from);
    };
    if (is_garrison && is_on_route(target) && !battle.forces().is_engaged(target)) return 50;
    if (!is_garrison && (is_on_route(id) || battle.unit(target).on)) return 0;
    if (is_garrison && battle.unit(id).on) return 0;
    if (battle.unit(target).status == Status::routing) return 4;
    if (is_garrison && !is_in_the_city(battle, target)) return enemy.is(Kind::ram) ? 5 : 0;
    if (!is_garrison && is_running_for_the_route(battle, id)) return 0;
    return worth_by_odds(battle, id, target, tactic);
}

}  // namespace

std::optional<Order> best_shot(const Battle& battle, UnitId id, Tactic tactic) {
    const Forces forces = battle.forces();
    if (!battle.muster(id).weapon() || battle.unit(id).deeds.has(Deed::shot)) return std::nullopt;
    Shortlist shots;
    for_each_enemy_near(battle, id, range_of(forces, id), [&](UnitId target) {
        const Muster& mark = battle.muster(target);
        if (!battle.unit(target).is_present()) return;
        const double bias = bias_toward(battle, target, tactic);
        if (mark.can_fight())
            shots.offer(
                worth_of_hit(battle, target) * bias * sway_on_shot(battle, id, target, false),
                Shoot{id, target});
        if (battle.muster(id).is(Kind::ballista) && !mark.is(Kind::troops))
            shots.offer(
                worth_of_try(battle, id, target) * bias * sway_on_shot(battle, id, target, true),
                Bombard{id, target});
    });
    return shots.best_legal(battle);
}

std::optional<Order> best_charge(const Battle& battle, UnitId id, Tactic tactic) {
    const Muster& muster = battle.muster(id);
    const Forces forces = battle.forces();
    if (!muster.is_vessel() && (!muster.is(Kind::troops) || forces.is_afloat(id)))
        return std::nullopt;
    if (forces.why_not_free(id) || (tactic == Tactic::hold && !muster.is_vessel()))
        return std::nullopt;
    // One that would probably fall short is better left to move.
    const Inches likely =
        forces.move_of(id, true) + Inches::of(battle.rules().movement.charge_die / 2.0);
    Shortlist charges;
    for_each_enemy_near(battle, id, likely, [&](UnitId target) {
        const Muster& mark = battle.muster(target);
        double worth = 0;
        if (mark.work) {
            worth = muster.is_vessel() ? worth_of_landing(battle, id, target, tactic)
                                       : worth_of_storming(battle, id, target, tactic);
        } else if (battle.unit(target).is_present() && mark.is_vessel() == muster.is_vessel()) {
            worth = mark.is_vessel() ? worth_of_ramming(battle, id, target, tactic)
                                     : worth_of_fighting(battle, id, target, tactic);
        }
        if (worth > 0 && battle.are_within(id, target, likely))
            charges.offer(worth / (1 + apart(battle, id, target) / 20), Charge{id, target});
    });
    return charges.best_legal(battle);
}

std::optional<Order> best_reply(const Battle& battle, UnitId id) {
    const auto charger = charger_of(battle, id);
    if (!charger) return std::nullopt;
    if (battle.muster(id).weapon()) return if_legal(battle, Evade{id});
    // CH-30: a barge's only hope is that the warship falls short.
    if (battle.muster(id).is(Kind::barge) && battle.muster(*charger).is(Kind::warship))
        return std::nullopt;
    if (gains_by_standing(battle, id, *charger)) return std::nullopt;
    return if_legal(battle, Charge{id, *charger});
}

std::optional<Order> best_try(const Battle& battle, UnitId id) {
    const bool is_ram = battle.muster(id).is(Kind::ram);
    if (!is_ram && !battle.muster(battle.footing(id)).is_masonry()) return std::nullopt;
    Shortlist tries;
    for_each_enemy_near(battle, id, battle.rules().movement.touch, [&](UnitId target) {
        if (is_ram != battle.muster(target).work.has_value()) return;
        tries.offer(worth_of_try(battle, id, target),
                    is_ram ? Order(Batter{id, target}) : Drop{id, target});
    });
    return tries.best_legal(battle);
}

}  // namespace astragal::classical_hack
